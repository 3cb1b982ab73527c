//! Edits a copy of the program, so that rustc's warnings about it say what is dead and what each name means.

use super::needs::Needs;
use super::pieces::{Kind, Piece, Pieces};
use crate::items::outside_angles;
use crate::text::Edit;

pub fn marks(text: &str, pieces: &Pieces, needs: &Needs) -> Vec<Edit> {
    // What cannot be cut must keep what it uses. rustc keeps quiet about names that start with `_`.
    let stays = |piece: &Piece| piece.is_in_macro || piece.name.starts_with('_') || needs.has(piece);
    let mut marks = Vec::new();
    for (number, piece) in pieces.iter().enumerate() {
        let dead_code = if stays(piece) { "#[allow(dead_code)]" } else { "#[warn(dead_code)]" };
        let numbered = format!("#[deprecated(note = \"{number}\")]");
        let mark = match piece.kind {
            Kind::Module => format!("{numbered} #[warn(dead_code)]"),
            Kind::Macro => numbered,
            Kind::Item | Kind::Trait => format!("{numbered} {dead_code}"),
            Kind::Alias(_) => format!("{numbered} {dead_code} #[warn(deprecated)]"),
            Kind::Member | Kind::TraitMember => format!("{dead_code} #[allow(deprecated)]"),
            Kind::Implementation => "#[allow(deprecated)]".to_owned(),
            Kind::Use { .. } | Kind::InherentImpl | Kind::TraitImpl { .. } => {
                "#[warn(deprecated)]".to_owned()
            }
            Kind::ThreadLocal if !piece.children.iter().all(|&it| stays(&pieces[it])) => {
                marks.extend(as_plain_statics(text, piece, pieces).into_iter().flatten());
                continue;
            }
            _ => continue,
        };
        marks.push(Edit::insert(piece.after_attributes, mark));
    }
    marks
}

/// rustc reports nothing that a macro of `std` declares. So each `static NAME: T = VALUE` of a `thread_local!` becomes
/// `static NAME: LocalKey<T> = { thread_local!(static KEY_: T = VALUE); KEY_ };`
fn as_plain_statics(text: &str, call: &Piece, pieces: &Pieces) -> Option<Vec<Edit>> {
    let (mut edits, mut done) = (Vec::new(), call.after_attributes);
    for piece in call.children.iter().map(|&it| &pieces[it]) {
        let find = |mark| outside_angles(piece.tokens).into_iter().find(|token| token.text == mark);
        let (colon, equals) = (find(":")?.range.end, find("=")?.range.start);
        let key = format!(
            " ::std::thread::LocalKey<{}> = {{ ::std::thread_local!(static KEY_:",
            &text[colon..equals]
        );
        let value_end = piece.tokens.iter().rfind(|token| token.text != ";")?.range.end;
        edits.push(Edit::delete(done..piece.range.start));
        edits.extend([Edit::insert(colon, key), Edit::insert(value_end, "); KEY_ };")]);
        done = value_end;
    }
    edits.push(Edit::delete(done..call.range.end));
    Some(edits)
}

//! What has to stay, even if the compiler here calls it dead.

use std::collections::HashSet;

use super::pieces::{Kind, Piece, Pieces};
use crate::imports;
use crate::items::{self, Attribute};
use crate::tokens::{self, Token, before, called_macro, words_in};

#[derive(Default)]
pub struct Needs<'a> {
    /// Everything with one of these names stays. They start as the words under a `cfg`, such as
    /// `ONLINE_JUDGE`, since the judge may compile another branch.
    pub names: HashSet<&'a str>,
    /// Whether there is such a `cfg`. Then no import is known to be unused.
    pub has_conditions: bool,
    /// What is named by an import that cannot be cut: one of the solution's, or one in a macro.
    imported: HashSet<&'a str>,
    /// The solution's functions and constants. Each may be of a library's trait.
    defined: HashSet<&'a str>,
}

impl<'a> Needs<'a> {
    pub fn of(all: &'a [Token<'a>], pieces: &Pieces<'a>) -> Self {
        let mut needs = Needs::default();
        tokens::walk(all, &mut |list, at| {
            let holder = || pieces.at(list[at].range.start).map(|it| &pieces[it].kind);
            if list[at].text == "use" && !matches!(holder(), Some(Kind::Use { .. })) {
                let paths = imports::declared(list, at).into_iter().map(|import| import.path);
                let last_words = paths.filter_map(|path| path.into_iter().rfind(|it| tokens::is_name(it)));
                needs.imported.extend(last_words.map(Token::name));
            }
            if matches!(before(list, at, 1), "fn" | "const") && holder().is_none() {
                needs.defined.insert(list[at].name());
            }
            if let Some(code) = conditional_code(list, at) {
                needs.names.extend(code.iter().flat_map(|token| words_in(token.text)));
                needs.has_conditions = true;
            }
        });
        // Such code can also reach things through macros, and under other names.
        let mut count = 0;
        while count < needs.names.len() {
            count = needs.names.len();
            for piece in pieces.iter() {
                let given_name = match piece.kind {
                    Kind::Macro => piece.name,
                    Kind::Import { given_name } => given_name,
                    _ => continue,
                };
                if needs.names.contains(given_name) {
                    needs.names.extend(tokens::words(piece.tokens).into_iter().map(Token::name));
                }
            }
        }
        needs
    }

    pub fn has(&self, piece: &Piece) -> bool {
        self.names.contains(piece.name)
            || match piece.kind {
                Kind::TraitMember => self.defined.contains(piece.name),
                Kind::Member => false,
                _ => self.imported.contains(piece.name),
            }
    }
}

/// At least all that a condition at `list[at]` applies to, if the judge's compiler settles it.
fn conditional_code<'a>(list: &'a [Token<'a>], at: usize) -> Option<&'a [Token<'a>]> {
    if called_macro(list, at) == Some("cfg_select") {
        return Some(&list[at].inside);
    }
    let attribute = Attribute::first(&list[at..])?;
    match attribute.name() {
        "cfg" if matches!(attribute.content.last()?.text, "(any())" | "(all())") => None,
        "cfg" if attribute.is_inner() => Some(list),
        "cfg" => Some(items::governed(&list[at..]).unwrap_or(&list[at..])),
        "cfg_attr" => Some(attribute.content),
        _ => None,
    }
}

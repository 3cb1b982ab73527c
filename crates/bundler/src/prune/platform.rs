//! What code for another platform may need. The compiler here sees only this platform's.

use std::collections::HashSet;
use std::ops::Range;

use super::pieces::{Kind, Piece, Pieces};
use crate::tokens::{self, Attribute, Token};

/// The keywords of the items that end in braces.
const WITH_BRACES: [&str; 7] = ["fn", "impl", "mod", "struct", "enum", "trait", "macro_rules"];

/// Returns every word under a `cfg`, and the `use` declarations that such code can see.
pub fn needs(tokens: &[Token], pieces: &Pieces) -> (HashSet<String>, Vec<Range<usize>>) {
    let (mut words, mut places) = (HashSet::new(), Vec::new());
    tokens::walk(tokens, &mut |list, at| {
        let Some(attribute) = Attribute::first(&list[at..]) else { return };
        let governed = match attribute.name() {
            "cfg" if attribute.content.last().is_some_and(|it| matches!(it.text, "(any())" | "(all())")) => {
                return;
            }
            "cfg" if attribute.is_inner() => list,
            "cfg" => up_to_end_of_item(&list[at..]),
            "cfg_attr" => attribute.content,
            _ => return,
        };
        words.extend(tokens::words(governed).iter().map(|word| word.name().to_owned()));
        places.push(list[at].range.start);
    });
    // Such code can also reach things through macros, and under other names.
    let all_words = tokens::words(tokens);
    let mut count = 0;
    while count < words.len() {
        count = words.len();
        for piece in pieces.iter() {
            let inside = || all_words.iter().filter(|word| piece.range.contains(&word.range.start));
            let given_name = match piece.kind {
                Kind::Macro { .. } => Some(piece.name.as_str()),
                Kind::Import { is_renamed: true } => inside().next_back().map(|word| word.name()),
                _ => None,
            };
            if given_name.is_some_and(|name| words.contains(name)) {
                words.extend(inside().map(|word| word.name().to_owned()));
            }
        }
    }
    // An import of a trait works without its name being written.
    let is_visible = |declaration: &&Piece| match (&declaration.kind, declaration.parent) {
        (Kind::Use { is_private: false }, _) => !places.is_empty(),
        (Kind::Use { .. }, Some(scope)) => places.iter().any(|at| pieces[scope].range.contains(at)),
        _ => false,
    };
    (words, pieces.iter().filter(is_visible).map(|declaration| declaration.range.clone()).collect())
}

/// At least all that the attribute at the start of `tokens` applies to.
fn up_to_end_of_item<'t, 'a>(tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    let mut ends_in_braces = false;
    for (at, token) in tokens.iter().enumerate() {
        ends_in_braces |= WITH_BRACES.contains(&token.text);
        if token.text == ";" || ends_in_braces && token.opens_with('{') {
            return &tokens[..=at];
        }
    }
    tokens
}

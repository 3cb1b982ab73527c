//! Writes a library without its comments, and without the spaces and commas that it does not need.

use anyhow::Result;
use itertools::Itertools;

use crate::text::{Edit, Text};
use crate::tokens::{self, Kind, Token, called_macro, is_of_macro};

/// A line ends at the first `;` or `}` past this many bytes.
const LINE: usize = 400;

/// Two marks that would read as one, or as the start of one.
const JOINED: [&str; 26] = [
    "&&", "||", "<<", ">>", "<-", "->", "=>", "==", "!=", "<=", ">=", "+=", "-=", "*=", "/=", "%=", "^=",
    "&=", "|=", "..", ".=", "::", "//", "/*", "#!", "##",
];

struct Atom {
    start: usize,
    end: usize,
    kind: Kind,
    is_in_macro: bool,
}

/// `stringify!` shows spaces. If `may_stringify`, those in macros stay.
pub fn squeezed(text: &Text, may_stringify: bool) -> Result<Text> {
    let mut atoms = Vec::new();
    flatten(&tokens::lex(text)?, false, false, &mut atoms);
    let (mut edits, mut length) = (Vec::new(), 0);
    for (before, after) in atoms.iter().tuple_windows() {
        length += before.end - before.start;
        // A space that was not there before would show in `stringify!` too.
        let may_break = text[..before.end].ends_with([';', '}']) && before.end < after.start;
        let new = if before.kind == Kind::DocComment || length > LINE && may_break {
            length = 0;
            "\n"
        } else if before.end < after.start
            && (may_stringify && after.is_in_macro || needs_space(text, before, after))
        {
            " "
        } else {
            ""
        };
        if new != &text[before.end..after.start] {
            edits.push(Edit::replace(before.end..after.start, new));
        }
    }
    Ok(text.edited(edits))
}

/// Lists the tokens that stay. To a macro, a doc comment or a last comma may matter.
fn flatten(tokens: &[Token], is_in_macro: bool, is_in_call: bool, atoms: &mut Vec<Atom>) {
    for (at, token) in tokens.iter().enumerate() {
        let (start, end, kind) = (token.range.start, token.range.end, token.kind);
        if kind == Kind::Group {
            let holds_macro = is_in_macro || is_of_macro(tokens, at);
            let inside = match &token.inside[..] {
                // In round brackets, it may be what makes a tuple.
                [rest @ .., last] if last.text == "," && !holds_macro && !token.opens_with('(') => rest,
                all => all,
            };
            atoms.push(Atom { start, end: start + 1, kind, is_in_macro });
            flatten(inside, holds_macro, is_in_call || called_macro(tokens, at).is_some(), atoms);
            atoms.push(Atom { start: end - 1, end, kind, is_in_macro: holds_macro });
        } else if kind != Kind::DocComment || is_in_call {
            atoms.push(Atom { start, end, kind, is_in_macro });
        }
    }
}

fn needs_space(text: &str, before: &Atom, after: &Atom) -> bool {
    let (left, right) = (&text[before.start..before.end], &text[after.start..after.end]);
    match (before.kind, after.kind) {
        (Kind::Group, _) | (_, Kind::Group) => false,
        (Kind::Punctuation, Kind::Punctuation | Kind::DocComment) => {
            JOINED.iter().any(|pair| left.ends_with(&pair[..1]) && right.starts_with(&pair[1..]))
        }
        (Kind::Punctuation, _) => matches!(left, "#" | "."),
        // A word before `#` or `'` would be a prefix, and a number would take a `.` for its own.
        (_, Kind::Punctuation) => matches!(right, "#" | "'") || before.kind == Kind::Literal && right == ".",
        _ => true,
    }
}

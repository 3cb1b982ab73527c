//! The last pass over a bundle's text: it drops the library's comments and the gaps that cuts left.

use std::collections::HashMap;

use rustc_lexer::{TokenKind, tokenize};

use super::program::NodeId;

const MARKER: &str = "/*\u{1}";

pub struct Tidied {
    pub text: String,
    /// How much of it, from the start, is the problem's own code.
    pub solution_length: usize,
    /// The library function whose name starts at each offset.
    pub functions: HashMap<usize, NodeId>,
}

/// A comment that [`library`] turns into an entry of [`Tidied::functions`].
pub fn marker(function: NodeId) -> String {
    format!("{MARKER}{function}*/")
}

/// Keeps everything but runs of blank lines.
pub fn solution(source: &str) -> Tidied {
    let squeezed = tokens(source.trim()).map(|(kind, text)| match text.rfind('\n') {
        Some(last) if kind == TokenKind::Whitespace && text.matches('\n').count() > 2 => {
            format!("\n{}", &text[last..])
        }
        _ => text.to_owned(),
    });
    let text = squeezed.collect::<String>() + "\n";
    Tidied { solution_length: text.len(), text, functions: HashMap::new() }
}

/// Appends `source` without comments, indented with tabs, and without runs of blank lines.
pub fn library(source: &str, bundle: &mut Tidied) {
    let (mut gap, mut is_apart) = (String::new(), false);
    for (kind, text) in tokens(source) {
        let marked = text.strip_prefix(MARKER).and_then(|rest| rest.strip_suffix("*/")?.parse().ok());
        match kind {
            TokenKind::Whitespace => {
                is_apart |= text.matches('\n').count() > 1;
                gap += text;
            }
            TokenKind::LineComment | TokenKind::BlockComment { .. } if marked.is_none() => {
                gap += if gap.is_empty() { " " } else { "" }
            }
            _ => {
                if let Some((_, indent)) = gap.rsplit_once('\n') {
                    let is_apart = is_apart && bundle.text.ends_with(['}', ';']) && text != "}";
                    bundle.text += if is_apart {
                        "\n\n"
                    } else if bundle.text.ends_with('\n') {
                        ""
                    } else {
                        "\n"
                    };
                    bundle.text += &indent.replace("    ", "\t");
                } else if !gap.is_empty() && !bundle.text.ends_with('\n') {
                    bundle.text.push(' ');
                }
                (gap, is_apart) = (String::new(), false);
                match marked {
                    Some(function) => bundle.functions.extend([(bundle.text.len(), function)]),
                    None => bundle.text += text,
                }
            }
        }
    }
    bundle.text += if bundle.text.ends_with('\n') { "" } else { "\n" };
}

fn tokens(mut source: &str) -> impl Iterator<Item = (TokenKind, &str)> {
    tokenize(source).map(move |token| {
        let text;
        (text, source) = source.split_at(token.len);
        (token.kind, text)
    })
}

//! Source text as trees of tokens, each with its exact range. Text is only ever cut along these.

use std::mem;
use std::ops::Range;

use anyhow::{Context, Result, anyhow};
use rustc_lexer::TokenKind;

use crate::text::Text;

pub struct Token<'a> {
    /// For a group, that is all of it, with its brackets.
    pub text: &'a str,
    pub range: Range<usize>,
    pub kind: Kind,
    pub inside: Vec<Token<'a>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Word,
    /// One character, or `::`.
    Punctuation,
    Literal,
    Group,
    DocComment,
}

pub fn lex(text: &Text) -> Result<Vec<Token<'_>>> {
    let source: &str = text;
    let token =
        |range: Range<usize>, kind, inside| Token { text: &source[range.clone()], range, kind, inside };
    // For each open bracket, where it is and the tokens before it.
    let mut open: Vec<(usize, Vec<Token>)> = Vec::new();
    let (mut tokens, mut start) = (Vec::new(), 0);
    while start < source.len() {
        let (kind, length) = first_token(&source[start..]);
        let end = start + length;
        match (kind, &source[start..end]) {
            (None, _) => {}
            (_, "(" | "[" | "{") => open.push((start, mem::take(&mut tokens))),
            (_, ")" | "]" | "}") => {
                let (opening, before) =
                    open.pop().with_context(|| text.locate(start, "this bracket closes nothing"))?;
                let inside = mem::replace(&mut tokens, before);
                tokens.push(token(opening..end, Kind::Group, inside));
            }
            (Some(kind), _) => tokens.push(token(start..end, kind, Vec::new())),
        }
        start = end;
    }
    open.pop()
        .map_or(Ok(tokens), |(opening, _)| Err(anyhow!(text.locate(opening, "this bracket is never closed"))))
}

/// Its kind, unless it is a space or a plain comment, and its length.
fn first_token(text: &str) -> (Option<Kind>, usize) {
    let starts_with = |starts: &[&str]| starts.iter().any(|start| text.starts_with(start));
    let first = rustc_lexer::first_token(text);
    match first.kind {
        TokenKind::Whitespace => (None, first.len),
        TokenKind::LineComment | TokenKind::BlockComment { .. } => {
            let is_doc =
                starts_with(&["///", "//!", "/**", "/*!"]) && !starts_with(&["////", "/***", "/**/"]);
            (is_doc.then_some(Kind::DocComment), first.len)
        }
        // This lexer is older than C strings, which are other strings with a `c` in front.
        TokenKind::Ident if starts_with(&["c\"", "cr\"", "cr#"]) => {
            (Some(Kind::Literal), 1 + first_token(&text[1..]).1)
        }
        TokenKind::Ident | TokenKind::RawIdent => (Some(Kind::Word), first.len),
        TokenKind::Literal { .. } => (Some(Kind::Literal), first.len),
        _ if text.starts_with("::") => (Some(Kind::Punctuation), 2),
        // A lifetime is two tokens, and so is every operator of two marks.
        _ => (Some(Kind::Punctuation), text.chars().next().map_or(1, char::len_utf8)),
    }
}

impl<'a> Token<'a> {
    pub fn opens_with(&self, bracket: char) -> bool {
        self.kind == Kind::Group && self.text.starts_with(bracket)
    }

    /// A word without its `r#`.
    pub fn name(&self) -> &'a str {
        self.text.trim_start_matches("r#")
    }

    /// The contents of a group, split at commas.
    pub fn arguments(&self) -> impl Iterator<Item = &[Token<'a>]> {
        self.inside.split(|token| token.text == ",").filter(|argument| !argument.is_empty())
    }

    pub fn string_value(&self) -> Option<String> {
        let inside =
            self.text.trim_start_matches('r').trim_matches('#').strip_prefix('"')?.strip_suffix('"')?;
        if self.text.starts_with('r') {
            return Some(inside.to_owned());
        }
        let mut value = String::new();
        rustc_lexer::unescape::unescape_str(inside, &mut |_, character| value.extend(character));
        Some(value)
    }
}

/// The range of some neighbouring tokens.
pub fn extent(tokens: &[Token]) -> Range<usize> {
    tokens[0].range.start..tokens[tokens.len() - 1].range.end
}

/// Whether `tokens` start with these texts.
pub fn starts_with(tokens: &[Token], texts: &[&str]) -> bool {
    tokens.len() >= texts.len() && tokens.iter().zip(texts).all(|(token, text)| token.text == *text)
}

/// The text of the token that stands so many `steps` before `tokens[at]`, or else nothing.
pub fn before<'a>(tokens: &[Token<'a>], at: usize, steps: usize) -> &'a str {
    at.checked_sub(steps).map_or("", |at| tokens[at].text)
}

/// Calls `visit` with each list of neighbours and each position in it, in the order of the text.
pub fn walk<'t, 'a>(tokens: &'t [Token<'a>], visit: &mut impl FnMut(&'t [Token<'a>], usize)) {
    for (at, token) in tokens.iter().enumerate() {
        visit(tokens, at);
        walk(&token.inside, visit);
    }
}

/// Whether `test` holds anywhere on a [`walk`].
pub fn any(tokens: &[Token], test: impl Fn(&[Token], usize) -> bool) -> bool {
    let mut found = false;
    walk(tokens, &mut |list, at| found |= test(list, at));
    found
}

/// Every word, at any depth.
pub fn words<'t, 'a>(tokens: &'t [Token<'a>]) -> Vec<&'t Token<'a>> {
    let mut all = Vec::new();
    walk(tokens, &mut |list, at| all.push(&list[at]));
    all.retain(|token| token.kind == Kind::Word);
    all
}

pub fn words_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// The keywords that can stand before `!` or `::` without being a name.
const KEYWORDS: [&str; 19] = [
    "as", "break", "const", "dyn", "else", "for", "if", "impl", "in", "let", "match", "move", "mut", "pub",
    "return", "unsafe", "use", "where", "while",
];

pub fn is_name(token: &Token) -> bool {
    token.kind == Kind::Word && !KEYWORDS.contains(&token.text)
}

/// The name of the macro that `tokens[at]` holds the arguments of.
pub fn called_macro<'a>(tokens: &[Token<'a>], at: usize) -> Option<&'a str> {
    match &tokens[..=at] {
        [.., name, bang, group] if is_name(name) && bang.text == "!" && group.kind == Kind::Group => {
            Some(name.name())
        }
        _ => None,
    }
}

/// Whether `tokens[at]` holds the arguments or the rules of a macro.
pub fn is_of_macro(tokens: &[Token], at: usize) -> bool {
    called_macro(tokens, at).or(defined_macro(tokens, at)).is_some()
}

/// The name of the macro that `tokens[at]` holds the rules of.
pub fn defined_macro<'a>(tokens: &[Token<'a>], at: usize) -> Option<&'a str> {
    (at >= 3 && starts_with(&tokens[at - 3..], &["macro_rules", "!"])).then(|| tokens[at - 1].name())
}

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

pub fn syntax_error(text: &Text, error: &syn::Error) -> anyhow::Error {
    anyhow!(text.locate(error.span().byte_range().start, error))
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
        Some(syn::parse_str::<syn::LitStr>(self.text).ok()?.value())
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

/// Calls `visit` with each list of neighbours and each position in it, in the order of the text.
pub fn walk<'t, 'a>(tokens: &'t [Token<'a>], visit: &mut impl FnMut(&'t [Token<'a>], usize)) {
    for (at, token) in tokens.iter().enumerate() {
        visit(tokens, at);
        walk(&token.inside, visit);
    }
}

/// `text` with spaces in place of what is between some braces, for a parser that need not read that.
pub fn hollowed(text: &str, blocks: &[&Token]) -> String {
    let mut hollow = text.to_owned();
    for block in blocks {
        let inside = block.range.start + 1..block.range.end - 1;
        hollow.replace_range(inside.clone(), &" ".repeat(inside.len()));
    }
    hollow
}

/// Every word, at any depth.
pub fn words<'t, 'a>(tokens: &'t [Token<'a>]) -> Vec<&'t Token<'a>> {
    let mut words = Vec::new();
    walk(tokens, &mut |list, at| words.extend(Some(&list[at]).filter(|token| token.kind == Kind::Word)));
    words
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

/// The name of the macro that `tokens[at]` holds the rules of.
pub fn defined_macro<'a>(tokens: &[Token<'a>], at: usize) -> Option<&'a str> {
    match &tokens[..=at] {
        [.., keyword, bang, name, _]
            if keyword.text == "macro_rules" && bang.text == "!" && name.kind == Kind::Word =>
        {
            Some(name.name())
        }
        _ => None,
    }
}

/// `#[…]` or `#![…]`.
pub struct Attribute<'t, 'a> {
    pub tokens: &'t [Token<'a>],
    /// What is in the square brackets.
    pub content: &'t [Token<'a>],
}

impl<'t, 'a> Attribute<'t, 'a> {
    /// The one that `tokens` start with.
    pub fn first(tokens: &'t [Token<'a>]) -> Option<Self> {
        let length = if starts_with(tokens, &["#", "!"]) { 3 } else { 2 };
        let brackets = tokens.get(length - 1).filter(|group| group.opens_with('['))?;
        (tokens[0].text == "#").then(|| Attribute { tokens: &tokens[..length], content: &brackets.inside })
    }

    /// All that `tokens` start with.
    pub fn leading(mut tokens: &'t [Token<'a>]) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            tokens = &tokens[tokens.iter().take_while(|token| token.kind == Kind::DocComment).count()..];
            let attribute = Attribute::first(tokens)?;
            tokens = &tokens[attribute.tokens.len()..];
            Some(attribute)
        })
    }

    /// The outer attributes of the item whose keyword comes after `tokens`, the last first.
    pub fn of_next_item(mut tokens: &'t [Token<'a>]) -> Vec<Self> {
        let mut found = Vec::new();
        loop {
            tokens = match tokens {
                [rest @ .., last] if last.text == "pub" || last.kind == Kind::DocComment => rest,
                [rest @ .., word, _] if word.text == "pub" => rest,
                [rest @ .., hash, _] if hash.text == "#" => {
                    found.extend(Attribute::first(&tokens[rest.len()..]));
                    rest
                }
                _ => return found,
            };
        }
    }

    pub fn name(&self) -> &'a str {
        self.content.first().map_or("", |token| token.text)
    }

    pub fn is_inner(&self) -> bool {
        self.tokens.len() == 3
    }

    pub fn range(&self) -> Range<usize> {
        extent(self.tokens)
    }

    /// The arguments in `name(…)`.
    pub fn arguments(&self) -> Vec<&'t [Token<'a>]> {
        self.content.get(1).map_or(Vec::new(), |list| list.arguments().collect())
    }
}

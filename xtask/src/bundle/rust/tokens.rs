//! Small questions about tokens, and edits to the text that they came from.

use std::ops::Range;

use proc_macro2::{Delimiter, Group, Ident, Spacing, TokenStream, TokenTree};

/// Replaces some bytes of a source file.
#[derive(Clone)]
pub struct Edit {
    pub range: Range<usize>,
    pub text: String,
}

impl Edit {
    pub fn replace(range: Range<usize>, text: impl Into<String>) -> Edit {
        Edit { range, text: text.into() }
    }

    pub fn insert(at: usize, text: impl Into<String>) -> Edit {
        Edit::replace(at..at, text)
    }

    pub fn delete(range: Range<usize>) -> Edit {
        Edit::replace(range, "")
    }
}

/// The bytes from the first of some tokens to the last. There must be one.
pub fn extent(tokens: &[TokenTree]) -> Range<usize> {
    tokens[0].span().byte_range().start..tokens[tokens.len() - 1].span().byte_range().end
}

/// An identifier without any `r#`.
pub fn name_of(ident: &Ident) -> String {
    let name = ident.to_string();
    name.strip_prefix("r#").map(str::to_owned).unwrap_or(name)
}

pub fn inside(group: &Group) -> Vec<TokenTree> {
    group.stream().into_iter().collect()
}

pub fn stream(tokens: &[TokenTree]) -> TokenStream {
    tokens.iter().cloned().collect()
}

/// The parts between commas.
pub fn arguments(tokens: &[TokenTree]) -> impl Iterator<Item = &[TokenTree]> {
    tokens.split(|token| is_punct(Some(token), ',')).filter(|part| !part.is_empty())
}

pub fn is_punct(token: Option<&TokenTree>, wanted: char) -> bool {
    matches!(token, Some(TokenTree::Punct(punct)) if punct.as_char() == wanted)
}

pub fn is_word(token: Option<&TokenTree>, wanted: &str) -> bool {
    matches!(token, Some(TokenTree::Ident(ident)) if ident == wanted)
}

pub fn as_group(token: Option<&TokenTree>, delimiter: Delimiter) -> Option<&Group> {
    match token {
        Some(TokenTree::Group(group)) if group.delimiter() == delimiter => Some(group),
        _ => None,
    }
}

/// Whether `::` starts at `at`.
pub fn is_separator(tokens: &[TokenTree], at: usize) -> bool {
    let Some(TokenTree::Punct(first)) = tokens.get(at) else { return false };
    first.as_char() == ':' && first.spacing() == Spacing::Joint && is_punct(tokens.get(at + 1), ':')
}

/// The value of tokens that are one string literal.
pub fn string_value(tokens: &[TokenTree]) -> Option<String> {
    syn::parse2::<syn::LitStr>(stream(tokens)).ok().map(|literal| literal.value())
}

/// An attribute, `#[...]` or `#![...]`. A doc comment is one too.
pub struct Attribute<'a> {
    pub whole: &'a [TokenTree],
    pub content: Vec<TokenTree>,
    pub is_inner: bool,
}

impl<'a> Attribute<'a> {
    /// The attribute that `tokens` start with.
    pub fn first_of(tokens: &'a [TokenTree]) -> Option<Self> {
        if !is_punct(tokens.first(), '#') {
            return None;
        }
        let is_inner = is_punct(tokens.get(1), '!');
        let length = 2 + usize::from(is_inner);
        let content = inside(as_group(tokens.get(length - 1), Delimiter::Bracket)?);
        Some(Attribute { whole: &tokens[..length], content, is_inner })
    }

    /// All the attributes that `tokens` start with.
    pub fn leading(tokens: &'a [TokenTree]) -> impl Iterator<Item = Self> {
        let mut rest = tokens;
        std::iter::from_fn(move || {
            Attribute::first_of(rest).inspect(|first| rest = &rest[first.whole.len()..])
        })
    }

    pub fn is(&self, name: &str) -> bool {
        is_word(self.content.first(), name)
    }

    /// What stands in the parentheses after its name.
    pub fn list(&self) -> Vec<TokenTree> {
        as_group(self.content.get(1), Delimiter::Parenthesis).map(inside).unwrap_or_default()
    }
}

//! Splits tokens into items, each with its parsed heading and its own tokens.
//!
//! The parser sees every `{ ... }` empty. Bodies are most of a file, and most are never needed.

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use syn::parse::{Parse, ParseStream, Parser};

use super::tokens::Attribute;

pub struct Items<'a, T> {
    /// The inner attributes, which come first.
    pub preamble: &'a [TokenTree],
    pub list: Vec<(T, &'a [TokenTree])>,
}

pub fn split<T: Parse>(tokens: &[TokenTree]) -> syn::Result<Items<'_, T>> {
    let inner = Attribute::leading(tokens).take_while(|attribute| attribute.is_inner);
    let (preamble, mut rest) = tokens.split_at(inner.map(|attribute| attribute.whole.len()).sum());
    let hollowed: TokenStream = rest.iter().map(hollow).collect();
    let parse_all = |input: ParseStream| {
        let mut list = Vec::new();
        while !input.is_empty() {
            let start = input.cursor();
            let item = input.parse()?;
            let cursors = std::iter::successors(Some(start), |cursor| Some(cursor.token_tree()?.1));
            let own;
            (own, rest) = rest.split_at(cursors.take_while(|&cursor| cursor != input.cursor()).count());
            list.push((item, own));
        }
        Ok(list)
    };
    Ok(Items { preamble, list: parse_all.parse2(hollowed)? })
}

fn hollow(token: &TokenTree) -> TokenTree {
    match token {
        TokenTree::Group(group) if group.delimiter() == Delimiter::Brace => {
            let mut empty = Group::new(Delimiter::Brace, TokenStream::new());
            empty.set_span(group.span());
            empty.into()
        }
        _ => token.clone(),
    }
}

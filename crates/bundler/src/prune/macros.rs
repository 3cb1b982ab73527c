//! Reads the items that a macro writes, so that an `impl` can be cut from its rules like any other.
//!
//! Rules are not Rust, but they mostly become Rust when each `$(…)*` is written out once and each
//! `$` is dropped. The tokens keep their places, so the parsed items point into the rules.

use std::ops::Range;

use itertools::Itertools;
use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use syn::spanned::Spanned;

pub struct Rules {
    pub items: Vec<syn::Item>,
    pub repetitions: Vec<Repetition>,
    /// Whether every rule could be read.
    pub is_all_items: bool,
}

/// `$(…)*`, which must not be left empty.
pub struct Repetition {
    pub whole: Range<usize>,
    pub inside: Range<usize>,
}

impl Repetition {
    pub fn moved_by(self, distance: usize) -> Repetition {
        let moved = |range: Range<usize>| range.start + distance..range.end + distance;
        Repetition { whole: moved(self.whole), inside: moved(self.inside) }
    }

    /// Whether cutting `range` would leave half of this.
    fn is_torn_by(&self, range: &Range<usize>) -> bool {
        self.inside.contains(&range.start) != self.inside.contains(&(range.end - 1))
    }
}

pub fn read(definition: &syn::Macro) -> Rules {
    let mut rules = Rules { items: Vec::new(), repetitions: Vec::new(), is_all_items: true };
    let groups = definition.tokens.clone().into_iter().filter_map(|token| match token {
        TokenTree::Group(group) => Some(group),
        _ => None,
    });
    for (_pattern, body) in groups.tuples() {
        let mut repetitions = Vec::new();
        let file = syn::parse2::<syn::File>(written_out(body.stream(), false, &mut repetitions));
        let is_torn = |range: Range<usize>| repetitions.iter().any(|it| it.is_torn_by(&range));
        match file {
            Ok(file) if !file.items.iter().flat_map(ranges).any(is_torn) => {
                rules.items.extend(file.items);
                rules.repetitions.extend(repetitions);
            }
            _ => rules.is_all_items = false,
        }
    }
    rules
}

/// The ranges of an item and of its members.
fn ranges(item: &syn::Item) -> Vec<Range<usize>> {
    let members = match item {
        syn::Item::Impl(item) => item.items.iter().map(Spanned::span).collect(),
        syn::Item::Trait(item) => item.items.iter().map(Spanned::span).collect(),
        _ => Vec::new(),
    };
    members.into_iter().chain([item.span()]).map(|span| span.byte_range()).collect()
}

/// The bodies of members are left empty. They are of no interest, and the likeliest not to parse.
fn written_out(tokens: TokenStream, is_in_braces: bool, repetitions: &mut Vec<Repetition>) -> TokenStream {
    let is_mark = |token: &TokenTree, marks: &str| matches!(token, TokenTree::Punct(it) if marks.contains(it.as_char()));
    let mut plain = TokenStream::new();
    let mut rest = tokens.into_iter().peekable();
    while let Some(token) = rest.next() {
        if is_mark(&token, "$") {
            let Some(TokenTree::Group(group)) = rest.next_if(|next| matches!(next, TokenTree::Group(_)))
            else {
                continue;
            };
            plain.extend(written_out(group.stream(), is_in_braces, repetitions));
            // In `$(…)+*` the first mark is a separator.
            let first = rest.find(|token| is_mark(token, "*+?"));
            let last = rest.next_if(|token| is_mark(token, "*+?")).or(first);
            let Range { start, end } = group.span().byte_range();
            let whole =
                token.span().byte_range().start..last.map_or(end, |last| last.span().byte_range().end);
            repetitions.push(Repetition { whole, inside: start + 1..end - 1 });
        } else if let TokenTree::Group(group) = &token {
            let is_braces = group.delimiter() == Delimiter::Brace;
            let inside = match is_braces && is_in_braces {
                true => TokenStream::new(),
                false => written_out(group.stream(), is_in_braces || is_braces, repetitions),
            };
            let mut copy = Group::new(group.delimiter(), inside);
            copy.set_span(group.span());
            plain.extend([TokenTree::Group(copy)]);
        } else {
            plain.extend([token]);
        }
    }
    plain
}

/// The name in a call that has one `static NAME` in it.
pub fn only_static(call: &syn::Macro) -> Option<syn::Ident> {
    let names = call.tokens.clone().into_iter().tuple_windows().filter_map(|three| match three {
        (TokenTree::Ident(keyword), TokenTree::Ident(name), TokenTree::Punct(_)) if keyword == "static" => {
            Some(name)
        }
        _ => None,
    });
    names.exactly_one().ok()
}

//! The libraries' text as a tree of pieces that could be cut.

use std::collections::HashMap;
use std::ops::{Deref, Range};

use itertools::Itertools;

use crate::items::{self, Item};
use crate::tokens::{self, Token, extent, is_name, is_of_macro, words_in};

pub struct Piece<'a> {
    pub tokens: &'a [Token<'a>],
    pub range: Range<usize>,
    pub after_attributes: usize,
    pub kind: Kind<'a>,
    /// It is empty if the piece has none.
    pub name: &'a str,
    pub mention: Option<Mention>,
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    /// Whether it is in the rules of a macro, and so stands for any number of items.
    pub is_in_macro: bool,
}

/// A name in the text, given by where it ends. The compiler says which item it means.
pub type Mention = usize;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind<'a> {
    /// A function, constant, static, struct or enum.
    Item,
    Trait,
    Alias(Option<Mention>),
    InherentImpl,
    TraitImpl {
        of_trait: Option<Mention>,
        for_type: Option<Mention>,
    },
    /// A function or constant of an inherent `impl`.
    Member,
    /// The same of a trait.
    TraitMember,
    /// The same of a trait's `impl`.
    Implementation,
    Module,
    Use {
        is_private: bool,
    },
    Import {
        given_name: &'a str,
    },
    /// The braces in a `use` with the path before them, or a `$(…)*`.
    Group,
    Macro,
    /// A call of `thread_local!`. Its statics are items.
    ThreadLocal,
    Call,
    Other,
}

/// In the order of the text, so a parent comes before its children.
#[derive(Default)]
pub struct Pieces<'a> {
    list: Vec<Piece<'a>>,
    /// Where each word starts, in the whole program. For a word in a format string, where that starts.
    pub words: HashMap<&'a str, Vec<usize>>,
}

impl<'a> Deref for Pieces<'a> {
    type Target = [Piece<'a>];

    fn deref(&self) -> &[Piece<'a>] {
        &self.list
    }
}

impl<'a> Pieces<'a> {
    /// `libraries` is where they start.
    pub fn find(all: &'a [Token<'a>], libraries: usize) -> Self {
        let mut pieces = Pieces::default();
        let modules = all.last().map_or(&[][..], |crates| &crates.inside);
        pieces.items(&modules[modules.partition_point(|token| token.range.start < libraries)..], None);
        tokens::walk(all, &mut |list, at| {
            let token = &list[at];
            if token.kind == tokens::Kind::Word
                || token.kind == tokens::Kind::Literal && token.text.contains('{')
            {
                words_in(token.text)
                    .for_each(|word| pieces.words.entry(word).or_default().push(token.range.start));
            }
        });
        pieces
    }

    /// The smallest piece around an offset, if it is in a library.
    pub fn at(&self, offset: usize) -> Option<usize> {
        let last = self.partition_point(|piece| piece.range.start <= offset).checked_sub(1)?;
        self.outwards(last).find(|&it| self[it].range.contains(&offset))
    }

    /// A piece, and then those around it.
    pub fn outwards(&self, number: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(number), |&it| self[it].parent)
    }

    fn add(
        &mut self,
        tokens: &'a [Token<'a>],
        kind: Kind<'a>,
        name: Option<&'a Token<'a>>,
        parent: Option<usize>,
    ) -> usize {
        let (number, range) = (self.len(), extent(tokens));
        if let Some(parent) = parent {
            self.list[parent].children.push(number);
        }
        self.list.push(Piece {
            tokens,
            after_attributes: range.start,
            range,
            kind,
            name: name.map_or("", Token::name),
            mention: name.map(|name| name.range.end),
            parent,
            children: Vec::new(),
            is_in_macro: self.is_macro(parent),
        });
        number
    }

    /// Whether that piece is a macro, or in one.
    fn is_macro(&self, number: Option<usize>) -> bool {
        number.is_some_and(|it| self[it].is_in_macro || self[it].kind == Kind::Macro)
    }

    fn items(&mut self, tokens: &'a [Token<'a>], parent: Option<usize>) {
        for item in Item::all(tokens) {
            let (kind, name) = self.classify(&item, parent);
            let number = self.add(item.tokens, kind, name, parent);
            self.list[number].after_attributes = item.after_attributes;
            match kind {
                Kind::Use { .. } => self.import(&item.core[1..item.core.len() - 1], None, number),
                Kind::Group => self.items(&item.core[1].inside, Some(number)),
                Kind::ThreadLocal => self.items(statics_of(item.core).unwrap_or_default(), Some(number)),
                Kind::Macro => {
                    let groups = item.core[3..]
                        .iter()
                        .flat_map(|rules| &rules.inside)
                        .filter(|it| it.kind == tokens::Kind::Group);
                    groups.tuples().for_each(|(_pattern, body)| self.items(&body.inside, Some(number)));
                }
                // The functions that `extern "C"` declares are left alone.
                Kind::Other if item.tokens.iter().any(|token| token.text == "extern") => {}
                _ => self.blocks(item.core, number),
            }
        }
    }

    /// What a macro is handed may not be Rust, and is left alone.
    fn blocks(&mut self, tokens: &'a [Token<'a>], parent: usize) {
        for (_, token) in tokens.iter().enumerate().filter(|&(at, _)| !is_of_macro(tokens, at)) {
            if token.opens_with('{') {
                self.items(&token.inside, Some(parent));
            } else {
                self.blocks(&token.inside, parent);
            }
        }
    }

    fn classify(&self, item: &Item<'a>, parent: Option<usize>) -> (Kind<'a>, Option<&'a Token<'a>>) {
        let around = parent
            .into_iter()
            .flat_map(|it| self.outwards(it))
            .map(|it| self[it].kind)
            .find(|&it| it != Kind::Group);
        let member = match around {
            Some(Kind::InherentImpl) => Some(Kind::Member),
            Some(Kind::Trait) => Some(Kind::TraitMember),
            Some(Kind::TraitImpl { .. }) => Some(Kind::Implementation),
            _ => None,
        };
        let (core, is_in_macro) = (item.core, self.is_macro(parent));
        let name = core.iter().skip(1).find(|token| token.text != "mut").filter(|token| is_name(token));
        match item.keyword {
            "fn" | "const" => (member.unwrap_or(Kind::Item), name),
            "struct" | "enum" | "union" | "static" => (Kind::Item, name),
            "trait" => (Kind::Trait, name),
            "type" if member.is_none() => (Kind::Alias(last_name(&items::outside_angles(core)[2..])), name),
            "mod" => (Kind::Module, name),
            "impl" => (kind_of_impl(core), None),
            "$" => (Kind::Group, None),
            "use" if !is_in_macro => {
                (Kind::Use { is_private: item.after_attributes == core[0].range.start }, None)
            }
            "macro_rules" if !is_in_macro && core.len() > 3 => (Kind::Macro, core.get(2)),
            _ if statics_of(core).is_some() => (Kind::ThreadLocal, None),
            "!" => (Kind::Call, core.first()),
            _ => (Kind::Other, None),
        }
    }

    /// `tokens` are a branch of a `use`, with any comma. `outer` is the last word before its braces.
    fn import(&mut self, tokens: &'a [Token<'a>], outer: Option<&'a Token<'a>>, parent: usize) {
        let path = tokens.iter().take_while(|token| token.text != "as");
        let word = path.filter(|token| is_name(token) && token.text != "self").last().or(outer);
        let Some(last) = tokens.iter().rfind(|token| token.text != ",") else { return };
        if last.opens_with('{') {
            let group = self.add(tokens, Kind::Group, None, Some(parent));
            last.inside
                .split_inclusive(|it| it.text == ",")
                .for_each(|branch| self.import(branch, word, group));
        } else {
            let given_name = if last.text == "self" { word.unwrap_or(last) } else { last }.name();
            self.add(tokens, Kind::Import { given_name }, word, Some(parent));
        }
    }
}

/// What is in the brackets, if `tokens` are a call of `thread_local!`.
fn statics_of<'a>(tokens: &'a [Token<'a>]) -> Option<&'a [Token<'a>]> {
    let start = tokens.iter().position(|token| !matches!(token.text, "std" | "::"))?;
    let is_call = tokens::called_macro(tokens.get(..start + 3)?, start + 2) == Some("thread_local");
    is_call.then(|| &*tokens[start + 2].inside)
}

fn kind_of_impl<'a>(tokens: &'a [Token<'a>]) -> Kind<'a> {
    let heading =
        items::outside_angles(&tokens[1..]).into_iter().take_while(|it| it.text != "where").collect_vec();
    match heading.iter().position(|token| token.text == "for") {
        Some(at) => {
            Kind::TraitImpl { of_trait: last_name(&heading[..at]), for_type: last_name(&heading[at..]) }
        }
        None => Kind::InherentImpl,
    }
}

/// The last word of a type or a trait, unless that is a macro's variable.
fn last_name(tokens: &[&Token]) -> Option<Mention> {
    let at = tokens.iter().rposition(|token| is_name(token))?;
    (at == 0 || tokens[at - 1].text != "$").then_some(tokens[at].range.end)
}

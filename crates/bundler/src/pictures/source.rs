//! A crate's tokens, and which of them are to go.

use std::collections::HashSet;
use std::ops::Range;

use cargo_metadata::Edition;
use itertools::Itertools;

use super::cut::Cut;
use crate::crates::Crate;
use crate::imports::Import;
use crate::items;
use crate::tokens::{self, Token, extent};

pub struct Source<'a> {
    pub tokens: &'a [Token<'a>],
    pub edition: Edition,
    /// Whether it is `search-core`, which has the macros.
    pub is_core: bool,
    /// What a path into `search-core` starts with here.
    names_of_core: Vec<&'a str>,
    pub cuts: Vec<Cut>,
    /// Where each import starts that is to go.
    pub cut_imports: HashSet<usize>,
}

impl<'a> Source<'a> {
    pub fn new(crates: &'a [Crate], at: usize, tokens: &'a [Token<'a>]) -> Self {
        let is_core = |at: usize| crates[at].package.name == "search-core";
        let names = crates[at].libraries().filter(|&(_, it)| is_core(it)).map(|(name, _)| name.as_str());
        Source {
            tokens,
            edition: crates[at].target.edition,
            is_core: is_core(at),
            names_of_core: names.chain(is_core(at).then_some("crate")).collect(),
            cuts: Vec::new(),
            cut_imports: HashSet::new(),
        }
    }

    pub fn leads_into_core<'t>(&self, path: impl IntoIterator<Item = &'t Token<'t>>) -> bool {
        let first = path.into_iter().find(|token| token.text != "::");
        first.is_some_and(|first| self.names_of_core.contains(&first.name()))
    }

    pub fn is_import_from_core(&self, import: &Import) -> bool {
        self.leads_into_core(import.path.iter().copied())
    }

    /// All cuts, with those of the imports. A `use` with no import left goes whole.
    pub fn into_cuts(mut self) -> Vec<Cut> {
        tokens::walk(self.tokens, &mut |list, at| {
            if list[at].text == "use"
                && let Some(length) = list[at..].iter().position(|token| token.text == ";")
            {
                let parts = self.parts_to_cut(&list[at + 1..at + length]);
                let whole = || vec![extent(&list[items::start_of(list, at)..=at + length])];
                self.cuts.extend(parts.unwrap_or_else(whole).into_iter().map(Cut::of));
            }
        });
        self.cuts
    }

    /// What goes of a branch of a `use`, with the commas. It is `None` if all of it goes.
    fn parts_to_cut(&self, tree: &[Token]) -> Option<Vec<Range<usize>>> {
        let branches = tree.last().into_iter().flat_map(Token::arguments).collect_vec();
        if branches.is_empty() {
            let goes = tree.first().is_some_and(|first| self.cut_imports.contains(&first.range.start));
            return (!goes).then(Vec::new);
        }
        let parts = branches.iter().map(|branch| self.parts_to_cut(branch)).collect_vec();
        let last_to_stay = parts.iter().rposition(Option::is_some)?;
        let with_its_comma = |at: usize| match at < last_to_stay {
            true => extent(branches[at]).start..extent(branches[at + 1]).start,
            false => extent(branches[at - 1]).end..extent(branches[at]).end,
        };
        let parts = parts.into_iter().enumerate();
        Some(parts.flat_map(|(at, part)| part.unwrap_or_else(|| vec![with_its_comma(at)])).collect())
    }
}

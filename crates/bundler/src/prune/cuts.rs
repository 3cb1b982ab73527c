//! Which pieces go: those that the compiler calls dead, and those that hang on them.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::needs::Needs;
use super::pieces::{Kind, Mention, Piece, Pieces};
use crate::items::Attribute;
use crate::tokens::starts_with;

/// Parts of the libraries, counted from their start, each with what takes its place.
pub type DeadCode = Vec<(Range<usize>, String)>;

/// What the compiler said, in offsets of the whole program.
pub struct Findings {
    /// The names of the dead items.
    pub dead: HashSet<Mention>,
    /// The pieces that a name means. In a macro, or in an import, there may be several.
    pub meanings: HashMap<Mention, Vec<usize>>,
    pub unused_imports: Vec<Range<usize>>,
}

pub struct Cuts<'c, 'a> {
    pieces: &'c Pieces<'a>,
    findings: &'c Findings,
    needs: &'c Needs<'a>,
    is_cut: Vec<bool>,
}

impl<'c, 'a> Cuts<'c, 'a> {
    pub fn decide(pieces: &'c Pieces<'a>, findings: &'c Findings, needs: &'c Needs<'a>) -> Self {
        let mut cuts = Cuts { pieces, findings, needs, is_cut: vec![false; pieces.len()] };
        let mut has_changed = true;
        while has_changed {
            has_changed = false;
            for (number, piece) in pieces.iter().enumerate() {
                if !cuts.is_cut[number]
                    && (piece.parent.is_some_and(|it| cuts.is_cut[it]) || cuts.goes(number))
                {
                    cuts.is_cut[number] = true;
                    has_changed = true;
                }
            }
        }
        cuts
    }

    fn goes(&self, number: usize) -> bool {
        let piece = &self.pieces[number];
        let mut left = self.left_in(piece);
        match piece.kind {
            Kind::Item | Kind::Trait | Kind::Alias(_) | Kind::Member | Kind::TraitMember => {
                !piece.is_in_macro && piece.mention.is_some_and(|name| self.findings.dead.contains(&name))
            }
            Kind::TraitImpl { of_trait, for_type } => {
                (self.means_what_is_cut(of_trait) || self.means_what_is_cut(for_type)) && self.is_ours(number)
            }
            Kind::Implementation => self.implements_what_is_cut(number),
            Kind::InherentImpl | Kind::Use { .. } | Kind::Group | Kind::ThreadLocal => left.next().is_none(),
            Kind::Import { given_name } => {
                let meanings = self.meanings(piece.mention);
                !meanings.is_empty() && meanings.iter().all(|&it| self.is_cut[it])
                    || !self.needs.has_conditions && self.is_unused_import(number, given_name)
            }
            Kind::Module => {
                let is_empty = left.all(|it| it.kind == Kind::Use { is_private: true });
                is_empty && piece.parent.is_some() && !piece.is_in_macro && !self.needs.has(piece)
            }
            // rustc does not report these. But one cannot be used unless its name is written.
            Kind::Macro => {
                let is_import = |it: &Piece| it.kind == Kind::Import { given_name: piece.name };
                let mut users = self.users_of(piece.name, piece);
                !self.needs.has(piece) && users.all(|it| it.is_some_and(is_import))
            }
            Kind::Call => !piece.is_in_macro && !self.needs.has(piece) && self.writes_nothing(piece),
            Kind::Other => false,
        }
    }

    fn left_in(&self, piece: &Piece) -> impl Iterator<Item = &Piece<'a>> {
        piece.children.iter().filter(|&&it| !self.is_cut[it]).map(|&it| &self.pieces[it])
    }

    /// The pieces that stay and have `word` in them, outside `own`. The solution is none.
    fn users_of(&self, word: &str, own: &Piece) -> impl Iterator<Item = Option<&Piece<'a>>> {
        let places = self.pieces.words.get(word).into_iter().flatten().filter(|at| !own.range.contains(at));
        let holders = places.map(|&at| self.pieces.at(at)).filter(|it| it.is_none_or(|it| !self.is_cut[it]));
        holders.map(|holder| holder.map(|it| &self.pieces[it]))
    }

    fn meanings(&self, mention: Option<Mention>) -> &[usize] {
        mention.and_then(|at| self.findings.meanings.get(&at)).map_or(&[], Vec::as_slice)
    }

    /// A dead alias may stand for a live type, so it is the type that counts.
    fn means_what_is_cut(&self, mention: Option<Mention>) -> bool {
        let is_gone = |&number: &usize| match self.pieces[number].kind {
            Kind::Alias(target) => self.means_what_is_cut(target),
            _ => self.is_cut[number],
        };
        !self.meanings(mention).is_empty() && self.meanings(mention).iter().all(is_gone)
    }

    /// In a macro that the solution calls, a name may also mean one of the solution's own items.
    fn is_ours(&self, number: usize) -> bool {
        let mut macros =
            self.pieces.outwards(number).map(|it| &self.pieces[it]).filter(|it| it.kind == Kind::Macro);
        macros.all(|it| self.users_of(it.name, it).all(|user| user.is_some()))
    }

    fn implements_what_is_cut(&self, member: usize) -> bool {
        let of_trait = self.pieces.outwards(member).find_map(|it| match self.pieces[it].kind {
            Kind::TraitImpl { of_trait, .. } => Some(of_trait),
            _ => None,
        });
        let (name, traits) = (self.pieces[member].name, self.meanings(of_trait.flatten()));
        let is_cut_from = |&of_trait: &usize| {
            self.pieces[of_trait].children.iter().any(|&it| self.pieces[it].name == name && self.is_cut[it])
        };
        !name.is_empty() && !traits.is_empty() && traits.iter().all(is_cut_from) && self.is_ours(member)
    }

    /// rustc names the imports that nothing uses, but not those that only dead code uses. Such a one goes if
    /// its name is no longer written where it can be seen. A trait works without that, so it stays.
    fn is_unused_import(&self, number: usize, given_name: &str) -> bool {
        let piece = &self.pieces[number];
        let overlaps = |other: &Range<usize>| other.start < piece.range.end && piece.range.start < other.end;
        if self.findings.unused_imports.iter().any(overlaps) {
            return !self.needs.names.contains(piece.name);
        }
        let mut around = self
            .pieces
            .outwards(number)
            .map(|it| &self.pieces[it])
            .skip_while(|it| !matches!(it.kind, Kind::Use { .. }));
        let (Some(declaration), Some(scope)) = (around.next(), around.next()) else { return false };
        let meanings = self.meanings(piece.mention);
        let is_no_trait = starts_with(declaration.tokens, &["use", "std", "::", "collections"])
            || !meanings.is_empty()
                && meanings.iter().all(|&it| matches!(self.pieces[it].kind, Kind::Item | Kind::Alias(_)));
        let can_see_it = |user: &Piece| scope.range.contains(&user.range.start) || user.is_in_macro;
        declaration.kind == Kind::Use { is_private: true }
            && is_no_trait
            && given_name != "*"
            && !self.users_of(given_name, piece).flatten().any(can_see_it)
    }

    /// Whether nothing is left of the macro that a call means: the last of that name which it can see.
    fn writes_nothing(&self, call: &Piece) -> bool {
        let is_open = |module: &Piece| Attribute::among(module.tokens).any(|it| it.name() == "macro_use");
        let is_meant = |&number: &usize| {
            let piece = &self.pieces[number];
            let mut around = self.pieces.outwards(number).skip(1).map(|it| &self.pieces[it]);
            piece.kind == Kind::Macro
                && piece.range.start < call.range.start
                && around.find(|it| !is_open(it)).is_some_and(|it| it.range.contains(&call.range.start))
        };
        let holders =
            self.pieces.words.get(call.name).into_iter().flatten().filter_map(|&at| self.pieces.at(at));
        let definition = holders.filter(|&it| self.pieces[it].name == call.name).rfind(is_meant);
        let is_recursion = |it: &Piece| it.kind == Kind::Call && it.name == call.name;
        definition.is_some_and(|it| self.left_in(&self.pieces[it]).all(is_recursion))
    }

    /// The names of cut items that an `impl` or an alias which stays still mentions.
    pub fn still_named(&self) -> HashSet<&'a str> {
        let stays = |it: usize| {
            !self.is_cut[it] && !matches!(self.pieces[it].kind, Kind::Import { .. } | Kind::Group)
        };
        let mentions =
            self.findings.meanings.iter().filter(|(end, _)| self.pieces.at(*end - 1).is_some_and(stays));
        mentions
            .flat_map(|(_, meant)| meant)
            .filter(|&&it| self.is_cut[it])
            .map(|&it| self.pieces[it].name)
            .collect()
    }

    pub fn gone(&self) -> impl Iterator<Item = &'c Piece<'a>> {
        self.pieces.iter().zip(&self.is_cut).filter(|(_, is_cut)| **is_cut).map(|(piece, _)| piece)
    }

    /// `libraries` is where they start.
    pub fn dead_code(&self, libraries: usize) -> DeadCode {
        // Without a `;`, the block before a statement could become the value of its own block.
        let is_statement = |piece: &Piece| {
            piece.kind == Kind::Call
                && piece.parent.is_some_and(|it| {
                    matches!(
                        self.pieces[it].kind,
                        Kind::Item | Kind::Member | Kind::TraitMember | Kind::Implementation | Kind::Other
                    )
                })
        };
        let place = |piece: &Piece| piece.range.start - libraries..piece.range.end - libraries;
        self.gone().map(|it| (place(it), if is_statement(it) { ";" } else { "" }.to_owned())).collect()
    }
}

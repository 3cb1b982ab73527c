//! Which pieces go: those that the compiler calls dead, and those that hang on them.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use itertools::Itertools;

use super::pieces::{Kind, Mention, Piece, Pieces};

/// What the compiler said, in offsets of the whole program.
pub struct Findings {
    /// Where the name of each dead item starts.
    pub dead: HashSet<usize>,
    /// The pieces that a name means. In a macro, or in an import, there may be several.
    pub meanings: HashMap<Mention, Vec<usize>>,
    pub unused_imports: Vec<Range<usize>>,
}

pub struct Cuts<'a> {
    pieces: &'a Pieces,
    findings: &'a Findings,
    kept: &'a HashSet<String>,
    is_cut: Vec<bool>,
}

impl<'a> Cuts<'a> {
    pub fn decide(pieces: &'a Pieces, findings: &'a Findings, kept: &'a HashSet<String>) -> Self {
        let mut cuts = Cuts { pieces, findings, kept, is_cut: vec![false; pieces.len()] };
        let mut has_changed = true;
        while has_changed {
            has_changed = false;
            for (number, piece) in pieces.iter().enumerate() {
                if !cuts.is_cut[number]
                    && (piece.parent.is_some_and(|parent| cuts.is_cut[parent]) || cuts.goes(piece))
                {
                    cuts.is_cut[number] = true;
                    has_changed = true;
                }
            }
        }
        cuts
    }

    fn goes(&self, piece: &Piece) -> bool {
        let is_empty = || piece.children.iter().all(|&child| self.is_cut[child]);
        let is_kept = self.kept.contains(&piece.name);
        match piece.kind {
            Kind::Item | Kind::Alias(_) | Kind::Member => {
                !piece.is_in_macro && self.findings.dead.contains(&piece.name_range.start)
            }
            Kind::TraitImpl { of_trait, for_type } => {
                (self.means_what_is_cut(of_trait) || self.means_what_is_cut(for_type)) && self.is_ours(piece)
            }
            Kind::Implementation => self.implements_what_is_cut(piece),
            Kind::InherentImpl | Kind::Use { .. } | Kind::ImportGroup => is_empty(),
            Kind::Import { .. } => {
                let is_in =
                    |report: &Range<usize>| report.start < piece.range.end && piece.range.start < report.end;
                let meanings = self.meanings(Some(piece.name_range.end));
                !meanings.is_empty() && meanings.iter().all(|&it| self.is_cut[it])
                    || !is_kept && self.findings.unused_imports.iter().any(is_in)
            }
            Kind::Module => !is_kept && !piece.is_in_macro && is_empty() && !self.is_imported(piece),
            Kind::Macro { .. } | Kind::ThreadLocal => !is_kept && !self.is_named_elsewhere(piece),
            Kind::Call => {
                !piece.is_in_macro && self.definition_of(piece).is_some_and(|it| self.writes_nothing(it))
            }
            Kind::Other => false,
        }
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
    fn is_ours(&self, piece: &Piece) -> bool {
        let mut around = std::iter::successors(Some(piece), |it| Some(&self.pieces[it.parent?]));
        !around.any(|it| matches!(it.kind, Kind::Macro { .. }) && self.pieces.is_in_solution(&it.name))
    }

    fn implements_what_is_cut(&self, member: &Piece) -> bool {
        let Some(Kind::TraitImpl { of_trait, .. }) = member.parent.map(|parent| &self.pieces[parent].kind)
        else {
            return false;
        };
        let is_cut_from = |&of_trait: &usize| {
            let mut declared =
                self.pieces[of_trait].children.iter().filter(|&&it| self.pieces[it].name == member.name);
            declared.any(|&it| self.is_cut[it])
        };
        let traits = self.meanings(*of_trait);
        !member.name.is_empty() && !traits.is_empty() && traits.iter().all(is_cut_from)
    }

    /// The smallest piece around an offset, if it is in a library.
    fn piece_at(&self, offset: usize) -> Option<usize> {
        let last = self.pieces.partition_point(|piece| piece.range.start <= offset).checked_sub(1);
        std::iter::successors(last, |&it| self.pieces[it].parent)
            .find(|&it| self.pieces[it].range.contains(&offset))
    }

    /// For each word that is spelt like the name of `piece` and is not cut, the piece that holds it.
    fn namesakes(&self, piece: &Piece) -> impl Iterator<Item = (&Range<usize>, Option<&Piece>)> {
        let words = self.pieces.words[&piece.name].iter().map(|word| (word, self.piece_at(word.start)));
        let left = words.filter(|(_, holder)| holder.is_none_or(|it| !self.is_cut[it]));
        left.map(|(word, holder)| (word, holder.map(|it| &self.pieces[it])))
    }

    /// rustc does not report exported macros. But one cannot be called unless its name is written.
    fn is_named_elsewhere(&self, piece: &Piece) -> bool {
        self.namesakes(piece).any(|(word, holder)| {
            let is_import = holder.is_some_and(|it| {
                matches!(it.kind, Kind::Import { is_renamed: false }) && it.name_range == *word
            });
            !is_import && !piece.range.contains(&word.start)
        })
    }

    /// Only an import can have a use for an empty module.
    fn is_imported(&self, module: &Piece) -> bool {
        self.pieces.imported_by_solution.contains(&module.name)
            || self.namesakes(module).any(|(_, holder)| {
                holder.is_some_and(|it| matches!(it.kind, Kind::Import { .. } | Kind::ImportGroup))
            })
    }

    /// The macro of that name which stands last before a call, in the same module.
    fn definition_of(&self, call: &Piece) -> Option<&Piece> {
        let siblings = self.pieces[call.parent?].children.iter().map(|&it| &self.pieces[it]);
        let earlier = siblings.take_while(|it| it.range.start < call.range.start);
        earlier.filter(|it| matches!(it.kind, Kind::Macro { .. }) && it.name == call.name).last()
    }

    fn writes_nothing(&self, definition: &Piece) -> bool {
        let is_recursion = |it: &Piece| matches!(it.kind, Kind::Call) && it.name == definition.name;
        matches!(definition.kind, Kind::Macro { is_all_items: true })
            && definition.children.iter().all(|&it| self.is_cut[it] || is_recursion(&self.pieces[it]))
    }

    /// The names of cut items that an import or an `impl` which stays still mentions.
    pub fn still_named(&self) -> HashSet<String> {
        let stays = |mention: Mention| {
            let holder = self.piece_at(mention - 1).filter(|&it| !self.is_cut[it]);
            holder.is_some_and(|it| !matches!(self.pieces[it].kind, Kind::Import { .. } | Kind::ImportGroup))
        };
        let meant =
            self.findings.meanings.iter().filter(|(at, _)| stays(**at)).flat_map(|(_, pieces)| pieces);
        meant.filter(|&&it| self.is_cut[it]).map(|&it| self.pieces[it].name.clone()).collect()
    }

    pub fn has_cut(&self, name: &str) -> bool {
        !name.is_empty()
            && self.pieces.iter().zip(&self.is_cut).any(|(piece, &is_cut)| is_cut && piece.name == name)
    }

    /// In order, and none inside another.
    pub fn ranges(&self) -> Vec<Range<usize>> {
        let cut = self.pieces.iter().zip(&self.is_cut).filter(|(_, is_cut)| **is_cut);
        let pieces = cut.map(|(piece, _)| piece.range.clone());
        let is_emptied = |inside: &Range<usize>| {
            let mut held = self
                .pieces
                .iter()
                .zip(&self.is_cut)
                .filter(|(it, _)| inside.contains(&it.range.start))
                .peekable();
            held.peek().is_some() && held.all(|(_, &is_cut)| is_cut)
        };
        let repetitions =
            self.pieces.repetitions.iter().filter(|it| is_emptied(&it.inside)).map(|it| it.whole.clone());
        let all = pieces.chain(repetitions).sorted_by_key(|range| range.start);
        all.coalesce(|first, second| if second.start < first.end { Ok(first) } else { Err((first, second)) })
            .collect()
    }
}

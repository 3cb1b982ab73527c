//! The top of a search's tree: as many of the first levels as fit, and a little more along the marked way.

use std::collections::{HashSet, VecDeque};

use itertools::Itertools;

use super::stills;
use crate::labels::{change, is_small, value};
use crate::picture::{Look, Tree, Twig};
use crate::play::{Outcome, Play};
use crate::position::Position;
use crate::trace::{Ending, Kind, Summary};
use crate::words::{clipped, counted, number};

const MOST_TWIGS: usize = 36;
/// Under a board, which says most of it.
const FEW_TWIGS: usize = 14;
const MOST_CHILDREN: usize = 8;
const MOST_LEVELS: usize = 20;
/// A longer way loses its middle.
const LONGEST_WAY: usize = 200;
/// The boards of a way are drawn if they have no more cells together.
const MOST_WAY_CELLS: usize = 600;

/// The sign of each outcome, and what it means.
const SIGNS: [(Outcome, &str, &str); 11] = [
    (Outcome::Goal, "✓", "a goal"),
    (Outcome::Best, "★", "the best so far"),
    (Outcome::Meeting, "✓", "the two ends meet here"),
    (Outcome::DeadEnd, "×", "a dead end"),
    (Outcome::Failed, "failed", "every move from here has failed"),
    (Outcome::NoBetter, "×", "nothing better comes of it"),
    (Outcome::Last, "·", "no new state follows"),
    (Outcome::Dropped, "dropped", "a limit or an estimate rules it out"),
    (Outcome::Known, "known", "it was searched before"),
    (Outcome::Cut, "cut", "alpha-beta left out any other moves"),
    (Outcome::Open, "…", "the search ended before it was done here"),
];

pub fn tree(summary: &Summary, play: &Play, has_grid: bool) -> Tree {
    let mut top = Top::new(summary, play);
    let has_boards = play.has_boards();
    top.grow(if has_grid || has_boards { FEW_TWIGS } else { MOST_TWIGS });
    let roots = top.twigs(top.start, summary.at_depth[0], summary.last_round());

    let caption = match (summary.rounds.len(), summary.kind) {
        (2.., _) => "The top of the search tree, in the last round",
        (_, Kind::BothEnds) => "The tops of the two search trees: from the start, and from the goal",
        _ => "The top of the search tree",
    };
    let is_all_drawn =
        play.way.iter().rev().skip(1).all(|at| top.opened.contains(at)) && play.tips.len() == 1;
    let mut way_boards = if top.way.is_empty() { Vec::new() } else { stills::way(play) };
    let way =
        if has_grid || is_all_drawn || top.way.is_empty() { Vec::new() } else { way(play, &way_boards) };
    let cells: usize = way_boards.iter().flat_map(|board| &board.rows).map(Vec::len).sum();
    if cells > MOST_WAY_CELLS || way_boards.len() <= 2 {
        way_boards.clear();
    }
    let way_name = if top.way.is_empty() { "" } else { way_name(summary) };
    Tree { caption: caption.to_owned(), signs: top.signs(), roots, way_name, way, way_boards }
}

/// The labels of the marked way. Its second half may go against the moves that the tree has made.
fn way(play: &Play, boards: &[Position]) -> Vec<String> {
    let mut way = play.way.iter().map(|&at| clipped(&play.labels[at])).collect_vec();
    if !boards.iter().all(is_small) && !play.nodes[0].is_told {
        way.splice(1.., boards.iter().tuple_windows().map(|(before, after)| clipped(&change(before, after))));
    }
    if way.len() > LONGEST_WAY {
        let left_out = format!("({} more)", number((way.len() - LONGEST_WAY) as u64));
        way.splice(LONGEST_WAY / 2..way.len() - LONGEST_WAY / 2, [left_out]);
    }
    way
}

pub fn way_name(summary: &Summary) -> &'static str {
    match summary.ending {
        Ending::Goal if summary.goals > 1 => "the way to the first goal",
        Ending::Goal => "the way to the answer",
        Ending::Best => "the way to the best result",
        Ending::Tie => "the way to the first of the best results",
        Ending::Stopped | Ending::RanOut => "the branch at which the search was stopped",
    }
}

struct Top<'a> {
    play: &'a Play,
    /// It stands for the parent of the starts.
    start: usize,
    /// Those to draw, for each state and for `start`.
    children: Vec<Vec<usize>>,
    /// The way to the answer.
    way: HashSet<usize>,
    opened: HashSet<usize>,
}

impl<'a> Top<'a> {
    fn new(summary: &Summary, play: &'a Play) -> Self {
        let (nodes, start) = (&play.nodes[..], play.nodes.len());
        let way: HashSet<usize> =
            play.way.iter().chain(&play.tips).copied().filter(|_| summary.marks_the_answer()).collect();
        let mut children = vec![Vec::new(); start + 1];
        let in_the_last_round = |at: &usize| nodes[*at].order >= summary.states - summary.last_round();
        for at in (0..start).filter(in_the_last_round).sorted_by_key(|&at| nodes[at].order) {
            let siblings = &mut children[nodes[at].parent.unwrap_or(start)];
            if siblings.len() < MOST_CHILDREN || way.contains(&at) {
                siblings.push(at);
            }
        }
        Top { play, start, children, way, opened: HashSet::new() }
    }

    /// What the signs of the twigs mean.
    fn signs(&self) -> Vec<String> {
        let drawn = self.opened.iter().flat_map(|&at| &self.children[at]).copied().collect_vec();
        let any = |holds: &dyn Fn(usize) -> bool| drawn.iter().any(|&at| holds(at));
        let nodes = &self.play.nodes;
        let general = [
            (any(&|at| nodes[at].below > 0), "+N: the number of states below"),
            (any(&|at| !nodes[at].value.is_empty()), "= N: its value"),
            (any(&|at| nodes[at].is_forced), "forced: it was the only choice"),
            (any(&|at| nodes[at].label.is_empty() && !nodes[at].has_a_look()), "#N: the Nth state"),
        ];
        let signs = SIGNS.iter().filter(|sign| any(&|at| self.sign(at) == Some(sign)));
        let general = general.into_iter().filter(|sign| sign.0).map(|sign| sign.1.to_owned());
        general.chain(signs.map(|(_, sign, meaning)| format!("{sign}: {meaning}"))).collect()
    }

    fn sign(&self, at: usize) -> Option<&'static (Outcome, &'static str, &'static str)> {
        let outcome = self.play.outcomes[at];
        SIGNS
            .iter()
            .find(|sign| sign.0 == outcome)
            .filter(|_| outcome != Outcome::Open || !self.way.contains(&at))
    }

    /// Opens states a level at a time, each level from the marked way on. Only that way may go on once
    /// there are `most` twigs.
    fn grow(&mut self, most: usize) {
        let (mut todo, mut twigs, mut is_full) = (VecDeque::from([(self.start, 0)]), 0, false);
        while let Some((at, level)) = todo.pop_front() {
            let children = &self.children[at];
            is_full |= twigs + children.len() > most;
            let has_room = !is_full || (self.way.contains(&at) && twigs < most + most / 4);
            if !children.is_empty() && has_room && level < MOST_LEVELS {
                twigs += children.len();
                self.opened.insert(at);
                let first_the_way = children.iter().sorted_by_key(|child| !self.way.contains(child));
                todo.extend(first_the_way.map(|&child| (child, level + 1)));
            }
        }
    }

    /// The twigs under a state that has so many `children`, and so many states `below` it in all.
    fn twigs(&self, parent: usize, children: u64, below: u64) -> Vec<Twig> {
        let drawn = &self.children[parent];
        let mut twigs = drawn.iter().map(|&at| self.twig(at)).collect_vec();
        let others = children.saturating_sub(drawn.len() as u64);
        if others > 0 {
            let below = below
                .saturating_sub(children + drawn.iter().map(|&at| self.play.nodes[at].below).sum::<u64>());
            let remark = if below > 0 { format!("+{}", number(below)) } else { String::new() };
            twigs.push(Twig {
                label: counted(others, "other"),
                remark,
                look: Look::More,
                children: Vec::new(),
            });
        }
        twigs
    }

    fn twig(&self, at: usize) -> Twig {
        let node = &self.play.nodes[at];
        let remarks = [
            (!node.value.is_empty()).then(|| clipped(&value(node))),
            node.is_forced.then(|| "forced".to_owned()),
            (node.below > 0).then(|| format!("+{}", number(node.below))),
            self.sign(at).map(|sign| sign.1.to_owned()),
        ];
        let is_opened = self.opened.contains(&at);
        Twig {
            label: clipped(&self.play.labels[at]),
            remark: remarks.into_iter().flatten().join(" "),
            look: if self.way.contains(&at) { Look::OnTheWay } else { Look::of(self.play.outcomes[at]) },
            children: if is_opened { self.twigs(at, node.children, node.below) } else { Vec::new() },
        }
    }
}

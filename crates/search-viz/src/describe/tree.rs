//! The top of a search's tree: as many of the first levels as fit, and a little more along the marked way.

use std::collections::{HashSet, VecDeque};

use itertools::Itertools;

use crate::picture::{Look, Play, Tree, Twig};
use crate::trace::{Ending, Kind, Node, Summary};
use crate::words::{clipped, counted, number, short_label};

const MOST_TWIGS: usize = 36;
/// Under a board, which says most of it.
const FEW_TWIGS: usize = 14;
const MOST_CHILDREN: usize = 8;
const MOST_LEVELS: usize = 20;
/// A longer way loses its middle.
const LONGEST_WAY: usize = 200;

pub fn tree(summary: &Summary, play: &Play, has_board: bool) -> Tree {
    let mut top = Top::new(summary, play);
    top.grow(if has_board { FEW_TWIGS } else { MOST_TWIGS });
    let roots = top.twigs(top.start, summary.at_depth[0], summary.states);

    // Only a search that was told of goals knows that an end is a dead one.
    let end = if summary.ending == Ending::Goal && summary.goals == 1 {
        "a dead end"
    } else {
        "no new state follows"
    };
    let signs = [
        ("+", "+N: the number of states below".to_owned()),
        ("×", format!("×: {end}")),
        ("…", "…: the search went no further".to_owned()),
        ("✓", "✓: a goal".to_owned()),
        ("#", "#N: the Nth state".to_owned()),
    ];
    let signs = signs.into_iter().filter(|(sign, _)| has_sign(&roots, sign)).map(|sign| sign.1).collect();
    let caption = match (summary.rounds.len(), summary.kind) {
        (2.., _) => "The top of the search tree, in the last round",
        (_, Kind::BothEnds) => "The tops of the two search trees: from the start, and from the goal",
        _ => "The top of the search tree",
    };
    let mut way = play.way.iter().map(|&at| label(&play.nodes[at])).collect_vec();
    if way.len() > LONGEST_WAY {
        let left_out = format!("({} more)", number((way.len() - LONGEST_WAY) as u64));
        way.splice(LONGEST_WAY / 2..way.len() - LONGEST_WAY / 2, [left_out]);
    }
    let is_all_drawn =
        play.way.iter().rev().skip(1).all(|at| top.opened.contains(at)) && summary.tips.len() == 1;
    if has_board || is_all_drawn || top.way.is_empty() {
        way.clear();
    }
    let way_name = if top.way.is_empty() { "" } else { way_name(summary) };
    Tree { caption: caption.to_owned(), roots, signs, way_name, way }
}

pub fn way_name(summary: &Summary) -> &'static str {
    match summary.ending {
        Ending::Goal if summary.goals > 1 => "the way to the first goal",
        Ending::Goal => "the way to the answer",
        Ending::Best => "the way to the best result",
        Ending::Stopped => "the branch at which the search was stopped",
        Ending::RanOut => "the longest branch",
    }
}

fn has_sign(twigs: &[Twig], sign: &str) -> bool {
    let shows = |twig: &Twig| twig.remark.contains(sign) || (sign == "#" && twig.label.starts_with(sign));
    twigs.iter().any(|twig| shows(twig) || has_sign(&twig.children, sign))
}

fn label(node: &Node) -> String {
    if node.label.is_empty() { format!("#{}", node.order + 1) } else { clipped(&short_label(&node.label)) }
}

struct Top<'a> {
    nodes: &'a [Node],
    /// It stands for the parent of the starts.
    start: usize,
    /// Those to draw, for each state and for `start`.
    children: Vec<Vec<usize>>,
    way: HashSet<usize>,
    opened: HashSet<usize>,
}

impl<'a> Top<'a> {
    fn new(summary: &Summary, play: &'a Play) -> Self {
        let (nodes, start) = (&play.nodes[..], play.nodes.len());
        // The longest branch of a search that ran out may have nothing to do with its answer.
        let is_marked = !(summary.kind == Kind::DepthFirst && summary.ending == Ending::RanOut);
        let way: HashSet<usize> =
            play.way.iter().chain(&summary.tips).copied().filter(|_| is_marked).collect();
        let mut children = vec![Vec::new(); start + 1];
        for at in (0..start).sorted_by_key(|&at| nodes[at].order) {
            let siblings = &mut children[nodes[at].parent.unwrap_or(start)];
            if siblings.len() < MOST_CHILDREN || way.contains(&at) {
                siblings.push(at);
            }
        }
        Top { nodes, start, children, way, opened: HashSet::new() }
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
            let below =
                below.saturating_sub(children + drawn.iter().map(|&at| self.nodes[at].below).sum::<u64>());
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
        let node = &self.nodes[at];
        let is_on_the_way = self.way.contains(&at);
        let is_an_end = node.below == 0 && node.has_moved && !node.is_goal && !is_on_the_way;
        let signs = [
            (node.is_goal, "✓".to_owned()),
            (node.below > 0, format!("+{}", number(node.below))),
            (is_an_end, "×".to_owned()),
            (node.below == 0 && !node.has_moved && !node.is_goal, "…".to_owned()),
        ];
        let is_opened = self.opened.contains(&at);
        Twig {
            label: label(node),
            remark: signs.into_iter().filter(|sign| sign.0).map(|sign| sign.1).join(" "),
            look: match (is_on_the_way, is_an_end) {
                (true, _) => Look::OnTheWay,
                (_, true) => Look::End,
                _ => Look::Plain,
            },
            children: if is_opened { self.twigs(at, node.children, node.below) } else { Vec::new() },
        }
    }
}

//! The kept states of a search, in the order in which they are played, and what became of each.

use anyhow::Result;
use itertools::Itertools;
use serde::Serialize;

use crate::labels;
use crate::trace::{Ending, Fate, Kind, Node, Search, Summary};

#[derive(Default)]
pub struct Play {
    /// It is `None` for a grid that nothing has searched.
    pub summary: Option<Summary>,
    /// The first `steps` of them are played. Each comes after its parent.
    pub nodes: Vec<Node>,
    pub steps: usize,
    /// A line for each state.
    pub labels: Vec<String>,
    pub outcomes: Vec<Outcome>,
    /// The marked way, from the start.
    pub way: Vec<usize>,
    /// Where that way ends, or the two states in which its halves meet.
    pub tips: Vec<usize>,
    /// Whether it has a tree worth drawing.
    pub has_tree: bool,
    /// What a goal is called.
    pub goal_name: &'static str,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize)]
pub enum Outcome {
    /// The search ended before it was done with this state.
    Open,
    Finished,
    Goal,
    Best,
    Meeting,
    DeadEnd,
    /// No state below it is a goal.
    Failed,
    /// Neither it nor a state below it beats the best so far.
    NoBetter,
    /// No new state follows it, in a search that cannot tell whether that is a failure.
    Last,
    Dropped,
    Known,
    Cut,
}

impl Outcome {
    fn of(node: &Node, summary: &Summary) -> Outcome {
        let has_failed = summary.knows_goals && !node.has_succeeded;
        match node.fate {
            Fate::Goal if summary.kind == Kind::BothEnds => Outcome::Meeting,
            Fate::Goal => Outcome::Goal,
            Fate::Best => Outcome::Best,
            Fate::Dropped => Outcome::Dropped,
            Fate::Known => Outcome::Known,
            Fate::Cut => Outcome::Cut,
            Fate::Plain if !node.has_moved || (node.below == 0 && !summary.is_all_linked) => Outcome::Open,
            Fate::Plain if has_failed && matches!(summary.ending, Ending::Best | Ending::Tie) => {
                Outcome::NoBetter
            }
            Fate::Plain if node.below > 0 && has_failed => Outcome::Failed,
            Fate::Plain if has_failed => Outcome::DeadEnd,
            Fate::Plain if node.below == 0 && node.value.is_empty() => Outcome::Last,
            Fate::Plain => Outcome::Finished,
        }
    }
}

impl Play {
    pub fn of(search: &Search) -> Result<Play> {
        let summary = &search.summary;
        let (nodes, new_places) = played_first(search.read_nodes()?);
        let tips = summary.tips.iter().map(|&tip| new_places[tip]).collect_vec();
        let mut play = Play {
            summary: Some(summary.clone()),
            steps: summary.played as usize,
            labels: Vec::new(),
            outcomes: nodes.iter().map(|node| Outcome::of(node, summary)).collect(),
            way: way(&nodes, &tips),
            tips,
            has_tree: search.question.is_none() && !nodes.is_empty(),
            goal_name: match (search.role(), summary.ending) {
                (Some(role), _) if role.is_a_tour() => "tour",
                (_, Ending::Best) => "improvement",
                _ => "goal",
            },
            nodes,
        };
        play.share_the_start_among_rounds(summary);
        play.labels = labels::of(&play.nodes, summary);
        Ok(play)
    }

    pub fn has_boards(&self) -> bool {
        self.nodes.iter().any(|node| !node.board.is_empty())
    }

    pub fn marks_the_answer(&self) -> bool {
        self.summary.as_ref().is_some_and(Summary::marks_the_answer) && !self.way.is_empty()
    }

    /// The start has no look in a round that allows it no move.
    fn share_the_start_among_rounds(&mut self, summary: &Summary) {
        let told = self.nodes.iter().find(|node| node.parent.is_none() && node.has_a_look());
        let look = told.map(|start| (start.label.clone(), start.is_told, start.board.clone()));
        if let Some(look) = look.filter(|_| !summary.rounds.is_empty()) {
            for start in self.nodes.iter_mut().filter(|node| node.parent.is_none() && !node.has_a_look()) {
                (start.label, start.is_told, start.board) = look.clone();
            }
        }
    }

    /// What a second run must know to give the marked way its labels and looks, as the library reads it.
    pub fn hints(&self) -> Option<String> {
        let summary = self.summary.as_ref().filter(|_| self.has_tree)?;
        let is_only_a_start =
            |node: &Node| node.parent.is_none() && (!node.has_moved || !summary.rounds.is_empty());
        if !summary.has_looks && self.nodes.iter().all(is_only_a_start) {
            return Some(format!("{}: try", summary.number));
        }
        let way = || self.way.iter().chain(&self.tips).map(|&at| &self.nodes[at]);
        let is_late = |node: &Node| {
            !node.is_played && !node.has_a_look() && (node.label.is_empty() || summary.has_looks)
        };
        way().any(is_late).then(|| format!("{}: {}", summary.number, way().map(|node| node.order).join(" ")))
    }
}

/// Also gives the new place of each.
fn played_first(nodes: Vec<Node>) -> (Vec<Node>, Vec<usize>) {
    let sorted = nodes.into_iter().enumerate().sorted_by_key(|(_, node)| !node.is_played).collect_vec();
    let mut new_places = vec![0; sorted.len()];
    sorted.iter().enumerate().for_each(|(new, &(old, _))| new_places[old] = new);
    let moved = |(_, node): (usize, Node)| Node { parent: node.parent.map(|old| new_places[old]), ..node };
    (sorted.into_iter().map(moved).collect(), new_places)
}

/// From a start to the first tip. A second tip is the same state, as it was reached from the goal.
fn way(nodes: &[Node], tips: &[usize]) -> Vec<usize> {
    let way_back = |tip: Option<&usize>| std::iter::successors(tip.copied(), |&at| nodes[at].parent);
    let mut way = way_back(tips.first()).collect_vec();
    way.reverse();
    way.extend(way_back(tips.get(1)).skip(1));
    way
}

//! Recording a depth-first search. It keeps the first states, the top of the tree, and the marked way.

use std::cell::RefCell;

use super::input_grid::tick;
use super::recording::{take_found, Kind, Node, Recording, Search, Step, MOST_KEPT, MOST_STEPS, TOP};
use super::text::label_of;
use super::{Shown, Spot};

/// One call of a recursive search, from its start until it returns.
pub struct Call<'a, S: Shown> {
    recording: &'a RefCell<Recording>,
    depth: usize,
    state: &'a S,
}

impl<'a, S: Shown> Call<'a, S> {
    #[inline]
    pub fn new(recording: &'a RefCell<Recording>, state: &'a S) -> Self {
        let depth = recording.borrow().0.as_ref().map_or(0, |search| search.branch.steps.len());
        recording.borrow_mut().enter(depth, state);
        Call { recording, depth, state }
    }
}

impl<S: Shown> Drop for Call<'_, S> {
    #[inline]
    fn drop(&mut self) {
        // After a panic the branch stays, to show where the search was.
        if let (Some(search), false) = (&mut self.recording.borrow_mut().0, std::thread::panicking()) {
            if take_found() {
                search.reach_goal(false);
            }
            search.label(self.depth, self.state);
            search.shorten_to(self.depth);
        }
    }
}

impl Recording {
    /// Begins a round of deepening, which allows so many moves.
    pub fn round(&mut self, bound: usize) {
        self.if_on(|search| search.branch.next_round = Some(bound as u64));
    }

    /// It has come to a `state`, so many moves from the start.
    #[inline]
    pub fn enter(&mut self, depth: usize, state: &impl Shown) {
        if let Some(search) = &mut self.0 {
            if let Some(kept) = search.enter(depth) {
                search.nodes[kept].label = label_of(state);
            }
        }
    }

    /// The latest state of the branch stands on that cell.
    #[inline]
    pub fn stand_on(&mut self, spot: Option<Spot>) {
        if let (Some(search), Some(spot)) = (&mut self.0, spot) {
            if let Some(last) = search.branch.steps.last_mut() {
                last.cell = Some(spot.cell);
                if last.order < MOST_STEPS as u64 {
                    let kept = last.order as usize;
                    search.place(kept, spot.cell);
                }
                search.number_cell(spot, None);
            }
        }
    }

    /// The latest state of the branch is a goal. The way to the first one is marked.
    pub fn reach_goal(&mut self) {
        self.if_on(|search| search.reach_goal(false));
    }

    /// The latest state of the branch is the best so far.
    pub fn improve(&mut self) {
        self.if_on(|search| search.reach_goal(true));
    }

    /// Gives the branch's `states`, in case some were kept only after they had been entered.
    pub fn label_branch<S: Shown>(&mut self, states: impl Iterator<Item = S>) {
        self.if_on(|search| states.enumerate().for_each(|(depth, state)| search.label(depth, &state)));
    }

    /// It has tried everything.
    pub fn run_out(&mut self) {
        self.if_on(|search| search.shorten_to(0));
    }
}

impl Search {
    /// Returns the state's place, if it is kept.
    fn enter(&mut self, depth: usize) -> Option<usize> {
        take_found();
        self.shorten_to(depth);
        if let Some(bound) = self.branch.next_round.take() {
            let rounds = std::mem::take(&mut self.rounds);
            *self = Search::new(Kind::DepthFirst);
            self.rounds = rounds;
            self.rounds.push([bound, 0]);
        }
        if 0 < self.states && self.states <= MOST_STEPS as u64 {
            self.note_moved(self.states as usize - 1);
        }
        if let Some(parent) = self.branch.steps.last_mut() {
            parent.children += 1;
        }
        self.branch.steps.push(Step { order: self.states, children: 0, cell: None, kept: None });
        self.states += 1;
        if let Some(round) = self.rounds.last_mut() {
            round[1] += 1;
        }
        let is_deepest = depth == self.at_depth.len();
        self.count_at(depth);
        if self.is_in_top(depth) || self.states <= MOST_STEPS as u64 || is_deepest {
            let kept = self.keep_branch();
            if is_deepest && self.goals == 0 {
                self.tips = kept.into_iter().collect();
            }
            return kept;
        }
        None
    }

    /// Counts a new state, and gives up the lowest levels of a top that has grown too large.
    fn is_in_top(&mut self, depth: usize) -> bool {
        let branch = &mut self.branch;
        branch.in_top += u64::from(depth < branch.below_top);
        while branch.in_top > TOP {
            branch.below_top -= 1;
            branch.in_top -= self.at_depth.get(branch.below_top).unwrap_or(&0);
        }
        depth < branch.below_top
    }

    /// Returns the place of the branch's last state, unless there is no room.
    fn keep_branch(&mut self) -> Option<usize> {
        if self.nodes.len() >= MOST_KEPT / 2 {
            return self.branch.steps.last()?.kept;
        }
        let steps = &mut self.branch.steps;
        let first_new = steps.iter().rposition(|step| step.kept.is_some()).map_or(0, |last| last + 1);
        for depth in first_new..steps.len() {
            let parent = depth.checked_sub(1).and_then(|above| steps[above].kept);
            steps[depth].kept = Some(self.nodes.len());
            self.nodes.push(Node {
                order: steps[depth].order,
                time: tick(),
                parent,
                depth,
                ..Node::default()
            });
        }
        steps.last()?.kept
    }

    fn label(&mut self, depth: usize, state: &impl Shown) {
        if let Some(kept) = self.branch.steps.get(depth).and_then(|step| step.kept) {
            if self.nodes[kept].label.is_empty() {
                self.nodes[kept].label = label_of(state);
            }
        }
    }

    fn reach_goal(&mut self, is_best: bool) {
        let depth = self.branch.steps.len() - 1;
        // A program may call `found` again, to pass an answer up.
        if self.goals > 0 && self.branch.steps[depth].children > 0 {
            return;
        }
        if self.goals == 0 || is_best {
            self.tips = self.keep_branch().into_iter().collect();
            self.answer = Some(depth as u64);
        }
        if let Some(kept) = self.branch.steps[depth].kept {
            self.nodes[kept].is_goal = !is_best;
        }
        self.goals += 1;
        self.ending = if is_best { "Best" } else { "Goal" };
    }

    #[inline]
    fn shorten_to(&mut self, length: usize) {
        for step in self.branch.steps.drain(length..) {
            if let Some(kept) = step.kept {
                let node = &mut self.nodes[kept];
                node.children = step.children;
                node.below = self.states - step.order - 1;
                node.cell = step.cell;
                node.has_moved = true;
            }
        }
    }

    pub(super) fn end_depth_first(&mut self) {
        let was_stopped = !self.branch.steps.is_empty();
        if self.goals == 0 && was_stopped {
            self.tips = self.keep_branch().into_iter().collect();
        } else if self.goals == 0 {
            self.ending = "RanOut";
        }
        let last = self.branch.steps.last().and_then(|step| step.kept);
        self.shorten_to(0);
        if let Some(last) = last {
            self.nodes[last].has_moved = false;
        }
    }
}

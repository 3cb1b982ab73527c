//! Recording a depth-first search. It keeps the first states, the top of the tree, and the marked way.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use super::node::{Fate, Node};
use super::recording::{Recording, Search, Step, MOST_KEPT, MOST_STEPS, TOP};
use super::text::label_of;
use super::{Mark, Shown, Spot};

thread_local! {
    static OUTCOME: Cell<Option<bool>> = Cell::new(None);
}

/// The program has called `found` or `not_found`, which know nothing of the search that they are in.
#[inline]
pub fn note_outcome(is_found: bool) {
    OUTCOME.with(|outcome| outcome.set(Some(is_found || outcome.get() == Some(true))));
}

/// One call of a recursive search, from its start until it returns.
pub struct Call<'a> {
    recording: &'a RefCell<Recording>,
    depth: usize,
}

impl<'a> Call<'a> {
    #[inline]
    pub fn new(recording: &'a RefCell<Recording>, depth: usize, state: &impl Shown) -> Self {
        OUTCOME.with(Cell::take);
        recording.borrow_mut().enter(depth, state);
        Call { recording, depth }
    }
}

impl Drop for Call<'_> {
    #[inline]
    fn drop(&mut self) {
        let outcome = OUTCOME.with(Cell::take);
        // After a panic the branch stays, to show where the search was.
        if let (Some(search), false) = (&mut self.recording.borrow_mut().0, std::thread::panicking()) {
            search.knows_goals |= outcome.is_some();
            // A program may call `found` again, to pass an answer up.
            let step = &search.branch.steps[self.depth];
            if outcome == Some(true) && step.successes_before == search.branch.successes {
                search.meet(Fate::Goal);
            }
            search.shorten_to(self.depth);
            // The caller may give its look after its moves.
            search.unlabelled = search.branch.steps.last().and_then(|step| step.kept);
        }
    }
}

impl Recording {
    /// Begins a round of deepening, which allows so many moves. It may play half of the steps that are left.
    pub(crate) fn round(&mut self, limit: usize) {
        self.if_on(|search| {
            search.rounds.push([limit as u64, 0]);
            search.end_of_play = search.states + (2 * MOST_STEPS - search.played) / 2;
            search.at_depth.clear();
            search.cells = Some(BTreeMap::new());
            search.branch.below_top = TOP as usize;
            search.branch.in_top = 0;
        });
    }

    /// It has come to a `state`, so many moves from the start.
    #[inline]
    pub(crate) fn enter(&mut self, depth: usize, state: &impl Shown) {
        if let Some(search) = &mut self.0 {
            if let Some(kept) = search.enter(depth) {
                search.label(kept, state);
            }
        }
    }

    /// The latest state of the branch stands on that cell.
    #[inline]
    pub(crate) fn stand_on(&mut self, spot: Option<Spot>) {
        if let (Some(search), Some(spot)) = (&mut self.0, spot) {
            if let Some(last) = search.branch.steps.last_mut() {
                last.cell = Some(spot.cell);
                search.number_cell(spot, None);
            }
        }
    }

    /// Says what became of the latest state of the branch.
    #[inline]
    pub(crate) fn meet(&mut self, fate: Fate) {
        self.if_on(|search| search.meet(fate));
    }

    pub(crate) fn fate(&self) -> Option<Fate> {
        Some(self.0.as_ref()?.branch.steps.last()?.fate)
    }

    /// What `mark_as!` says of that state. The first word stands, except that a goal may be the best.
    pub fn mark(&mut self, mark: Mark) {
        self.if_on(|search| match (search.branch.steps.last().map(|step| step.fate), mark) {
            (Some(Fate::Goal), Mark::Best) | (Some(Fate::Plain), Mark::Best) => search.meet(Fate::Best),
            (Some(Fate::Plain), Mark::Goal) => search.meet(Fate::Goal),
            (Some(Fate::Plain), Mark::Dropped) => search.meet(Fate::Dropped),
            (Some(Fate::Plain), Mark::Known) => search.meet(Fate::Known),
            _ => {}
        });
    }

    /// It will be told of every goal, so a branch without one has failed.
    pub(crate) fn expect_goals(&mut self) {
        self.if_on(|search| search.knows_goals = true);
    }

    /// The answer is a count, so no way leads to it.
    pub(crate) fn end_count(&mut self) {
        self.run_out();
        self.if_on(|search| search.answer = None);
    }

    /// The latest choice at the start is the best so far. It `is_a_move`, or else it ends the game.
    pub(crate) fn choose(&mut self, is_a_move: bool) {
        self.if_on(|search| {
            let last_move = search.nodes.iter().rposition(|node| node.depth == 1).filter(|_| is_a_move);
            search.tips = last_move.into_iter().collect();
            search.answer = last_move.map(|_| 1);
            search.ending = "Best";
        });
    }

    /// Its values are for the player to move.
    pub(crate) fn note_a_game(&mut self) {
        self.if_on(|search| search.is_a_game = true);
    }

    /// How many moves the latest state of the branch has made.
    pub(crate) fn moves_made(&self) -> Option<u64> {
        Some(self.0.as_ref()?.branch.steps.last()?.children)
    }

    /// The state that came last has a `value`, though the search has left it.
    pub(crate) fn evaluate_the_last(&mut self, value: &impl Shown) {
        self.if_on(|search| {
            let order = search.states - 1;
            search
                .nodes
                .last_mut()
                .filter(|node| node.order == order)
                .map(|node| node.value = label_of(value))
        });
    }

    /// The move to the latest state of the branch was the only choice.
    pub(crate) fn force(&mut self) {
        self.change_kept(None, |node| node.is_forced = true);
    }

    /// The state of the branch at that `depth` has a `value`.
    pub(crate) fn evaluate(&mut self, depth: usize, value: &impl Shown) {
        self.change_kept(Some(depth), |node| node.value = label_of(value));
    }

    fn change_kept(&mut self, depth: Option<usize>, change: impl FnOnce(&mut Node)) {
        self.if_on(|search| {
            let steps = &search.branch.steps;
            let step = depth.map_or(steps.last(), |depth| steps.get(depth));
            step.and_then(|step| step.kept).map(|kept| change(&mut search.nodes[kept]))
        });
    }

    /// The state that comes next is not searched, and comes only to be drawn.
    pub(crate) fn only_draw_the_next(&mut self) {
        self.if_on(|search| search.branch.is_next_only_drawn = true);
    }

    /// Whether that was said of the state which has just come.
    #[inline]
    pub(crate) fn take_only_drawn(&mut self) -> bool {
        self.if_on(|search| std::mem::take(&mut search.branch.is_next_only_drawn)) == Some(true)
    }

    /// Whether the latest state of the branch is kept.
    #[inline]
    pub(crate) fn wants_a_look(&self) -> bool {
        self.0.as_ref().map_or(false, |search| search.unlabelled.is_some())
    }

    /// It has tried everything.
    pub(crate) fn run_out(&mut self) {
        self.if_on(|search| search.shorten_to(0));
    }
}

impl Search {
    /// Returns the state's place, if it is kept.
    fn enter(&mut self, depth: usize) -> Option<usize> {
        self.shorten_to(depth);
        if let Some(parent) = self.branch.steps.last_mut() {
            parent.children += 1;
        }
        let (order, successes_before) = (self.states, self.branch.successes);
        let step = Step { order, children: 0, successes_before, fate: Fate::Plain, cell: None, kept: None };
        self.branch.steps.push(step);
        if let Some(round) = self.rounds.last_mut() {
            round[1] += 1;
        }
        let is_played = self.count();
        self.count_at(depth);
        if !(self.is_in_top(depth) || is_played || self.on_the_way.contains(&order)) {
            return None;
        }
        let kept = self.keep_branch()?;
        self.nodes[kept].is_played = is_played;
        Some(kept)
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
        let last = self.branch.steps.last()?;
        if self.nodes.len() >= MOST_KEPT / 2 && !self.on_the_way.contains(&last.order) {
            return last.kept;
        }
        let steps = &mut self.branch.steps;
        let first_new = steps.iter().rposition(|step| step.kept.is_some()).map_or(0, |last| last + 1);
        for depth in first_new..steps.len() {
            let parent = depth.checked_sub(1).and_then(|above| steps[above].kept);
            steps[depth].kept = Some(self.nodes.len());
            self.nodes.push(Node { order: steps[depth].order, parent, depth, ..Node::default() });
        }
        steps.last()?.kept
    }

    /// The way to the first goal is marked, or else that to the latest best state.
    fn meet(&mut self, fate: Fate) {
        let depth = self.branch.steps.len() - 1;
        let before = std::mem::replace(&mut self.branch.steps[depth].fate, fate);
        self.counts[before as usize] -= u64::from(before != Fate::Plain);
        self.counts[fate as usize] += 1;
        // Once there has been a goal, a known state may lead to it. So those above it cannot be said to have failed.
        self.branch.successes += u64::from(fate == Fate::Known && self.answer.is_some());
        if fate == Fate::Goal && self.ending == "Best" {
            self.ending = "Tie";
        }
        if fate == Fate::Goal || fate == Fate::Best {
            self.knows_goals = true;
            self.branch.successes += 1;
            if self.answer.is_none() || fate == Fate::Best {
                self.tips = self.keep_branch().into_iter().collect();
                self.answer = Some(depth as u64);
                self.ending = if fate == Fate::Best { "Best" } else { "Goal" };
            }
        }
    }

    #[inline]
    fn shorten_to(&mut self, length: usize) {
        self.unlabelled = None;
        for step in self.branch.steps.drain(length..) {
            if let Some(kept) = step.kept {
                let node = &mut self.nodes[kept];
                node.children = step.children;
                node.below = self.states - step.order - 1;
                node.cell = step.cell;
                node.fate = Some(step.fate);
                node.has_moved = true;
                node.has_succeeded = self.branch.successes > step.successes_before;
            }
        }
    }

    pub(super) fn end_depth_first(&mut self) {
        if self.answer.is_none() {
            self.tips = self.keep_branch().into_iter().collect();
            self.ending = if self.branch.steps.is_empty() { "RanOut" } else { "Stopped" };
        }
        let unfinished: Vec<usize> = self.branch.steps.iter().filter_map(|step| step.kept).collect();
        self.shorten_to(0);
        unfinished.into_iter().for_each(|kept| self.nodes[kept].has_moved = false);
    }
}

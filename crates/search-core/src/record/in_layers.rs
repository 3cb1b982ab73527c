//! Recording a search that goes a layer at a time. Its states are counted from 0, in the order of
//! reaching them. Any of them may turn out to be on the route, so all are kept while there is room.

use super::node::{Fate, Node};
use super::recording::{Kind, Recording, Search, MOST_KEPT};
use super::{Shown, Spot};

impl Recording {
    /// Whether it still has a use for the parents of states.
    pub(crate) fn wants_parents(&self) -> bool {
        self.0.as_ref().map_or(false, |search| search.states < MOST_KEPT as u64)
    }

    /// It has reached a `state`, whose `number` is its distance or its component.
    pub(crate) fn reach(
        &mut self,
        parent: Option<usize>,
        number: u64,
        spot: Option<Spot>,
        state: &impl Shown,
    ) {
        let is_kept = self.wants_parents();
        let search = match &mut self.0 {
            Some(search) => search,
            None => return,
        };
        if let Some(spot) = spot {
            search.number_cell(spot, Some(number));
        }
        let (order, is_played) = (search.states, search.count());
        if is_kept {
            let depth = parent.map_or(0, |parent| search.nodes[parent].depth + 1);
            let cell = spot.map(|spot| spot.cell);
            search.nodes.push(Node { order, parent, depth, number, is_played, cell, ..Node::default() });
            search.label(order as usize, state);
            search.count_at(depth);
        } else if search.kind == Kind::Steps || search.kind == Kind::BothEnds {
            search.count_at(number as usize);
        }
    }

    /// Makes the state of that `order` the one whose look is wanted, and returns whether it is.
    pub(crate) fn want_look_of(&mut self, order: usize) -> bool {
        let want = self.if_on(|search| {
            let is_drawn = |node: &&Node| node.is_played || search.on_the_way.contains(&node.order);
            search.unlabelled = search.nodes.get(order).filter(is_drawn).map(|_| order);
            search.unlabelled.is_some()
        });
        want == Some(true)
    }

    /// The next `count` states of one `end` have moved. Returns the first of them.
    pub(crate) fn move_on(&mut self, end: usize, count: usize) -> usize {
        let first = self.first_waiting(end);
        if let Some(search) = &mut self.0 {
            search.waiting[end] += count;
            for at in first..search.waiting[end].min(search.nodes.len()) {
                search.nodes[at].has_moved = true;
            }
        }
        first
    }

    /// In a search from both ends: the states that are reached next are a layer of that `end`.
    pub(crate) fn begin_layer(&mut self, end: usize) {
        self.if_on(|search| search.waiting[end] = search.states as usize);
    }

    /// The first state of an end's latest layer.
    pub(crate) fn first_waiting(&self, end: usize) -> usize {
        self.0.as_ref().map_or(0, |search| search.waiting[end])
    }

    /// It has an `answer`. The route ends at one of the `states`, or its halves meet in two.
    pub(crate) fn arrive(&mut self, answer: u64, states: &[usize]) {
        if let Some(search) = &mut self.0 {
            let are_kept = states.iter().all(|&state| state < search.nodes.len());
            search.tips = if are_kept { states.to_vec() } else { Vec::new() };
            search.answer = Some(answer);
            search.counts[Fate::Goal as usize] = 1;
            search.ending = "Goal";
        }
    }
}

impl Search {
    pub(super) fn end_layers(&mut self) {
        if self.answer.is_none() && self.waiting.contains(&(self.states as usize)) {
            self.ending = "RanOut";
        }
        for &tip in &self.tips {
            self.nodes[tip].fate = Some(Fate::Goal);
        }
        for at in (0..self.nodes.len()).rev() {
            if let Some(parent) = self.nodes[at].parent {
                self.nodes[parent].children += 1;
                self.nodes[parent].below += self.nodes[at].below + 1;
            }
        }
        self.drop_late_states();
    }

    /// Leaves the first states, and those of the route.
    fn drop_late_states(&mut self) {
        let played = self.played as usize;
        let mut late = self.nodes.split_off(played);
        for tip in &mut self.tips {
            let mut way = Vec::new();
            while *tip >= played {
                let node = std::mem::take(&mut late[*tip - played]);
                let parent = node.parent;
                way.push(node);
                match parent {
                    Some(parent) => *tip = parent,
                    None => break,
                }
            }
            for mut node in way.into_iter().rev() {
                node.parent = node.parent.and(Some(*tip));
                *tip = self.nodes.len();
                self.nodes.push(node);
            }
        }
    }
}

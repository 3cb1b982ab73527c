//! Recording a search that goes a layer at a time. Its states are counted from 0, in the order of
//! reaching them. Any of them may turn out to be on the route, so all are kept while there is room.

use super::input_grid::tick;
use super::recording::{Kind, Node, Recording, Search, MOST_KEPT, MOST_STEPS};
use super::text::label_of;
use super::{Shown, Spot};

impl Recording {
    /// Whether it still has a use for the parents of states.
    pub fn wants_parents(&self) -> bool {
        self.0.as_ref().map_or(false, |search| search.states < MOST_KEPT as u64)
    }

    /// It has reached a `state`, whose `number` is its distance or its component.
    pub fn reach(&mut self, parent: Option<usize>, number: u64, spot: Option<Spot>, state: &impl Shown) {
        let is_kept = self.wants_parents();
        let search = match &mut self.0 {
            Some(search) => search,
            None => return,
        };
        if let Some(spot) = spot {
            search.number_cell(spot, Some(number));
        }
        if is_kept {
            let depth = parent.map_or(0, |parent| search.nodes[parent].depth + 1);
            let (order, time, label) = (search.states, tick(), label_of(state));
            search.nodes.push(Node { order, time, parent, depth, number, label, ..Node::default() });
            if let Some(spot) = spot {
                search.place(order as usize, spot.cell);
            }
            search.count_at(depth);
        } else if search.kind == Kind::Steps || search.kind == Kind::BothEnds {
            search.count_at(number as usize);
        }
        search.states += 1;
    }

    /// The next `count` states of one `end` have moved. Returns the first of them.
    pub fn move_on(&mut self, end: usize, count: usize) -> usize {
        let first = self.first_waiting(end);
        if let Some(search) = &mut self.0 {
            search.waiting[end] += count;
            for at in first..search.waiting[end].min(search.nodes.len()) {
                search.nodes[at].has_moved = true;
                search.note_moved(at);
            }
        }
        first
    }

    /// In a search from both ends: the states that are reached next are a layer of that `end`.
    pub fn begin_layer(&mut self, end: usize) {
        self.if_on(|search| search.waiting[end] = search.states as usize);
    }

    /// The first state of an end's latest layer.
    pub fn first_waiting(&self, end: usize) -> usize {
        self.0.as_ref().map_or(0, |search| search.waiting[end])
    }

    /// It has an `answer`. The route ends at one of the `states`, or its halves meet in two.
    pub fn arrive(&mut self, answer: u64, states: &[usize]) {
        if let Some(search) = &mut self.0 {
            let are_kept = states.iter().all(|&state| state < search.nodes.len());
            search.tips = if are_kept { states.to_vec() } else { Vec::new() };
            search.answer = Some(answer);
            search.goals = 1;
            search.ending = "Goal";
        }
    }
}

impl Search {
    pub(super) fn end_layers(&mut self) {
        if self.goals == 0 && self.waiting.contains(&(self.states as usize)) {
            self.ending = "RanOut";
        }
        if let [goal] = self.tips[..] {
            self.nodes[goal].is_goal = true;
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
        let mut late = self.nodes.split_off(MOST_STEPS.min(self.nodes.len()));
        for tip in &mut self.tips {
            let mut way = Vec::new();
            while *tip >= MOST_STEPS {
                let node = std::mem::take(&mut late[*tip - MOST_STEPS]);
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

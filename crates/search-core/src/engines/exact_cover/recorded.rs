//! In a picture, a state of an exact cover is the option that was taken at a fork.

use std::fmt::{Debug, Formatter, Result};

use super::{Covers, Fork, Position};

struct Choice(Option<usize>);

impl Choice {
    /// The start has no `fork` before it.
    fn at(fork: Option<&Fork>, position: &Position) -> Choice {
        Choice(fork.map(|fork| position.chosen[fork.mark.chosen]))
    }
}

impl Debug for Choice {
    fn fmt(&self, text: &mut Formatter) -> Result {
        match self.0 {
            Some(option) => write!(text, "option {}", option),
            None => write!(text, "start"),
        }
    }
}

impl Covers<'_> {
    pub(super) fn record_state(&mut self) {
        self.recording.enter(self.forks.len(), &Choice::at(self.forks.last(), &self.position));
    }

    pub(super) fn record_solution(&mut self) {
        let Covers { recording, forks, position, .. } = self;
        recording.reach_goal();
        let forks = std::iter::once(None).chain(forks.iter().map(Some));
        recording.label_branch(forks.map(|fork| Choice::at(fork, position)));
    }
}

//! In a picture, each option that is taken makes a state, whether it was guessed at a fork or forced.

use std::fmt::{Debug, Formatter, Result};

use super::Covers;
use crate::record::{Fate, Kind, Recording};

/// It is given the chosen options, and tells their looks to the recording.
type Look<'a> = &'a dyn Fn(&[usize], &mut Recording);

pub struct Picture<'a> {
    pub recording: Recording,
    /// How many options the start has.
    given: usize,
    look: Option<Look<'a>>,
}

impl Picture<'_> {
    pub fn new(given: usize) -> Self {
        Picture { recording: Recording::default(), given, look: None }
    }

    /// The state in which these options are `chosen`.
    fn enter(&mut self, chosen: &[usize]) {
        let depth = chosen.len() - self.given;
        self.recording.enter(depth, &Choice(chosen[self.given..].last().copied()));
        if let Some(look) = self.look.filter(|_| self.recording.wants_a_look()) {
            look(chosen, &mut self.recording);
            self.recording.ends_with_the_look();
        }
    }
}

struct Choice(Option<usize>);

impl Debug for Choice {
    fn fmt(&self, text: &mut Formatter) -> Result {
        match self.0 {
            Some(option) => write!(text, "option {}", option),
            None => write!(text, "start"),
        }
    }
}

impl<'a> Covers<'a> {
    #[doc(hidden)]
    pub fn look_through(&mut self, look: Look<'a>) {
        self.picture.look = Some(look);
    }

    /// The latest guess, or else the start, and the options that it has forced.
    pub(super) fn record_options(&mut self, is_possible: bool) {
        let Covers { picture, forks, position, dead_ends, .. } = self;
        if forks.is_empty() {
            picture.recording.begin(Kind::DepthFirst);
            picture.recording.expect_goals();
        }
        let unforced = forks.last().map_or(picture.given, |fork| fork.mark.chosen + 1);
        for count in unforced..=position.chosen.len() {
            picture.enter(&position.chosen[..count]);
            if count > unforced {
                picture.recording.force();
            }
        }
        if is_possible && dead_ends.contains(&position.uncovered) {
            picture.recording.meet(Fate::Known);
        }
    }
}

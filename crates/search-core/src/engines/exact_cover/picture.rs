//! In a picture, each option that is taken makes a state, whether it was guessed at a fork or forced.

use std::fmt::{Debug, Formatter, Result};

use crate::record::Recording;

/// It is given the chosen options, and tells their looks to the recording.
pub type Look<'a> = &'a dyn Fn(&[usize], &mut Recording);

pub struct Picture<'a> {
    pub recording: Recording,
    /// How many options the start has.
    pub given: usize,
    pub look: Option<Look<'a>>,
}

impl Picture<'_> {
    pub fn new(given: usize) -> Self {
        Picture { recording: Recording::default(), given, look: None }
    }

    /// The state in which these options are `chosen`.
    pub fn enter(&mut self, chosen: &[usize]) {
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

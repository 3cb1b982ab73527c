//! How the search for an exact cover reports for a picture.

use super::picture::Look;
use super::Covers;
use crate::record::{Fate, Kind};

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

//! What `looks_like!` does with a recording.
//!
//! The call stands in the moves, and some states never move. So once the moves have been seen to make the call,
//! a search also shows them those states, and the call returns from them.

use std::cell::Cell;

use super::log::Pause;
use super::recording::{Kind, Recording, Search};

/// A longer look could not be made out in a picture.
const LONGEST_LOOK: usize = 10_000;

thread_local! {
    /// The calls in moves that have no recording at hand, as in a search by distance.
    static STRAY_CALLS: Cell<usize> = Cell::new(0);
}

impl Recording {
    /// The states stand on the cells of a grid. `record` writes that, and gives its number.
    pub fn lie_on(&mut self, record: impl FnOnce() -> Option<usize>) {
        self.if_on(|search| search.grid = search.grid.or_else(record));
    }

    /// Something, if the latest state's look at that `place` of the call is wanted. Searches that serve only
    /// that look are not recorded.
    pub fn pause_for_a_look(&mut self, place: usize) -> Option<Pause> {
        let search = self.0.as_mut()?;
        search.is_in_a_look = search.unlabelled.is_some() && search.too_long_a_look != Some(place);
        Some(search).filter(|search| search.is_in_a_look).map(|_| Pause::new())
    }

    /// Whether a look is being worked out, which must not affect the search.
    pub(crate) fn is_in_a_look(&self) -> bool {
        self.0.as_ref().map_or(false, |search| search.is_in_a_look)
    }

    /// One line is a label, and several are a board.
    pub fn look(&mut self, place: usize, look: &[u8]) {
        self.if_on(|search| {
            search.is_in_a_look = false;
            if look.len() > LONGEST_LOOK {
                search.too_long_a_look = Some(place);
            } else if let Some(at) = search.unlabelled {
                search.look_bytes += look.len();
                let (node, text) = (&mut search.nodes[at], String::from_utf8_lossy(look).into_owned());
                if text.contains('\n') {
                    node.board = text;
                } else {
                    node.label = text;
                    node.is_told = true;
                }
            }
        });
    }

    /// The moves have made the call. Returns whether they were called for nothing else.
    pub fn ends_with_the_look(&mut self) -> bool {
        let only_looks = self.if_on(|search| {
            search.has_looks = true;
            search.only_looks
        });
        only_looks.unwrap_or_else(|| {
            STRAY_CALLS.with(|calls| calls.set(calls.get() + 1));
            false
        })
    }

    /// Whether the moves are known to make the call. If so, they must now be shown a state for that alone,
    /// and `end_look` must follow. Moves that then do not make it are not asked again.
    pub(crate) fn begin_look(&mut self) -> bool {
        let begin = self.if_on(|search| {
            search.only_looks = std::mem::take(&mut search.has_looks);
            search.only_looks
        });
        begin == Some(true)
    }

    /// What `next.depth()` says of the state whose look is wanted.
    pub(crate) fn depth_of_the_look(&self) -> usize {
        let depth = |search: &Search| {
            let node = &search.nodes[search.unlabelled?];
            Some(if search.kind == Kind::Costs { node.number as usize } else { node.depth })
        };
        self.0.as_deref().and_then(depth).unwrap_or(0)
    }

    /// Whether the moves are running for a look alone. If the call comes late in them, they must not really move.
    #[inline]
    pub(crate) fn only_looks(&self) -> bool {
        self.0.as_ref().map_or(false, |search| search.only_looks)
    }

    pub(crate) fn end_look(&mut self) {
        self.if_on(|search| search.only_looks = false);
    }

    /// Counts the calls of moves that have no recording at hand, until `end_watch` is given the result.
    pub(crate) fn begin_watch(&self) -> usize {
        STRAY_CALLS.with(Cell::take)
    }

    /// So many states have `moved`. Returns whether they are the first to have made the call.
    pub(crate) fn end_watch(&mut self, calls_of_an_outer_search: usize, moved: usize) -> bool {
        let calls = STRAY_CALLS.with(|calls| calls.replace(calls_of_an_outer_search));
        let is_news = self
            .if_on(|search| calls == moved && moved > 0 && !std::mem::replace(&mut search.has_looks, true));
        is_news == Some(true)
    }
}

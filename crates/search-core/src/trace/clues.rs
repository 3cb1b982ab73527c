//! Which cell a state stands on. A search cannot know, so cells and sizes report their own use.

use std::cell::RefCell;

use super::{Place, Sides};

/// What cells and sizes were used for while some code ran.
#[derive(Default)]
pub struct Clues {
    /// The last size that was asked whether it holds a cell.
    pub sides: Option<Sides>,
    /// The cells that were asked about, or hashed.
    pub looked_up: Vec<Place>,
    /// The first cell that a step was added to.
    pub moved_from: Option<Place>,
    /// For each move that was pushed, the cell that had just been stepped to.
    pub pushed: Vec<Option<Place>>,
    moved_to: Option<Place>,
}

thread_local! {
    static CLUES: RefCell<Option<Clues>> = RefCell::new(None);
}

/// Collects clues from now until [`Watch::finish`].
pub struct Watch(Option<Clues>);

impl Watch {
    pub fn start() -> Watch {
        Watch(CLUES.with(|clues| clues.replace(Some(Clues::default()))))
    }

    pub fn finish(self) -> Clues {
        CLUES.with(|clues| clues.replace(self.0)).unwrap_or_default()
    }
}

fn note(change: impl FnOnce(&mut Clues)) {
    CLUES.with(|clues| clues.borrow_mut().as_mut().map(change));
}

pub fn looked_up(place: Place, sides: Option<Sides>) {
    note(|clues| {
        clues.looked_up.push(place);
        clues.sides = sides.or(clues.sides);
    });
}

pub fn moved(from: Place, to: Place) {
    note(|clues| {
        clues.moved_from.get_or_insert(from);
        clues.moved_to = Some(to);
    });
}

pub fn pushed(is_allowed: bool) {
    note(|clues| {
        let place = clues.moved_to.take();
        if is_allowed {
            clues.pushed.push(place);
        }
    });
}

//! Breadth-first search from both ends at once.
//!
//! Two searches of half the depth see far fewer states than one of the whole depth. And if either
//! end is shut in, its search runs out at once.

/// The end of a search that begins at the start.
pub const START: usize = 0;
/// The end that begins at the goal, and moves backwards.
pub const GOAL: usize = 1;

/// The end that `end` is looking for.
pub fn other(end: usize) -> usize {
    START + GOAL - end
}

/// Two searches that grow towards each other, a layer at a time.
pub trait Ends {
    /// The size of an end's latest layer.
    fn width(&self, end: usize) -> usize;

    /// Adds a layer to an end, and returns whether it has met the other.
    fn grow(&mut self, end: usize) -> bool;
}

/// Grows the narrower end until the two meet, and returns how many layers that took.
#[inline(always)]
pub fn meet(ends: &mut impl Ends, most_layers: Option<usize>) -> Option<usize> {
    let mut layers = 0;
    while Some(layers) != most_layers {
        let end = if ends.width(GOAL) < ends.width(START) { GOAL } else { START };
        if ends.width(end) == 0 {
            break;
        }
        layers += 1;
        if ends.grow(end) {
            return Some(layers);
        }
    }
    None
}

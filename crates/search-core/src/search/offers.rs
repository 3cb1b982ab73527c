//! The best costs at which states wait in a queue, so that dearer moves to them need not.

/// A shorter queue is quick as it is.
const LONG_QUEUE: usize = 64;
const NO_KEY: u64 = u64::max_value();

/// Keys share a power of two of slots, and the latest stays. To forget one only lets a move wait in vain.
#[derive(Default)]
pub struct Offers(Vec<(u64, u64)>);

impl Offers {
    /// Grows with a queue in which so many moves wait.
    pub fn make_room(&mut self, waiting: usize) {
        if waiting > LONG_QUEUE.max(self.0.len()) {
            self.0 = Vec::new();
            self.0 = vec![(NO_KEY, 0); 2 * waiting.next_power_of_two()];
        }
    }

    /// Notes an offer, and returns whether it may be the best so far for the state with that `key`.
    #[inline]
    pub fn improve(&mut self, key: u64, cost: u64) -> bool {
        let slot = key as usize & self.0.len().wrapping_sub(1);
        match self.0.get_mut(slot) {
            Some(best) if best.0 == key && best.1 <= cost => return false,
            Some(best) => *best = (key, cost),
            None => {}
        }
        true
    }
}

//! Answers that are remembered while there is room.

use std::convert::TryFrom;

/// The answers of a recursive function, by the number of its state, in a fixed amount of memory.
///
/// Numbers below `slots` have a slot each, and are never forgotten. Larger ones share those slots, and
/// the latest answer stays. So a search with too many states gets slower, but needs no more memory.
/// Numbers of about `slots * 2^32` or more are not kept at all, and `u64::MAX` never is.
///
/// ```
/// use search_core::space::Memo;
///
/// // The steps that halving and tripling take to reach 1.
/// fn steps(n: u64, known: &mut Memo) -> u32 {
///     if n == 1 {
///         return 0;
///     }
///     known.get(n).unwrap_or_else(|| {
///         let answer = 1 + steps(if n % 2 == 0 { n / 2 } else { 3 * n + 1 }, known);
///         known.insert(n, answer);
///         answer
///     })
/// }
/// let mut known = Memo::new(100);
/// assert_eq!((1..1000).map(|n| steps(n, &mut known)).max(), Some(178));
/// ```
///
/// # Constraints
///
/// No two states may have the same number.
///
/// # Panics
///
/// If there are no slots.
///
/// # Cost
///
/// A slot takes 8 bytes. Each call is O(1), and is quickest for numbers near the last ones.
#[cfg_attr(doc, doc(alias = "memoization"))]
pub struct Memo {
    /// The lap of a number in the high half, and its answer in the low one. Lap 0 marks a free slot,
    /// so the system need not provide memory that is never used.
    slots: Vec<u64>,
}

impl Memo {
    /// A memo that knows nothing yet.
    pub fn new(slots: usize) -> Memo {
        assert!(slots > 0, "a memo needs at least one slot");
        Memo { slots: vec![0; slots] }
    }

    /// The answer for `number`, if it is still known.
    #[inline]
    pub fn get(&self, number: u64) -> Option<u32> {
        let (slot, lap) = self.place_of(number)?;
        let kept = self.slots[slot];
        if kept >> 32 == u64::from(lap) {
            Some(kept as u32)
        } else {
            None
        }
    }

    /// Keeps `answer` for `number`, in place of any other in its slot.
    #[inline]
    pub fn insert(&mut self, number: u64, answer: u32) {
        if let Some((slot, lap)) = self.place_of(number) {
            self.slots[slot] = u64::from(lap) << 32 | u64::from(answer);
        }
    }

    /// Numbers go round the slots in laps, which count from 1.
    #[inline]
    fn place_of(&self, number: u64) -> Option<(usize, u32)> {
        let count = self.slots.len() as u64;
        if number < count {
            return Some((number as usize, 1));
        }
        let lap = u32::try_from(number / count).ok()?.checked_add(1)?;
        Some(((number % count) as usize, lap))
    }
}

//! Answers that are remembered while there is room.

use super::hashed::hash_of;

/// The answers of a recursive function, by the number of its state, in a fixed amount of memory.
///
/// Numbers below `slots` have a slot each. Larger ones are spread evenly over the same slots, and the latest
/// answer in a slot stays. So a search with too many states gets slower, but not larger. `u64::MAX` is never kept.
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
/// A slot takes 8 bytes, or 12 once a number reaches about `slots * 2^31`. Each call is O(1), and is quickest
/// for numbers near the last ones.
#[cfg_attr(doc, doc(alias = "memoization"))]
pub struct Memo {
    /// A tag in the high half, which says whose answer is in the low one. Tag 0 marks a free slot,
    /// so the system need not provide memory that is never used.
    slots: Vec<u64>,
    /// For each slot, the bits of its tag past the first 32. It is empty until a tag has some.
    high_tags: Vec<u32>,
}

/// With fewer, a tag could overflow.
const FEWEST_SLOTS: usize = 4;

impl Memo {
    /// A memo that knows nothing yet.
    pub fn new(slots: usize) -> Memo {
        assert!(slots > 0, "a memo needs at least one slot");
        Memo { slots: vec![0; slots.max(FEWEST_SLOTS)], high_tags: Vec::new() }
    }

    /// The answer for `number`, if it is still known.
    #[inline]
    pub fn get(&self, number: u64) -> Option<u32> {
        let (slot, tag) = self.place_of(number);
        Some(self.slots[slot] as u32).filter(|_| self.tag_at(slot) == tag)
    }

    /// Keeps `answer` for `number`, in place of any other in its slot.
    #[inline]
    pub fn insert(&mut self, number: u64, answer: u32) {
        if number != u64::max_value() {
            let (slot, tag) = self.place_of(number);
            self.slots[slot] = tag << 32 | u64::from(answer);
            if tag >> 32 != 0 && self.high_tags.is_empty() {
                self.high_tags = vec![0; self.slots.len()];
            }
            if let Some(high) = self.high_tags.get_mut(slot) {
                *high = (tag >> 32) as u32;
            }
        }
    }

    #[inline]
    fn tag_at(&self, slot: usize) -> u64 {
        self.high_tags.get(slot).map_or(0, |&high| u64::from(high) << 32) | self.slots[slot] >> 32
    }

    /// Numbers go round the slots in laps. Each later lap has two tags, and each tag begins at a slot of its
    /// own. A number takes its second tag if the slot of its first is another number's.
    #[inline]
    fn place_of(&self, number: u64) -> (usize, u64) {
        let count = self.slots.len() as u64;
        if number < count {
            return (number as usize, 1);
        }
        let (first, along) = (2 * (number / count), number % count);
        let slot_of = |tag: u64| {
            let slot = along + (((hash_of(&tag) >> 32) * count) >> 32);
            slot.checked_sub(count).unwrap_or(slot) as usize
        };
        let there = self.tag_at(slot_of(first));
        let tag = if there == 0 || there == first { first } else { first + 1 };
        (slot_of(tag), tag)
    }
}

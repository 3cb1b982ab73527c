//! A priority queue for costs that never fall below the last one taken.
//!
//! An item waits in the bucket of the highest bit in which its cost differs from that one. When
//! the cheapest run out, the lowest bucket is dealt out again. An item only ever moves down, so
//! small costs move once or twice, and no two items are ever compared.

pub struct RadixQueue<T> {
    /// The cost last taken.
    floor: u64,
    buckets: Vec<Vec<(u64, T)>>,
}

impl<T> RadixQueue<T> {
    pub fn new() -> Self {
        RadixQueue { floor: 0, buckets: (0..=64).map(|_| Vec::new()).collect() }
    }

    #[inline]
    pub fn push(&mut self, cost: u64, item: T) {
        let bucket = 64 - (cost ^ self.floor).leading_zeros();
        self.buckets[bucket as usize].push((cost, item));
    }

    /// Takes out all the cheapest items, each with that cost.
    #[inline]
    pub fn take_cheapest(&mut self) -> Option<std::vec::Drain<'_, (u64, T)>> {
        let lowest = self.buckets.iter().position(|bucket| !bucket.is_empty())?;
        let costs = || self.buckets[lowest].iter().map(|&(cost, _)| cost);
        let floor = costs().min()?;
        let are_all_alike = costs().all(|cost| cost == floor);
        self.floor = floor;
        if are_all_alike {
            return Some(self.buckets[lowest].drain(..));
        }
        let mut items = std::mem::take(&mut self.buckets[lowest]);
        for (cost, item) in items.drain(..) {
            self.push(cost, item);
        }
        self.buckets[lowest] = items;
        Some(self.buckets[0].drain(..))
    }
}

//! A priority queue for costs that never fall below the last one taken.
//!
//! An item waits in the bucket of the highest bit in which its cost differs from that one. When
//! the cheapest run out, the lowest bucket is dealt out again. An item only ever moves down, so
//! small costs move once or twice, and no two items are ever compared. Equal ones keep their order.

use std::vec::Drain;

pub struct RadixQueue<T> {
    /// The cost last taken. Bucket 0 has the items of just that cost.
    floor: u64,
    buckets: Vec<Vec<(u64, T)>>,
}

impl<T> RadixQueue<T> {
    pub fn new() -> Self {
        RadixQueue { floor: 0, buckets: vec![Vec::new()] }
    }

    pub fn is_empty(&self) -> bool {
        self.buckets.iter().all(Vec::is_empty)
    }

    #[inline]
    pub fn push(&mut self, cost: u64, item: T) {
        let bucket = (64 - (cost ^ self.floor).leading_zeros()) as usize;
        if self.buckets.len() <= bucket {
            self.buckets.resize_with(bucket + 1, Vec::new);
        }
        self.buckets[bucket].push((cost, item));
    }

    /// Takes out all the cheapest items, each with that cost.
    pub fn take_cheapest(&mut self) -> Drain<'_, (u64, T)> {
        let lowest = self.buckets.iter().position(|bucket| !bucket.is_empty()).unwrap_or(0);
        let costs = self.buckets[lowest].iter().map(|&(cost, _)| cost);
        self.floor = costs.clone().min().unwrap_or(self.floor);
        if costs.max().map_or(true, |dearest| dearest == self.floor) {
            return self.buckets[lowest].drain(..);
        }
        let mut items = std::mem::take(&mut self.buckets[lowest]);
        items.drain(..).for_each(|(cost, item)| self.push(cost, item));
        self.buckets[lowest] = items;
        self.buckets[0].drain(..)
    }
}

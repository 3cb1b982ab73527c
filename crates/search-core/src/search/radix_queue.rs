//! A priority queue for costs that never fall below the last one taken.
//!
//! An item waits in the bucket of the highest bit in which its cost differs from that one. When
//! the cheapest run out, the lowest bucket is dealt out again. An item only ever moves down, so
//! small costs move once or twice, and no two items are ever compared. Equal ones keep their order.

pub struct RadixQueue<T> {
    /// The cost last taken.
    floor: u64,
    buckets: Vec<Bucket<T>>,
    /// A bit for each bucket after the first that has items.
    filled: u64,
    len: usize,
}

struct Bucket<T> {
    items: Vec<(u64, T)>,
    least: u64,
}

impl<T> Bucket<T> {
    fn holding(items: Vec<(u64, T)>) -> Self {
        Bucket { items, least: u64::max_value() }
    }
}

impl<T> RadixQueue<T> {
    pub fn new() -> Self {
        RadixQueue { floor: 0, buckets: Vec::new(), filled: 0, len: 0 }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// The least cost that waits.
    pub fn least(&self) -> Option<u64> {
        Some(self.buckets[self.lowest()?].least)
    }

    #[inline(never)]
    pub fn push(&mut self, cost: u64, item: T) {
        let bucket = (64 - (cost ^ self.floor).leading_zeros()) as usize;
        while self.buckets.len() <= bucket {
            self.buckets.push(Bucket::holding(Vec::new()));
        }
        if bucket > 0 {
            self.filled |= 1 << (bucket - 1);
        }
        let bucket = &mut self.buckets[bucket];
        bucket.least = bucket.least.min(cost);
        bucket.items.push((cost, item));
        self.len += 1;
    }

    /// Takes out all the cheapest items, each with that cost.
    pub fn take_cheapest(&mut self) -> Option<std::vec::Drain<'_, (u64, T)>> {
        let mut lowest = self.lowest()?;
        self.floor = self.buckets[lowest].least;
        if lowest > 0 {
            self.filled &= self.filled - 1;
        }
        if self.buckets[lowest].items.iter().any(|&(cost, _)| cost != self.floor) {
            let mut items = std::mem::take(&mut self.buckets[lowest].items);
            self.len -= items.len();
            for (cost, item) in items.drain(..) {
                self.push(cost, item);
            }
            self.buckets[lowest] = Bucket::holding(items);
            lowest = 0;
        }
        let bucket = &mut self.buckets[lowest];
        bucket.least = u64::max_value();
        self.len -= bucket.items.len();
        Some(bucket.items.drain(..))
    }

    fn lowest(&self) -> Option<usize> {
        if !self.buckets.first()?.items.is_empty() {
            Some(0)
        } else if self.filled != 0 {
            Some(self.filled.trailing_zeros() as usize + 1)
        } else {
            None
        }
    }
}

//! Sets of pieces, with a bit for each. A longer piece has a higher bit.

use search_core::prelude::*;

const PIECES_A_ROW: usize = 8;

pub struct Pieces {
    /// From the shortest.
    pub lengths: Vec<usize>,
    pub total: usize,
    /// For each length up to the longest, the pieces that are no longer.
    up_to: Vec<u64>,
}

impl Pieces {
    pub fn new(mut lengths: Vec<usize>) -> Pieces {
        lengths.sort_unstable();
        let (mut up_to, mut so_far) = (Vec::with_capacity(lengths[lengths.len() - 1] + 1), 0);
        for &length in &lengths {
            up_to.resize(length, so_far);
            so_far = so_far << 1 | 1;
        }
        up_to.push(so_far);
        Pieces { total: lengths.iter().sum(), lengths, up_to }
    }

    pub fn all(&self) -> u64 {
        self.up_to(self.total)
    }

    pub fn up_to(&self, length: usize) -> u64 {
        self.up_to[length.min(self.up_to.len() - 1)]
    }

    pub fn exactly(&self, length: usize) -> u64 {
        self.up_to(length) ^ self.up_to(length - 1)
    }

    /// Its bit and its length.
    pub fn longest_of(&self, set: u64) -> (u64, usize) {
        let place = 63 - set.leading_zeros() as usize;
        (1 << place, self.lengths[place])
    }

    /// A row for each stick of that `length`, and the pieces that are left. `way_back` has those left after each move.
    pub fn picture(&self, way_back: impl Iterator<Item = u64>, length: usize) -> String {
        let mut sets: Vec<u64> = way_back.collect();
        sets.reverse();
        // The search stops before the last stick, since all that is left must make it.
        let mut left = sets[sets.len() - 1];
        if bits_of(left).map(|place| self.lengths[place]).sum::<usize>() == length {
            while left != 0 {
                left ^= self.longest_of(left).0;
                sets.push(left);
            }
        }
        let (mut rows, mut used) = (vec![format!("{}:", length); self.total / length], 0);
        for piece in sets.windows(2).map(|pair| self.longest_of(pair[0] ^ pair[1]).1) {
            rows[used / length] += &format!(" {}", piece);
            used += piece;
        }
        let name =
            |at: usize| if left >> at & 1 == 1 { self.lengths[at].to_string() } else { ".".to_owned() };
        let names: Vec<String> = (0..self.lengths.len()).rev().map(name).collect();
        let heap: Vec<String> = names.chunks(PIECES_A_ROW).map(|row| row.join(" ")).collect();
        format!("{}\n\n{}", rows.join("\n"), heap.join("\n"))
    }

    /// False if counting alone shows that `set` cannot make so many `sticks` of that `length`.
    pub fn may_make(&self, set: u64, sticks: usize, length: usize) -> bool {
        let count = |set: u64| set.count_ones() as usize;
        // Measure each piece in whole halves, thirds or quarters of a stick, rounding down to less than it
        // is. The pieces of one stick then come to less than a stick.
        let fits_in = |parts: usize| {
            let measure: usize = (1..parts).map(|part| count(set & !self.up_to(length * part / parts))).sum();
            measure <= (parts - 1) * sticks
        };
        // However evenly they are shared, some sticks get a piece more. The shortest pieces must fit those.
        let (each, crowded) = (count(set) / sticks, count(set) % sticks);
        let shortest = bits_of(set).take(crowded * (each + 1)).map(|place| self.lengths[place]);
        fits_in(2) && fits_in(3) && fits_in(4) && shortest.sum::<usize>() <= crowded * length
    }
}

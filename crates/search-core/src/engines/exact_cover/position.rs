//! What is left of an exact cover after some options are chosen.
//!
//! There are no links to dance. One set of bits says which options are still possible, and each item
//! counts how many of those it is in.

use super::bits::{blocks, flip, full_set, Block};
use super::table::Table;

/// Added to the count of an item that is optional or covered, so that it never looks scarce.
const NOT_NEEDED: u32 = 1 << 30;

pub struct Position<'a> {
    table: &'a Table,
    pub chosen: Vec<usize>,
    pub uncovered: Vec<u64>,
    possible: Vec<u64>,
    counts: Vec<u32>,
    /// Whether an item has no option left. Nothing else need be up to date then.
    is_stuck: bool,
    /// The items whose counts have fallen to 1.
    forced: RoomyList<u32>,
    /// The options that are no longer possible, in the order of their going.
    dropped: RoomyList<Block>,
    /// In a small problem, copies of the sets and the counts at each mark. A large one undoes its
    /// steps, since copies could take memory for its depth times its items.
    saved_sets: Vec<u64>,
    saved_counts: Vec<u32>,
}

/// A position to go back to, as the lengths of its lists.
pub struct Mark {
    pub chosen: usize,
    dropped: usize,
    sets: usize,
    counts: usize,
}

/// A list with room to spare, so that a value can be written first, and then be kept or not without a branch.
struct RoomyList<T> {
    room: Vec<T>,
    length: usize,
}

impl<T: Clone + Default> RoomyList<T> {
    fn for_at_most(most: usize) -> Self {
        RoomyList { room: vec![T::default(); most + 1], length: 0 }
    }
}

impl<'a> Position<'a> {
    /// The position in which just the `given` options are chosen.
    pub fn new(table: &'a Table, given: &[usize]) -> Self {
        let (items, options) = (table.options_of.len(), table.items_of.len());
        let mut position = Position {
            table,
            chosen: Vec::with_capacity(items),
            uncovered: full_set(items),
            possible: full_set(options),
            counts: table.is_optional.iter().map(|&is| if is { NOT_NEEDED } else { 0 }).collect(),
            is_stuck: false,
            forced: RoomyList::for_at_most(items),
            dropped: RoomyList { room: Vec::new(), length: 0 },
            saved_sets: Vec::new(),
            saved_counts: Vec::new(),
        };
        given.iter().for_each(|&option| position.give(option));
        if !position.is_stuck {
            position.count_options();
        }
        position
    }

    /// Chooses an option before the options are counted.
    fn give(&mut self, option: usize) {
        assert!(option < self.table.items_of.len(), "exact_cover: a given option does not exist");
        if Block::of(option).within(&self.possible).bits == 0 {
            self.is_stuck = self.is_stuck || !self.chosen.contains(&option);
            return;
        }
        flip(&mut self.possible, option);
        self.cover_items(option);
        if self.table.is_small() {
            self.possible
                .iter_mut()
                .zip(self.table.clashes(option))
                .for_each(|(bits, clashes)| *bits &= !clashes);
        } else {
            for &item in &self.table.items_of[option] {
                for block in &self.table.options_of[item as usize] {
                    self.possible[block.word] &= !block.bits;
                }
            }
        }
    }

    fn count_options(&mut self) {
        let mut options = 0;
        for block in blocks(&self.possible) {
            for option in block {
                options += 1;
                for &item in &self.table.items_of[option] {
                    self.counts[item as usize] += 1;
                }
            }
        }
        self.dropped = RoomyList::for_at_most(options + 1);
        for block in blocks(&self.uncovered) {
            for item in block {
                self.is_stuck |= self.counts[item] == 0;
                self.forced.room[self.forced.length] = item as u32;
                self.forced.length += usize::from(self.counts[item] == 1);
            }
        }
    }

    /// Chooses an option that is possible.
    pub fn take(&mut self, option: usize) {
        let first = self.dropped.length;
        self.cover_items(option);
        self.drop_clashes(option);
        self.lower_counts(first);
    }

    #[inline]
    fn cover_items(&mut self, option: usize) {
        self.chosen.push(option);
        for &item in &self.table.items_of[option] {
            self.counts[item as usize] += NOT_NEEDED;
            flip(&mut self.uncovered, item as usize);
        }
    }

    #[inline]
    fn drop_clashes(&mut self, option: usize) {
        let (dropped, mut length) = (&mut self.dropped.room[..], self.dropped.length);
        let mut drop_from = |possible: &mut u64, block: Block| {
            let bits = *possible & block.bits;
            *possible ^= bits;
            dropped[length] = Block { word: block.word, bits };
            length += usize::from(bits != 0);
        };
        if self.table.is_small() {
            for (possible, block) in self.possible.iter_mut().zip(blocks(self.table.clashes(option))) {
                drop_from(possible, block);
            }
        } else {
            for &item in &self.table.items_of[option] {
                for &block in &self.table.options_of[item as usize] {
                    drop_from(&mut self.possible[block.word], block);
                }
            }
        }
        self.dropped.length = length;
    }

    /// Takes the options of the dropped blocks, from the `first` on, out of the counts.
    #[inline]
    fn lower_counts(&mut self, first: usize) {
        let (items_of, counts) = (&self.table.items_of[..], &mut self.counts[..]);
        let (forced, mut length) = (&mut self.forced.room[..], self.forced.length);
        for &block in &self.dropped.room[first..self.dropped.length] {
            for option in block {
                for &item in &items_of[option] {
                    let left = counts[item as usize] - 1;
                    counts[item as usize] = left;
                    if left == 0 {
                        self.is_stuck = true;
                        if self.table.is_small() {
                            return;
                        }
                    }
                    forced[length] = item;
                    length += usize::from(left == 1);
                }
            }
        }
        self.forced.length = length;
    }

    /// Takes every option that is the last of some item. False if an item is left with none.
    pub fn take_forced(&mut self) -> bool {
        let mut next = 0;
        while next < self.forced.length && !self.is_stuck {
            let item = self.forced.room[next] as usize;
            next += 1;
            if self.counts[item] == 1 {
                let mut option = 0;
                for block in self.options_left(item) {
                    option = if block.bits != 0 { block.least() } else { option };
                }
                self.take(option);
            }
        }
        self.forced.length = 0;
        !self.is_stuck
    }

    /// The first item with the fewest options, if any is still needed. Call it after `take_forced`.
    pub fn scarcest_item(&self) -> Option<usize> {
        // The count is in the high half, and the item in the low.
        let mut best = u64::from(NOT_NEEDED) << 32;
        for block in blocks(&self.uncovered) {
            for item in block {
                best = best.min(u64::from(self.counts[item]) << 32 | item as u64);
            }
            if best >> 32 == 2 {
                break;
            }
        }
        if best >> 32 < u64::from(NOT_NEEDED) {
            Some(best as u32 as usize)
        } else {
            None
        }
    }

    #[inline]
    pub fn options_left(&self, item: usize) -> impl Iterator<Item = Block> + '_ {
        self.table.options_of[item].iter().map(move |block| block.within(&self.possible))
    }

    pub fn mark(&mut self) -> Mark {
        let (sets, counts) = (self.saved_sets.len(), self.saved_counts.len());
        if self.table.is_small() {
            self.saved_sets.extend_from_slice(&self.possible);
            self.saved_sets.extend_from_slice(&self.uncovered);
            self.saved_counts.extend_from_slice(&self.counts);
        }
        Mark { chosen: self.chosen.len(), dropped: self.dropped.length, sets, counts }
    }

    /// Goes back to `mark`, and forgets the later marks.
    pub fn go_back(&mut self, mark: &Mark) {
        if self.chosen.len() == mark.chosen {
            return;
        }
        if self.table.is_small() {
            self.copy_back(mark);
        } else {
            self.undo(mark);
        }
        self.chosen.truncate(mark.chosen);
        self.dropped.length = mark.dropped;
        self.is_stuck = false;
    }

    fn copy_back(&mut self, mark: &Mark) {
        self.saved_sets.truncate(mark.sets + self.possible.len() + self.uncovered.len());
        self.saved_counts.truncate(mark.counts + self.counts.len());
        let (possible, uncovered) = self.saved_sets[mark.sets..].split_at(self.possible.len());
        self.possible.copy_from_slice(possible);
        self.uncovered.copy_from_slice(uncovered);
        self.counts.copy_from_slice(&self.saved_counts[mark.counts..]);
    }

    fn undo(&mut self, mark: &Mark) {
        let (items_of, counts) = (&self.table.items_of[..], &mut self.counts[..]);
        for &block in &self.dropped.room[mark.dropped..self.dropped.length] {
            self.possible[block.word] |= block.bits;
            for option in block {
                items_of[option].iter().for_each(|&item| counts[item as usize] += 1);
            }
        }
        for &option in &self.chosen[mark.chosen..] {
            for &item in &items_of[option] {
                counts[item as usize] -= NOT_NEEDED;
                flip(&mut self.uncovered, item as usize);
            }
        }
    }
}

//! Sets of one size, numbered in the order of their bit masks.

use super::Numbered;

/// The ways to choose some of up to 32 places. A state is a mask with a bit for each chosen place.
///
/// ```
/// use search_core::prelude::*;
///
/// let pairs = Subsets::of(2, 4);
/// assert_eq!(pairs.state_count(), 6);
/// assert_eq!(pairs.number_of(&0b0110), Some(2));
/// assert_eq!(pairs.number_of(&0b0111), None);
/// ```
///
/// # Cost
///
/// A number takes four look-ups, in a table of a few kilobytes for each chosen place.
#[cfg_attr(doc, doc(alias = "combinations"))]
#[derive(Clone)]
pub struct Subsets {
    chosen: usize,
    places: usize,
    /// What each byte of a mask adds to its number, by how many bits the lower bytes have.
    worth: Vec<[[u32; 256]; 4]>,
    /// `count_ones` is slow on the processors that judges compile for.
    ones: [u8; 256],
}

impl Subsets {
    /// The ways to take `chosen` of so many `places`.
    ///
    /// # Panics
    ///
    /// If there are more than 32 places, or fewer than are to be chosen.
    pub fn of(chosen: usize, places: usize) -> Subsets {
        assert!(chosen <= places && places <= 32, "subsets need chosen <= places <= 32");
        let (mut worth, mut ones) = (vec![[[0u32; 256]; 4]; chosen + 1], [0u8; 256]);
        for place in 0..32 {
            let bit = 1 << (place % 8);
            // A byte is worth its highest bit more than the byte without that bit.
            for lower in 0..bit {
                ones[bit + lower] = ones[lower] + 1;
            }
            for (below, rows) in worth.iter_mut().enumerate() {
                let adds: Vec<u32> = (1..=8).map(|nth| binomial(place, below + nth)).collect();
                let row = &mut rows[place / 8];
                for lower in 0..bit {
                    row[bit + lower] = row[lower].wrapping_add(adds[usize::from(ones[lower])]);
                }
            }
        }
        Subsets { chosen, places, worth, ones }
    }
}

fn binomial(all: usize, chosen: usize) -> u32 {
    (0..chosen).fold(1, |ways, taken| ways * all.saturating_sub(taken) as u64 / (taken as u64 + 1)) as u32
}

impl Numbered for Subsets {
    type State = u32;

    fn state_count(&self) -> u64 {
        u64::from(binomial(self.places, self.chosen))
    }

    #[inline]
    fn number_of(&self, mask: &u32) -> Option<usize> {
        let (mut number, mut below) = (0u32, 0);
        for (at, &byte) in mask.to_le_bytes().iter().enumerate() {
            number = number.wrapping_add(self.worth.get(below)?[at][usize::from(byte)]);
            below += usize::from(self.ones[usize::from(byte)]);
        }
        if below == self.chosen && u64::from(*mask) >> self.places == 0 {
            Some(number as usize)
        } else {
            None
        }
    }

    fn state_at(&self, mut number: usize) -> u32 {
        let (mut mask, mut left) = (0, self.chosen);
        for place in (0..self.places).rev() {
            let without = binomial(place, left) as usize;
            if number >= without {
                mask |= 1 << place;
                number -= without;
                left -= 1;
            }
        }
        mask
    }
}

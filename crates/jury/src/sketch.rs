//! Random mazes, with things in them.

use std::ops::RangeInclusive;

use itertools::Itertools;
use rand::Rng;
use rand::seq::IndexedRandom;

use crate::dice::{Dice, Scale};
use crate::grid::{Picture, Place};
use crate::shapes::Shape;
use crate::tape::Choice;

type Sides = RangeInclusive<usize>;

/// A picture in the making. Only the finished one is recorded, so it shrinks cell by cell.
#[must_use]
pub struct Sketch<'a> {
    dice: &'a mut Dice,
    picture: Picture,
    plain: char,
    /// The fewest rows and columns that it may shrink to.
    smallest: (usize, usize),
    is_square: bool,
}

impl Dice {
    /// Starts a picture that is all `plain`. Its sides are [sizes](Dice::size).
    pub fn sketch(&mut self, rows: Sides, columns: Sides, plain: char) -> Sketch<'_> {
        let picture = Picture::from_fn(self.draft_size(&rows), self.draft_size(&columns), |_| plain);
        Sketch { dice: self, picture, plain, smallest: (*rows.start(), *columns.start()), is_square: false }
    }

    /// Starts a picture with as many rows as columns.
    pub fn square(&mut self, side: Sides, plain: char) -> Sketch<'_> {
        let (smallest, side) = ((*side.start(), *side.start()), self.draft_size(&side));
        Sketch {
            dice: self,
            picture: Picture::from_fn(side, side, |_| plain),
            plain,
            smallest,
            is_square: true,
        }
    }
}

impl Sketch<'_> {
    /// Makes it a maze of any [`Shape`].
    pub fn walls(mut self, wall: char) -> Self {
        self.dice.used_shape = true;
        let shape = match self.dice.scale {
            Scale::UpTo(_) => Shape::any(&mut self.dice.random),
            Scale::Largest { shape, .. } => shape,
        };
        let floor = shape.floor(&mut self.dice.random, self.picture.rows, self.picture.columns);
        self.picture = floor.map(|is_open| if is_open { self.plain } else { wall });
        self
    }

    /// Makes it one long corridor, with a text at each end that reads from there inwards.
    pub fn corridor(mut self, wall: char, one_end: &str, other_end: &str) -> Self {
        let floor = Shape::Switchback.floor(&mut self.dice.random, self.picture.rows, self.picture.columns);
        self.picture = floor.map(|is_open| if is_open { self.plain } else { wall });
        for (end, text) in self.far_ends().into_iter().zip([one_end, other_end]) {
            for (place, cell) in floor.region(end).into_iter().zip(text.chars()) {
                self.picture[place] = cell;
            }
        }
        self
    }

    /// Puts `cells` in place of the walls that are nearest to `mark`.
    pub fn beside(mut self, mark: char, wall: char, cells: &str) -> Self {
        let (row, column) = self.picture.find(mark).unwrap_or_default();
        let walls = self.picture.all(wall).sorted_by_key(|at| at.0.abs_diff(row) + at.1.abs_diff(column));
        for (place, cell) in walls.zip(cells.chars()) {
            self.picture[place] = cell;
        }
        self
    }

    /// Turns a `share` of the plain cells into any of `cells`.
    pub fn sprinkle(mut self, cells: &str, share: RangeInclusive<f64>) -> Self {
        let (random, cells) = (&mut self.dice.random, cells.chars().collect_vec());
        let share = random.random_range(share);
        for cell in &mut self.picture.cells {
            if *cell == self.plain && random.random_bool(share) {
                *cell = *cells.choose(random).unwrap_or(cell);
            }
        }
        self
    }

    /// Puts each of `cells` on a number of `times`, as far as plain cells are left.
    pub fn put(mut self, cells: &str, times: RangeInclusive<usize>) -> Self {
        let mut free = self.picture.all(self.plain).collect_vec();
        for cell in cells.chars() {
            let drawn = self.dice.random.random_range(times.clone());
            let times = if self.dice.is_for_timing() { *times.end() } else { drawn };
            for _ in 0..times.min(free.len()) {
                self.picture[free.swap_remove(self.dice.random.random_range(0..free.len()))] = cell;
            }
        }
        self
    }

    /// The picture.
    pub fn finish(self) -> Picture {
        self.mark("")
    }

    /// The picture, with a cell for each of `marks`, so `"MZZ"` has two `Z`. The first two are often far apart.
    pub fn mark(mut self, marks: &'static str) -> Picture {
        let mut far_ends = Vec::new();
        if !marks.is_empty() && (self.dice.is_for_timing() || self.dice.random.random_bool(0.3)) {
            far_ends = self.far_ends();
        }
        let has_enough = |picture: &Picture, mark| picture.all(mark).count() >= marks.matches(mark).count();
        for mark in marks.chars() {
            if has_enough(&self.picture, mark) {
                continue;
            }
            let anywhere = self.picture.pick(&mut self.dice.random, self.plain);
            self.picture[far_ends.pop().unwrap_or(anywhere)] = mark;
        }
        let Sketch { dice, mut picture, plain, smallest, is_square } = self;
        let fits = |picture: &Picture| {
            let is_large_enough = picture.rows >= smallest.0 && picture.columns >= smallest.1;
            let has_marks = marks.chars().all(|mark| has_enough(picture, mark));
            is_large_enough && has_marks && (!is_square || picture.rows == picture.columns)
        };
        match dice.next_or(Choice::Picture { picture: picture.clone(), plain, marks }) {
            Some(Choice::Picture { picture: chosen, .. }) if fits(&chosen) => picture = chosen,
            _ => dice.require(false),
        }
        dice.tape.push(Choice::Picture { picture: picture.clone(), plain, marks });
        picture
    }

    /// Two plain cells at opposite ends of a large region, if there are such.
    fn far_ends(&mut self) -> Vec<Place> {
        let floor = self.picture.map(|cell| cell == self.plain);
        let regions = (0..3).map(|_| floor.region(floor.pick(&mut self.dice.random, true)));
        let one = regions.max_by_key(Vec::len).and_then(|mut region| region.pop());
        let other = one.and_then(|one| floor.region(one).pop());
        one.into_iter().chain(other).dedup().collect()
    }
}

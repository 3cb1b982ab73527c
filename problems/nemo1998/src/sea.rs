//! The sea as a grid of patches. It is cut only along the lines on which a wall or a door ends, so
//! far walls need no large grid.

use search_core::prelude::*;

pub const MOST_LINES: usize = 2048;

/// What lies between two patches.
#[derive(Clone, Copy, PartialEq)]
pub enum Border {
    Water,
    Wall,
    Door,
}

/// A wall or a door from one `[x, y]` to another.
pub struct Stretch {
    pub from: [i32; 2],
    pub to: [i32; 2],
    pub border: Border,
}

/// A patch's row counts the cuts at or before its x, and its column those at or before its y.
pub struct Sea {
    cuts: [Cuts; 2],
    /// For each patch, its borders towards the row before it and towards the column before it.
    borders: Matrix<[Border; 2]>,
}

impl Sea {
    /// `None` if an axis needs more than `MOST_LINES` cuts.
    pub fn new(stretches: &[Stretch]) -> Option<Sea> {
        let cuts = [Cuts::new(stretches, 0)?, Cuts::new(stretches, 1)?];
        let size = Size::new(cuts[0].0.len() + 1, cuts[1].0.len() + 1);
        let mut sea = Sea { cuts, borders: Matrix::filled(size, [Border::Water; 2]) };
        for stretch in stretches {
            let (mut patch, end) = (sea.patch_after(stretch.from), sea.patch_after(stretch.to));
            let (step, side) = if patch.row < end.row { (DOWN, 1) } else { (RIGHT, 0) };
            while patch != end {
                sea.borders[patch][side] = stretch.border;
                patch = patch + step;
            }
        }
        Some(sea)
    }

    pub fn size(&self) -> Size {
        self.borders.size()
    }

    /// What a `step` from `patch` crosses.
    #[inline]
    pub fn border(&self, patch: Cell, step: (isize, isize)) -> Border {
        let later = patch + (step.0.max(0), step.1.max(0));
        self.borders.get(later).map_or(Border::Wall, |borders| borders[usize::from(step.0 == 0)])
    }

    pub fn patch_at(&self, x: f64, y: f64) -> Cell {
        let passed =
            |cuts: &Cuts, at: f64| cuts.0.iter().filter(|&&cut| f64::from(cut) <= at).count() as isize;
        Cell::new(passed(&self.cuts[0], x), passed(&self.cuts[1], y))
    }

    /// If a wall runs through the origin, the way may start on either side of it.
    pub fn patches_at_the_origin(&self) -> Vec<Cell> {
        let patch = self.patch_after([0, 0]);
        vec![patch, patch + UP, patch + LEFT, patch + UP + LEFT]
    }

    /// The ranges of its x and its y.
    pub fn name_of(&self, patch: Cell) -> String {
        let cut =
            |axis: usize, at: isize| self.cuts[axis].0.get(at as usize).map_or(String::new(), i32::to_string);
        let range = |axis: usize, at: isize| format!("{}..{}", cut(axis, at - 1), cut(axis, at));
        format!("x {}, y {}", range(0, patch.row), range(1, patch.column))
    }

    /// With y upwards, and a cell for each border and each corner too.
    pub fn picture(&self, marlin: Cell, nemo: Cell) -> String {
        let size = Size::new(2 * self.size().columns - 1, 2 * self.size().rows - 1);
        board_of(size, |cell| {
            let (x, y) = (cell.column, size.rows as isize - 1 - cell.row);
            let patch = Cell::new(x / 2, y / 2);
            let beyond = patch + DOWN + RIGHT;
            let around = [(patch, DOWN), (patch, RIGHT), (beyond, UP), (beyond, LEFT)];
            match (x % 2, y % 2) {
                (0, 0) if patch == marlin => 'M',
                (0, 0) if patch == nemo => 'N',
                (0, 0) => '.',
                (1, 1) if around.iter().all(|&(patch, step)| self.border(patch, step) == Border::Water) => {
                    '.'
                }
                (1, 1) => '#',
                step => ['.', '#', 'D'][self.border(patch, step) as usize],
            }
        })
    }

    /// The patch that begins where two cuts cross.
    fn patch_after(&self, [x, y]: [i32; 2]) -> Cell {
        let passed = |cuts: &Cuts, at| cuts.find(at).map_or(0, |place| place as isize + 1);
        Cell::new(passed(&self.cuts[0], x), passed(&self.cuts[1], y))
    }
}

/// Where one axis is cut, in order. The origin is among them.
struct Cuts(Vec<i32>);

impl Cuts {
    fn new(stretches: &[Stretch], axis: usize) -> Option<Cuts> {
        let low = stretches.iter().fold(0, |low, stretch| stretch.from[axis].min(low));
        let high = stretches.iter().fold(0, |high, stretch| stretch.to[axis].max(high));
        // Where the stretches are crowded, cut at every whole number. Then no cut has to be searched for.
        if ((high - low) as usize) < MOST_LINES.min(stretches.len()) {
            return Some(Cuts((low..high + 1).collect()));
        }
        let mut cuts = Cuts(vec![0]);
        for stretch in stretches {
            for &end in &[stretch.from[axis], stretch.to[axis]] {
                if let Err(place) = cuts.find(end) {
                    cuts.0.insert(place, end);
                }
            }
            if cuts.0.len() > MOST_LINES {
                return None;
            }
        }
        Some(cuts)
    }

    /// The place of a cut, or else where it belongs.
    fn find(&self, at: i32) -> std::result::Result<usize, usize> {
        let without_gaps = (at - self.0[0]) as usize;
        if self.0.get(without_gaps) == Some(&at) {
            Ok(without_gaps)
        } else {
            self.0.binary_search(&at)
        }
    }
}

//! The grid that the wanted case has read, and the evidence that a search is on that very grid.
//!
//! A program may search a flipped or a shifted copy, under which the input's letters would be wrong. So
//! they are drawn only if each state's cell was looked up in the input's grid, just when the search came to it.

use std::cell::RefCell;

use super::log::{self, Coordinates, Sides};

/// The time of a cell that was found by its letter. It counts for every search.
const ALWAYS: u64 = u64::max_value();

#[derive(Default)]
struct InputGrid {
    sides: Sides,
    /// It grows with each search, and with each state that is kept.
    time: u64,
    /// For each cell, when it was last looked up.
    looked_up: Vec<u64>,
    is_changed: Vec<bool>,
}

impl InputGrid {
    fn number_of(&self, cell: Coordinates) -> Option<usize> {
        let mut number = 0;
        for (&at, &side) in cell.iter().zip(&self.sides) {
            if at as usize >= side {
                return None;
            }
            number = number * side + at as usize;
        }
        Some(number)
    }

    /// Whether `cell` has been looked up since that time, or lies outside.
    fn allows(&self, cell: Coordinates, since: u64) -> bool {
        self.number_of(cell).map_or(true, |number| self.looked_up[number] >= since)
    }
}

thread_local! {
    static GRID: RefCell<InputGrid> = RefCell::default();
}

fn with_grid<T>(action: impl FnOnce(&mut InputGrid) -> T) -> T {
    GRID.with(|grid| action(&mut grid.borrow_mut()))
}

/// Moves the time on, and returns it.
pub fn tick() -> u64 {
    with_grid(|grid| {
        grid.time += 1;
        grid.time
    })
}

/// Whether a grid in the program is the wanted case's, or a copy or a `map` of it. Cells are given by
/// their numbers, row after row.
#[derive(Clone, Copy, Debug, Default)]
pub struct Origin(bool);

impl Origin {
    /// A grid has been read. `texts` gives the bytes of each cell, and is called only if needed.
    pub fn read(sides: Sides, texts: impl FnOnce() -> Vec<Vec<u8>>) -> Origin {
        if !log::begin_grid() {
            return Origin(false);
        }
        let texts = if log::is_drawable(sides) { texts() } else { Vec::new() };
        log::write(&log::event("Grid", &[("sides", &sides), ("texts", &texts)]));
        if texts.is_empty() {
            return Origin(false);
        }
        with_grid(|grid| {
            grid.sides = sides;
            grid.looked_up = vec![0; texts.len()];
            grid.is_changed = vec![false; texts.len()];
        });
        Origin(true)
    }

    #[inline]
    pub fn look_up(self, cell: Option<usize>) {
        self.note(cell, |grid, cell| grid.looked_up[cell] = grid.looked_up[cell].max(grid.time));
    }

    pub fn find(self, cell: usize) {
        self.note(Some(cell), |grid, cell| grid.looked_up[cell] = ALWAYS);
    }

    #[inline]
    pub fn change(self, cell: Option<usize>) {
        self.look_up(cell);
        self.note(cell, |grid, cell| grid.is_changed[cell] = true);
    }

    #[inline]
    fn note(self, cell: Option<usize>, action: impl FnOnce(&mut InputGrid, usize)) {
        if let (true, Some(cell)) = (self.0, cell) {
            with_grid(|grid| action(grid, cell));
        }
    }
}

/// Whether one search is on the input's grid. Programs look a cell up in one of two ways, and the search
/// must keep to one of them throughout.
pub struct Evidence {
    begun: u64,
    /// Each state's cell was looked up by the state before it, to see if the move is allowed.
    looks_ahead: bool,
    /// Each state looked up its own cell, to see if it may go on.
    looks_down: bool,
    /// The cells that the program had changed before the search.
    pub changed: Vec<usize>,
}

impl Evidence {
    pub fn new() -> Evidence {
        let changed =
            with_grid(|grid| (0..grid.is_changed.len()).filter(|&at| grid.is_changed[at]).collect());
        Evidence { begun: tick(), looks_ahead: true, looks_down: true, changed }
    }

    /// A state on `cell` has been reached from one that was reached at that time.
    pub fn note_reached(&mut self, cell: Coordinates, parents_time: u64) {
        self.looks_ahead &= with_grid(|grid| grid.allows(cell, parents_time));
    }

    /// A state on `cell`, which was reached at that time, has moved.
    pub fn note_moved(&mut self, cell: Coordinates, own_time: u64) {
        self.looks_down &= with_grid(|grid| grid.allows(cell, own_time));
    }

    /// `reached` are the cells of all states.
    pub fn is_convincing(&self, reached: &[Coordinates]) -> bool {
        with_grid(|grid| {
            let time_of = |cell| grid.number_of(cell).map_or(0, |number| grid.looked_up[number]);
            let is_new = |time: u64| self.begun <= time && time < ALWAYS;
            let all_new = grid.looked_up.iter().filter(|&&time| is_new(time)).count();
            let looks_only_down = all_new == reached.iter().filter(|&&cell| is_new(time_of(cell))).count();
            // A search that cannot leave its start has only looked beside it.
            let has_looked = reached.iter().any(|&[layer, row, column]| {
                let near = [(0, 0), (-1, 0), (1, 0), (0, -1), (0, 1)];
                let cell = |(down, right)| [layer, row.wrapping_add(down), column.wrapping_add(right)];
                near.iter().any(|&step| time_of(cell(step)) >= self.begun)
            });
            has_looked && (self.looks_ahead || (self.looks_down && looks_only_down && all_new > 0))
        })
    }
}

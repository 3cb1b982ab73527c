//! What cells, floods and links tell the trace.

use std::hash::{Hash, Hasher};

use super::{Cell, Cell3, Flood, Grid, Links, Shape, Size, Size3};
use crate::trace::{self, clues};

impl Hash for Cell {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        clues::looked_up(Size::coordinates(*self), None);
        (self.row, self.column).hash(hasher);
    }
}

impl Hash for Cell3 {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        clues::looked_up(Size3::coordinates(*self), None);
        (self.layer, self.row, self.column).hash(hasher);
    }
}

impl Grid {
    pub(crate) fn open_cells(&self) -> Vec<bool> {
        self.size().cells().map(|cell| self.is_open(cell)).collect()
    }
}

pub fn connects(grid: &Grid, from: Cell, to: Cell) {
    trace::search(grid.size().sides(), |write| {
        write(
            "Connects",
            &[("open", &grid.open_cells()), ("ends", &[Size::coordinates(from), Size::coordinates(to)])],
        )
    });
}

pub fn region(grid: &Grid, start: Cell) {
    trace::search(grid.size().sides(), |write| {
        let reached = Flood::default().region(grid, start).open_cells();
        write(
            "Region",
            &[("open", &grid.open_cells()), ("start", &Size::coordinates(start)), ("reached", &reached)],
        )
    });
}

pub fn link(links: &mut Links, from: Cell, to: Cell) {
    let board = Size::new(links.ringed.size().rows - 2, links.ringed.size().columns - 2);
    trace::search(board.sides(), |write| {
        let open: Vec<bool> = board.cells().map(|cell| links.ringed.is_open(cell + (1, 1))).collect();
        let corners: Vec<_> = links.link(from, to).into_iter().flatten().map(Size::coordinates).collect();
        write(
            "Link",
            &[
                ("open", &open),
                ("ends", &[Size::coordinates(from), Size::coordinates(to)]),
                ("corners", &corners),
            ],
        )
    });
}

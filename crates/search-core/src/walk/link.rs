//! The link itself, traced back through the layers that the search for the fewest segments swept.

use std::collections::BTreeMap;

use super::runs::{crossing, Layer, Meeting, ACROSS};
use super::tile::Tile;
use super::Links;
use crate::grids::{Cell, Grid};

impl Links {
    /// A link with the fewest segments: `from`, each bend, then `to`. A bend outside the board is
    /// one step from its edge. Which of several such links it gives is not promised.
    ///
    /// ```
    /// use search_core::grid::{Cell, Grid, Links, Size};
    ///
    /// // . #
    /// // . .
    /// let mut links = Links::default();
    /// links.set_board(&Grid::from_fn(Size::new(2, 2), |cell| cell != Cell::new(0, 1)));
    /// let link = links.link(Cell::new(0, 0), Cell::new(1, 1)).unwrap();
    /// assert_eq!(link, [Cell::new(0, 0), Cell::new(1, 0), Cell::new(1, 1)]);
    /// ```
    ///
    /// # Panics
    ///
    /// If either cell is off the board, or no board has been set.
    ///
    /// # Cost
    ///
    /// That of [`Links::fewest_segments`], times a logarithm.
    pub fn link(&mut self, from: Cell, to: Cell) -> Option<Vec<Cell>> {
        record!(let _pause = self.record_link(from, to));
        if from == to {
            return Some(vec![from]);
        }
        let mut swept = BTreeMap::<(Layer, usize), Tile>::new();
        let record = |layer, (at, cells)| *swept.entry((layer, at)).or_insert(0) |= cells;
        let Meeting { layers, shared } = self.search(from, to, record)?;
        let trail = Trail { ringed: &self.ringed, swept, ends: [from.moved((1, 1)), to.moved((1, 1))] };
        let meeting = self.ringed.first_cell(shared);
        let mut link = trail.back_from(meeting, layers[0]);
        link.reverse();
        link.extend(trail.back_from(meeting, layers[1]));
        Some(link.iter().map(|corner| corner.moved((-1, -1))).collect())
    }
}

/// What a search left behind, in the coordinates of the board with its ring.
struct Trail<'a> {
    ringed: &'a Grid,
    swept: BTreeMap<(Layer, usize), Tile>,
    ends: [Cell; 2],
}

impl Trail<'_> {
    /// The bends from the run of `layer` that holds `cell` back to that layer's end, then the end.
    fn back_from(&self, mut cell: Cell, mut layer: Layer) -> Vec<Cell> {
        let mut corners = Vec::new();
        while layer.segments > 1 {
            let (down, right) = if layer.axis == ACROSS { (0, 1) } else { (1, 0) };
            layer = Layer { end: layer.end, axis: crossing(layer.axis), segments: layer.segments - 1 };
            let mut run = self.ray(cell, (down, right)).chain(self.ray(cell, (-down, -right)));
            cell =
                run.find(|&cell| self.was_swept(layer, cell)).expect("a run crosses the one that led to it");
            corners.push(cell);
        }
        corners.push(self.ends[layer.end]);
        corners
    }

    fn ray(&self, from: Cell, step: (isize, isize)) -> impl Iterator<Item = Cell> + '_ {
        let cells = std::iter::successors(Some(from), move |cell| Some(cell.moved(step)));
        cells.take_while(move |cell| self.ringed.is_open(*cell) || self.ends.contains(cell))
    }

    fn was_swept(&self, layer: Layer, cell: Cell) -> bool {
        let (at, bit) = self.ringed.locate(cell);
        self.swept.get(&(layer, at)).map_or(false, |cells| cells & bit != 0)
    }
}

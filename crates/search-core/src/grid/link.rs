//! The link itself, traced back through the layers that the search for the fewest segments swept.

use std::collections::HashMap;

use super::segments::{Layer, Links, ACROSS};
use super::tile::Tile;
use super::Cell;

impl Links {
    /// A link with the fewest segments: `from`, each bend, then `to`. A bend outside the board is
    /// one step from its edge. The cost is that of [`Links::fewest_segments`].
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
    /// If either cell is off the board.
    pub fn link(&mut self, from: Cell, to: Cell) -> Option<Vec<Cell>> {
        if from == to {
            return Some(vec![from]);
        }
        let mut swept = HashMap::<(Layer, usize), Tile>::new();
        let mut record = |layer, (at, cells)| *swept.entry((layer, at)).or_insert(0) |= cells;
        let (layers, shared) = self.search(from, to, &mut record)?;
        let was_swept = |layer: Layer, cell: Cell| {
            let (at, bit) = self.ringed.locate(cell);
            swept.get(&(layer, at)).map_or(false, |cells| cells & bit != 0)
        };
        let meeting = self.ringed.first_cell(shared);
        let [mut link, onwards] = [
            self.trace(meeting, layers[0], from, &was_swept),
            self.trace(meeting, layers[1], to, &was_swept),
        ];
        link.reverse();
        link.extend(onwards);
        Some(link)
    }

    /// The bends from the run of `layer` that holds `cell` back to `end`, then `end`.
    fn trace(
        &self,
        mut cell: Cell,
        mut layer: Layer,
        end: Cell,
        was_swept: &dyn Fn(Layer, Cell) -> bool,
    ) -> Vec<Cell> {
        let mut bends = Vec::new();
        while layer.segments > 1 {
            let (down, right) = if layer.axis == ACROSS { (0, 1) } else { (1, 0) };
            let ray = |sign: isize| {
                let cells =
                    (0..).map(move |steps| cell.moved((steps * sign * down, steps * sign * right)));
                cells.take_while(|&cell| self.ringed.is_open(cell))
            };
            layer = Layer { end: layer.end, axis: 1 - layer.axis, segments: layer.segments - 1 };
            let crossing = ray(1).chain(ray(-1)).find(|&cell| was_swept(layer, cell));
            cell = crossing.expect("a run crosses the one that it was reached from");
            bends.push(cell.moved((-1, -1)));
        }
        bends.push(end);
        bends
    }
}

//! Graphs, as a list of edges.

use std::ops::RangeInclusive;

use super::{Input, Line, Result};
use crate::graph::Graph;

impl Input {
    /// A [`Graph`] of `count` one-way edges, one on each line. A line starts with two of the `nodes`,
    /// and `value` reads the rest of it.
    ///
    /// ```
    /// use search_core::prelude::*;
    ///
    /// let mut input = Input::new(&b"1 2 30\n1 3 40\n"[..]);
    /// let roads = input.edges(1..=3, 2, |line| line.read("a length", 0..=100)).unwrap();
    /// assert_eq!(roads.from(1), [(2, 30), (3, 40)]);
    /// ```
    ///
    /// # Cost
    ///
    /// O(nodes + edges).
    pub fn edges<E: Copy>(
        &mut self,
        nodes: RangeInclusive<usize>,
        count: usize,
        mut value: impl FnMut(&mut Line) -> Result<E>,
    ) -> Result<Graph<E>> {
        let mut edges = Vec::new();
        for _ in 0..count {
            let mut line = self.line()?;
            let from = line.read("the start of an edge", nodes.clone())?;
            let to = line.read("the end of an edge", nodes.clone())?;
            edges.push((from, to, value(&mut line)?));
        }
        Ok(Graph::new(*nodes.start()..*nodes.end() + 1, &edges))
    }
}

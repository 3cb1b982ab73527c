//! Graphs, as a list of edges.

use std::ops::{Bound, RangeBounds};

use super::{Input, Line, Result};
use crate::graph::Graph;

impl Input {
    /// A [`Graph`] of `count` one-way edges, one on each line. A line starts with two of the `nodes`,
    /// which are a range such as `1..=n` or `0..n`, and `value` reads the rest of it. For two-way roads, add
    /// [`Graph::both_ways`].
    ///
    /// ```
    /// use search_core::prelude::*;
    ///
    /// let mut input = Input::new(&b"1 2 30\n1 3 40\n"[..]);
    /// let roads = input.edges(1..=3, 2, |line| line.read("a length", 0..=100)).unwrap();
    /// assert_eq!(roads.from(1), [(2, 30), (3, 40)]);
    /// ```
    ///
    /// # Panics
    ///
    /// If `nodes` has no end.
    ///
    /// # Cost
    ///
    /// O(nodes + edges).
    pub fn edges<E: Copy>(
        &mut self,
        nodes: impl RangeBounds<usize>,
        count: usize,
        mut value: impl FnMut(&mut Line) -> Result<E>,
    ) -> Result<Graph<E>> {
        let first = match nodes.start_bound() {
            Bound::Included(&first) => first,
            Bound::Excluded(&before) => before + 1,
            Bound::Unbounded => 0,
        };
        let nodes = match nodes.end_bound() {
            Bound::Included(&last) => first..last + 1,
            Bound::Excluded(&end) => first..end,
            Bound::Unbounded => panic!("the nodes of a graph need an end"),
        };
        let mut edges = Vec::new();
        for _ in 0..count {
            let mut line = self.line()?;
            let from = line.read("the start of an edge", nodes.clone())?;
            let to = line.read("the end of an edge", nodes.clone())?;
            edges.push((from, to, value(&mut line)?));
        }
        Ok(Graph::new(nodes, &edges))
    }
}

//! Graphs given as a list of edges. [`Input::edges`](crate::io::Input::edges) reads one.

use std::ops::Range;

/// Numbered nodes, and one-way edges that each carry an `E`: a length, a pair, or `()`.
///
/// ```
/// use search_core::prelude::*;
///
/// let roads = Graph::new(1..4, &[(1, 2, 5), (2, 3, 5), (1, 3, 20)]);
/// assert_eq!(roads.from(1), [(2, 5), (3, 20)]);
/// let search = cheapest(roads.nodes(), 1, |&city, next| next.extend(roads.from(city).iter().copied()));
/// assert_eq!(search.to(3), Some(10));
/// assert_eq!(roads.reversed().from(3), [(1, 20), (2, 5)]);
/// ```
///
/// # Panics
///
/// At a node that is not one of its own.
///
/// # Cost
///
/// To make one takes O(nodes + edges). The edges of a node lie side by side.
#[derive(Clone, Debug)]
#[cfg_attr(doc, doc(alias = "adjacency"))]
pub struct Graph<E> {
    nodes: Range<usize>,
    /// For each node, where its edges begin. One more says where those of the last node end.
    begins: Vec<usize>,
    edges: Vec<(usize, E)>,
}

impl<E: Copy> Graph<E> {
    /// The graph of these `(from, to, value)`.
    pub fn new(nodes: Range<usize>, edges: &[(usize, usize, E)]) -> Self {
        Graph::sorted(nodes, edges.iter().copied())
    }

    /// Its nodes, which are a [space](crate::space).
    pub fn nodes(&self) -> Range<usize> {
        self.nodes.clone()
    }

    /// Where each edge from `node` leads, with its value, in the order in which they were given.
    #[inline]
    pub fn from(&self, node: usize) -> &[(usize, E)] {
        assert!(self.nodes.contains(&node), "{}", NO_SUCH_NODE);
        let at = node - self.nodes.start;
        &self.edges[self.begins[at]..self.begins[at + 1]]
    }

    /// The graph with every edge turned round.
    pub fn reversed(&self) -> Self {
        let turned = |from| self.from(from).iter().map(move |&(to, value)| (to, from, value));
        Graph::sorted(self.nodes(), self.nodes().flat_map(turned))
    }

    /// The graph in which every edge also leads back. A node's own edges come first, and a loop comes twice.
    ///
    /// ```
    /// use search_core::prelude::*;
    ///
    /// let roads = Graph::new(0..3, &[(0, 1, 5), (1, 2, 7)]).both_ways();
    /// assert_eq!(roads.from(1), [(2, 7), (0, 5)]);
    /// ```
    pub fn both_ways(&self) -> Self {
        let leaving = |from| self.from(from).iter().map(move |&(to, value)| (from, to, value));
        let there = self.nodes().flat_map(leaving);
        Graph::sorted(self.nodes(), there.clone().chain(there.map(|(from, to, value)| (to, from, value))))
    }

    /// Counts the edges of each node, and then puts each edge in its place.
    fn sorted(nodes: Range<usize>, edges: impl Iterator<Item = (usize, usize, E)> + Clone) -> Self {
        let mut begins = vec![0; nodes.len() + 2];
        edges.clone().for_each(|(from, to, _)| {
            assert!(nodes.contains(&from) && nodes.contains(&to), "{}", NO_SUCH_NODE);
            begins[from - nodes.start + 2] += 1;
        });
        for at in 1..begins.len() {
            begins[at] += begins[at - 1];
        }
        let count = begins[begins.len() - 1];
        let mut sorted = edges.clone().next().map_or(Vec::new(), |(_, to, value)| vec![(to, value); count]);
        // Each entry moves on as it is filled, and so ends where the next node begins.
        edges.for_each(|(from, to, value)| {
            let free = &mut begins[from - nodes.start + 1];
            sorted[*free] = (to, value);
            *free += 1;
        });
        Graph { nodes, begins, edges: sorted }
    }
}

const NO_SUCH_NODE: &str = "the graph has no such node";

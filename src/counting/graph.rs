//! A problem as a graph, in which every kind of tour is a cycle through all the vertices.
//!
//! An open tour becomes a cycle by way of a *hub* off the board, joined to its two ends. The hub
//! is entered by *gates*. Two gates that take one edge each keep the ends apart, when they must
//! differ in colour or one of them is the start. Otherwise one gate takes both edges.

use super::problem::{Problem, light_surplus};
use crate::board::{Size, Square};
use crate::knight::moves::neighbours;
use crate::sort::sort_by_numbers;

/// The free squares in the order of [`Graph::places`], and then the gates.
pub type Vertex = usize;
pub type Edge = [Vertex; 2];

#[derive(Clone, Debug)]
pub struct Graph {
    /// The board cropped to its free squares, and stood upright: `cols` is its shorter side.
    pub size: Size,
    /// Where the free squares are on that upright board, in its reading order.
    pub places: Vec<Square>,
    /// Where the same squares are on the problem's board.
    pub squares: Vec<Square>,
    pub gates: usize,
    /// In order, each with its lesser vertex first.
    pub edges: Vec<Edge>,
}

impl Graph {
    pub fn new(problem: &Problem, free: &[Square]) -> Self {
        let (size, upright) = stand_upright(free);
        let (places, squares): (Vec<_>, Vec<_>) = upright.into_iter().unzip();
        let gates = gate_neighbours(problem, &squares);
        let mut graph = Self { size, places, squares, gates: gates.len(), edges: Vec::new() };
        for (from, &place) in graph.places.iter().enumerate() {
            for to in neighbours(size, place).filter(|&to| to > place) {
                graph.edges.extend(graph.vertex_at(to).map(|to| [from, to]));
            }
        }
        for (gate, ends) in (graph.places.len()..).zip(gates) {
            graph.edges.extend(ends.into_iter().map(|end| [end, gate]));
        }
        sort_by_numbers(&mut graph.edges, |edge| edge.map(|end| end as u32));
        graph
    }

    pub fn vertices(&self) -> usize {
        self.places.len() + self.gates
    }

    pub fn vertex_at(&self, place: Square) -> Option<Vertex> {
        self.places.binary_search(&place).ok()
    }

    pub fn is_gate(&self, vertex: Vertex) -> bool {
        vertex >= self.places.len()
    }

    /// How many of its edges a tour uses.
    pub fn need(&self, vertex: Vertex) -> u8 {
        if self.is_gate(vertex) && self.gates == 2 { 1 } else { 2 }
    }

    /// For each vertex, the far ends of those of `edges` that meet it.
    pub fn adjacency(&self, edges: &[Edge]) -> Vec<Vec<Vertex>> {
        let mut adjacency = vec![Vec::new(); self.vertices()];
        for &[a, b] in edges {
            adjacency[a].push(b);
            adjacency[b].push(a);
        }
        adjacency
    }

    /// Whether some vertex has too few edges for any tour.
    pub fn has_stranded_vertex(&self) -> bool {
        let adjacency = self.adjacency(&self.edges);
        (0..self.vertices()).any(|vertex| adjacency[vertex].len() < self.need(vertex).into())
    }
}

/// The upright board, and each free square's place on it, in order of place.
fn stand_upright(free: &[Square]) -> (Size, Vec<(Square, Square)>) {
    let span = |along: fn(&Square) -> u32| {
        let least = free.iter().map(along).min().unwrap_or(0);
        (least, free.iter().map(along).max().unwrap_or(0) - least + 1)
    };
    let ((top, rows), (left, cols)) = (span(|square| square.row), span(|square| square.col));
    let place = |square: Square| {
        let (row, col) = (square.row - top, square.col - left);
        if cols > rows { Square::new(col, row) } else { Square::new(row, col) }
    };
    let mut upright: Vec<_> = free.iter().map(|&square| (place(square), square)).collect();
    sort_by_numbers(&mut upright, |&(place, _)| place.into());
    (Size::new(rows.max(cols), rows.min(cols)), upright)
}

/// For each gate, the squares on which that end of the tour may lie.
fn gate_neighbours(problem: &Problem, squares: &[Square]) -> Vec<Vec<Vertex>> {
    let those = |wanted: &dyn Fn(Square) -> bool| {
        (0..squares.len()).filter(|&vertex| wanted(squares[vertex])).collect()
    };
    match (problem.start, light_surplus(squares)) {
        _ if problem.closed => vec![],
        (None, 0) => vec![those(&|end| end.is_light()), those(&|end| !end.is_light())],
        (None, surplus) => vec![those(&|end| end.is_light() == (surplus > 0))],
        (Some(start), surplus) => {
            let ends_light = start.is_light() == (surplus != 0);
            let may_end = |end: Square| end != start && end.is_light() == ends_light;
            vec![those(&|end| end == start), those(&may_end)]
        }
    }
}

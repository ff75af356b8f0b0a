//! Which nodes a cover connects, as a union-find forest.

use super::cover::{Cover, Edge, Node};

pub struct Pieces {
    parents: Vec<Node>,
    /// Right only for a node that stands for its piece.
    sizes: Vec<usize>,
}

impl Pieces {
    pub fn of(cover: &Cover) -> Self {
        let nodes = cover.nodes();
        let mut pieces = Self { parents: (0..nodes).collect(), sizes: vec![1; nodes] };
        cover.edges().iter().filter(|edge| edge.chosen).for_each(|edge| pieces.join(edge.ends));
        pieces
    }

    /// The node that stands for a node's piece.
    pub fn find(&mut self, mut node: Node) -> Node {
        while self.parents[node] != node {
            self.parents[node] = self.parents[self.parents[node]];
            node = self.parents[node];
        }
        node
    }

    pub fn join(&mut self, ends: [Node; 2]) {
        let [a, b] = ends.map(|node| self.find(node));
        if a != b {
            let (small, large) = if self.sizes[a] < self.sizes[b] { (a, b) } else { (b, a) };
            self.parents[small] = large;
            self.sizes[large] += self.sizes[small];
        }
    }

    /// Whether an edge could be chosen to connect two pieces.
    pub fn is_bridge(&mut self, edge: Edge) -> bool {
        !edge.fixed && self.find(edge.ends[0]) != self.find(edge.ends[1])
    }

    /// The nodes that stand for the pieces.
    pub fn all(&self) -> Vec<Node> {
        (0..self.parents.len()).filter(|&node| self.parents[node] == node).collect()
    }
}

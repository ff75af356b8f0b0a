//! The steps of a sweep, worked out before any counting.

use super::pairing::{SLOTS, Slot};
use super::step::{Degrees, Exit, Seat, Step};
use crate::counting::graph::{Edge, Graph, Vertex};
use std::ops::RangeInclusive;

const HUB_SLOT: Slot = 0;

/// What a sweep asks of a vertex.
#[derive(Clone, Debug)]
pub struct Role {
    /// The degrees with which it may end.
    pub degrees: RangeInclusive<u8>,
    /// Whether it has edges outside this sweep, so that a path may end on it for good.
    pub shared: bool,
}

#[derive(Clone, Debug)]
pub struct Plan {
    pub steps: Vec<Step>,
    /// For each step, the vertices that hold a slot after it.
    pub frontiers: Vec<Vec<Seat>>,
}

impl Plan {
    /// Sweeps the whole graph in reading order. `None` if the frontier is too wide for a state.
    pub fn whole(graph: &Graph) -> Option<Self> {
        let order: Vec<_> = (0..graph.places.len()).collect();
        let role =
            |vertex| Role { degrees: graph.need(vertex)..=graph.need(vertex), shared: false };
        let mut plan = Self::new(graph, &graph.edges, &order, &role)?;
        for (swept, (step, frontier)) in (1..).zip(plan.steps.iter_mut().zip(&plan.frontiers)) {
            let fill = |all: Degrees, at: &Seat| all.raised(at.degree_slot, graph.need(at.vertex));
            let all_reached = swept + frontier.len() == graph.vertices();
            step.complete = all_reached.then(|| frontier.iter().fold(Degrees::default(), fill));
        }
        Some(plan)
    }

    /// Decides `edges` by visiting the vertices in `order`, and closes no cycle.
    pub fn new(
        graph: &Graph,
        edges: &[Edge],
        order: &[Vertex],
        role: &dyn Fn(Vertex) -> Role,
    ) -> Option<Self> {
        let mut undecided = graph.adjacency(edges);
        let mut frontier = Vec::new();
        let mut plan = Self { steps: Vec::new(), frontiers: Vec::new() };
        for &vertex in order {
            let own = seat(graph, &mut frontier, vertex)?;
            let mut exits = Vec::new();
            for to in std::mem::take(&mut undecided[vertex]) {
                undecided[to].retain(|&other| other != vertex);
                let (least, most) = role(to).degrees.into_inner();
                let allowed = least.saturating_sub(undecided[to].len().min(2) as u8)..=most;
                exits.push(Exit { to: seat(graph, &mut frontier, to)?, allowed });
            }
            let Role { degrees, shared } = role(vertex);
            frontier.retain(|seat| shared || seat.vertex != vertex);
            plan.steps.push(Step::new(own, degrees, exits));
            plan.frontiers.push(frontier.clone());
        }
        Some(plan)
    }
}

/// Finds a vertex on the frontier, or gives it the first free slot there.
fn seat(graph: &Graph, frontier: &mut Vec<Seat>, vertex: Vertex) -> Option<Seat> {
    if let Some(&seat) = frontier.iter().find(|seat| seat.vertex == vertex) {
        return Some(seat);
    }
    let seat = if graph.is_gate(vertex) {
        let degree_slot = (SLOTS + vertex - graph.places.len()) as Slot;
        Seat { vertex, degree_slot, path_slot: HUB_SLOT }
    } else {
        let is_free = |slot: &Slot| frontier.iter().all(|seat| seat.path_slot != *slot);
        let slot = (HUB_SLOT + Slot::from(graph.gates > 0)..SLOTS as Slot).find(is_free)?;
        Seat { vertex, degree_slot: slot, path_slot: slot }
    };
    frontier.push(seat);
    Some(seat)
}

//! Finding a cycle by its number within a branch.

use super::cut::{Cut, SIDES, Side};
use super::join::{Joiner, Ranked};
use super::rank::form_one_cycle;
use super::tree::{Tree, path_ends};
use crate::counting::budget::Budget;
use crate::counting::error::{CountError, Result};
use crate::counting::frontier::{Degrees, Pairing, Plan, Sweep};
use crate::counting::graph::Edge;
use std::ops::ControlFlow;

/// The edges of cycle number `index` in a branch, or `None` if the branch has too few.
pub fn select(
    cut: &Cut,
    branch: &[u8],
    mut index: u128,
    budget: Budget,
) -> Result<Option<Vec<Edge>>> {
    let mut found = None;
    Tree::new(cut, branch, budget)?.visit(branch, &mut |leaf, cycles| {
        if index < cycles {
            found = Some(leaf.to_vec());
            return ControlFlow::Break(());
        }
        index -= cycles;
        ControlFlow::Continue(())
    })?;
    let Some(leaf) = found else { return Ok(None) };
    let family = cut.symmetries.family(&leaf);
    let members = family.len() as u128;
    let symmetry = family[(index % members) as usize];
    let cycle = select_in_leaf(cut, &leaf, index / members, budget)?;
    Ok(Some(cycle.into_iter().map(|edge| symmetry.edge(edge)).collect()))
}

/// Cycles go in order of top pairing, then bottom pairing, then bottom half, then top half.
fn select_in_leaf(cut: &Cut, leaf: &[u8], mut index: u128, budget: Budget) -> Result<Vec<Edge>> {
    let [top, bottom] = SIDES.map(|side| Replay::new(cut, side, leaf, budget));
    let (top, bottom) = (top?, bottom?);
    let joiner = Joiner::default();

    let mut candidates = &top.ranked[..];
    while candidates.len() > 1 {
        let (earlier, later) = candidates.split_at(candidates.len() / 2);
        let cycles = joiner.join(top.ends, earlier, &bottom.ranked);
        (candidates, index) =
            if index < cycles { (earlier, index) } else { (later, index - cycles) };
    }
    let (top_rank, top_ways) = candidates[0];
    let mut edges = top.trace(top_rank, index % u128::from(top_ways), budget)?;
    index /= u128::from(top_ways);

    for &(rank, ways) in &bottom.ranked {
        if form_one_cycle(top.ends, top_rank, rank) {
            if index < ways.into() {
                edges.extend(bottom.trace(rank, index, budget)?);
                return Ok(edges);
            }
            index -= u128::from(ways);
        }
    }
    unreachable!("the join counted these same pairs")
}

/// One half, swept again for a single leaf.
struct Replay {
    plan: Plan,
    ends: usize,
    /// In order of rank.
    ranked: Vec<Ranked>,
    pairings: Vec<(u32, Pairing)>,
}

impl Replay {
    fn new(cut: &Cut, side: Side, leaf: &[u8], budget: Budget) -> Result<Self> {
        let plan = cut.plan(side, leaf);
        let slots: Vec<_> = cut.shared.iter().map(|&vertex| plan.final_slot(vertex)).collect();
        let ends = path_ends(&slots, leaf);
        let (mut ranked, mut pairings) = (Vec::new(), Vec::new());
        for ((_, pairing), ways) in Sweep::new(&plan).finish(budget, &mut |_| {})?.states() {
            let ways = u64::try_from(ways).map_err(|_| CountError::Overflow)?;
            ranked.push((ends.rank(pairing), ways));
            pairings.push((ends.rank(pairing), pairing));
        }
        ranked.sort_unstable_by_key(|&(rank, _)| rank);
        Ok(Self { plan, ends: ends.count(), ranked, pairings })
    }

    /// The edges of half number `index` among those whose pairing has this rank.
    fn trace(&self, rank: u32, index: u128, budget: Budget) -> Result<Vec<Edge>> {
        let found = self.pairings.iter().find(|(other, _)| *other == rank);
        let state = (Degrees::default(), found.expect("the rank is one of this half's").1);
        Sweep::new(&self.plan).trace(self.plan.steps.len(), state, index.into(), budget)
    }
}

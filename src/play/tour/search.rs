//! Finishes a tour from any position. It finds a [`Cover`], splices its loops into its path, and
//! backtracks only over the loops that resist. A search move by move would meet a flaw in a far
//! corner only after trying every way to get there.

use super::cover::{Cover, EdgeId, Node};
use super::pieces::Pieces;
use crate::board::{Size, Square};
use crate::knight::moves::neighbours;
use crate::play::budget::{Budget, Completion, Spent};

/// The work of putting one edge in the graph, and of trying to splice at one.
const EDGE_WORK: usize = 8;
const SPLICE_WORK: usize = 16;

/// The dead ends allowed before the first restart. Each restart allows half as many again.
const FIRST_PATIENCE: u32 = 16;

/// A path from `knight` through all the other `free` squares, to one that `can_end` it.
pub fn ride_through(
    size: Size,
    free: &[bool],
    knight: Square,
    can_end: impl Fn(Square) -> bool,
    budget: &mut Budget,
) -> Completion<Square> {
    let squares: Vec<Square> = size.squares().filter(|&at| free[size.index(at)]).collect();
    let mut nodes = vec![None; free.len()];
    squares.iter().enumerate().for_each(|(node, &at)| nodes[size.index(at)] = Some(node));
    // One more node comes after the last square, so that the path has two known ends.
    let (first, finish) = (squares.partition_point(|&at| at < knight), squares.len());
    let mut pairs = Vec::new();
    for (node, &square) in squares.iter().enumerate() {
        let later = neighbours(size, square).filter(|&to| to > square);
        pairs.extend(later.filter_map(|to| Some([node, nodes[size.index(to)]?])));
    }
    pairs.extend((0..finish).filter(|&node| can_end(squares[node])).map(|node| [node, finish]));
    budget.spend(free.len() + pairs.len() * EDGE_WORK)?;

    let needs = (0..=finish).map(|node| if node == first || node == finish { 1 } else { 2 });
    let mut cover = Cover::new(needs.collect(), pairs);
    if !connect(&mut cover, budget)? {
        return Ok(None);
    }
    let onward = |&(before, node): &(Node, Node)| {
        cover.chosen_at(node).find(|&(_, next)| next != before).map(|(_, next)| (node, next))
    };
    let path = std::iter::successors(Some((first, first)), onward).skip(1);
    Ok(Some(path.filter_map(|(_, node)| squares.get(node).copied()).collect()))
}

/// Makes the cover a single path, or proves that it can't be.
fn connect(cover: &mut Cover, budget: &mut Budget) -> Result<bool, Spent> {
    // Each bridge is fixed in the cover first, and then out of it.
    let mut decisions: Vec<(EdgeId, bool)> = Vec::new();
    // How often fixing each edge has led straight to a dead end.
    let mut blame = vec![0; cover.edges.len()];
    let (mut dead_ends, mut patience) = (0, FIRST_PATIENCE);
    let mut alive = cover.repair(budget)?;
    loop {
        if alive {
            let Some(bridges) = fewest_bridges(cover, &blame, budget)? else { return Ok(true) };
            if let Some(&bridge) = bridges.iter().max_by_key(|&&edge| blame[edge]) {
                decisions.push((bridge, true));
                alive = cover.fix(bridge, true) && cover.repair(budget)?;
                continue;
            }
        }
        if let Some(&(edge, _)) = decisions.last() {
            blame[edge] += 1;
        }
        while let Some((edge, _)) = decisions.pop_if(|(_, chosen)| !*chosen) {
            cover.edges[edge].fixed = false;
        }
        let Some((edge, _)) = decisions.pop() else { return Ok(false) };
        // With no decision above it, the edge is ruled out for good.
        if !decisions.is_empty() {
            decisions.push((edge, false));
            dead_ends += 1;
        }
        cover.fix(edge, false);
        if dead_ends > patience {
            (dead_ends, patience) = (0, patience + patience / 2);
            decisions.drain(..).for_each(|(edge, _)| cover.edges[edge].fixed = false);
        }
        alive = cover.repair(budget)?;
    }
}

/// Splices what it can. If several pieces remain, it gives the bridges out of the one that has
/// the fewest for the trouble that they have caused. A tour must use one of them.
fn fewest_bridges(
    cover: &mut Cover,
    blame: &[u32],
    budget: &mut Budget,
) -> Result<Option<Vec<EdgeId>>, Spent> {
    budget.spend(cover.edges.len() + 2 * cover.nodes() + 50)?;
    let mut pieces = Pieces::of(cover);
    let mut bridges: Vec<EdgeId> = (0..cover.edges.len()).collect();
    bridges.retain(|&edge| pieces.is_bridge(cover.edges[edge]));
    for &edge in &bridges {
        if pieces.is_bridge(cover.edges[edge]) {
            budget.spend(SPLICE_WORK)?;
            if cover.splice(edge) {
                pieces.join(cover.edges[edge].ends);
            }
        }
    }
    bridges.retain(|&edge| pieces.is_bridge(cover.edges[edge]));
    let all = pieces.all();
    if all.len() == 1 {
        return Ok(None);
    }
    let mut tallies = vec![(0u64, 1u64); cover.nodes()];
    for &edge in &bridges {
        for node in cover.edges[edge].ends {
            let (count, blamed) = &mut tallies[pieces.find(node)];
            (*count, *blamed) = (*count + 1, *blamed + u64::from(blame[edge]));
        }
    }
    let tightest = all.into_iter().min_by_key(|&piece| (tallies[piece].0 << 20) / tallies[piece].1);
    bridges.retain(|&edge| {
        cover.edges[edge].ends.iter().any(|&end| Some(pieces.find(end)) == tightest)
    });
    Ok(Some(bridges))
}

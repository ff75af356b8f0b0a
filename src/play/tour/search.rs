//! Finishes a tour from any position. It finds a [`Cover`], splices its loops into its path, and
//! backtracks only over the loops that resist. A search move by move would meet a flaw in a far
//! corner only after trying every way to get there.

use super::cover::{Cover, EdgeId, Node};
use super::pieces::Pieces;
use crate::board::{Size, Square};
use crate::knight::moves::neighbours;
use crate::play::budget::{Budget, Completion, Spent};
use crate::play::patience::Patience;

/// The work of putting one edge in the graph, and of trying to splice at one.
const EDGE_WORK: usize = 8;
const SPLICE_WORK: usize = 16;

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
    // A bridge is an edge between two pieces. Each is fixed in the cover first, and then out of it.
    let mut decisions: Vec<(EdgeId, bool)> = Vec::new();
    // How often fixing each edge has led straight to a dead end.
    let mut blame = vec![0; cover.edges().len()];
    let mut patience = Patience::new(FIRST_PATIENCE);
    let mut alive = cover.repair(budget)?;
    loop {
        if alive {
            let (pieces, bridges) = splice_loops(cover, budget)?;
            if pieces.all().len() == 1 {
                return Ok(true);
            }
            if let Some(bridge) = hardest_bridge(cover, pieces, &bridges, &blame) {
                decisions.push((bridge, true));
                alive = cover.fix(bridge, true) && cover.repair(budget)?;
                continue;
            }
        }
        if let Some(&(edge, _)) = decisions.last() {
            blame[edge] += 1;
        }
        while let Some((edge, _)) = decisions.pop_if(|(_, chosen)| !*chosen) {
            cover.release(edge);
        }
        let Some((edge, _)) = decisions.pop() else { return Ok(false) };
        cover.fix(edge, false);
        // With no decision before it, the edge is ruled out for good.
        if !decisions.is_empty() {
            decisions.push((edge, false));
            if patience.runs_out() {
                decisions.drain(..).for_each(|(edge, _)| cover.release(edge));
            }
        }
        alive = cover.repair(budget)?;
    }
}

/// Splices every loop that it can, and returns the pieces that remain with their bridges.
fn splice_loops(cover: &mut Cover, budget: &mut Budget) -> Result<(Pieces, Vec<EdgeId>), Spent> {
    budget.spend(2 * (cover.edges().len() + cover.nodes()) + 100)?;
    let mut pieces = Pieces::of(cover);
    let mut bridges = Vec::new();
    for id in 0..cover.edges().len() {
        let edge = cover.edges()[id];
        if pieces.is_bridge(edge) {
            budget.spend(SPLICE_WORK)?;
            if cover.splice(id) { pieces.join(edge.ends) } else { bridges.push(id) }
        }
    }
    bridges.retain(|&id| pieces.is_bridge(cover.edges()[id]));
    Ok((pieces, bridges))
}

/// The bridge to decide on next. It leaves the piece with the fewest bridges for their blame. There
/// is none if some piece has no way out, and then there is no tour.
fn hardest_bridge(
    cover: &Cover,
    mut pieces: Pieces,
    bridges: &[EdgeId],
    blame: &[u64],
) -> Option<EdgeId> {
    let all = pieces.all();
    let mut sides = |edge: EdgeId| cover.edges()[edge].ends.map(|node| pieces.find(node));
    let (mut exits, mut blamed) = (vec![0u64; cover.nodes()], vec![1; cover.nodes()]);
    for &edge in bridges {
        for piece in sides(edge) {
            exits[piece] += 1;
            blamed[piece] += blame[edge];
        }
    }
    let hardest = all.into_iter().min_by_key(|&piece| (exits[piece] << 32) / blamed[piece])?;
    let leaving = bridges.iter().copied().filter(|&edge| sides(edge).contains(&hardest));
    leaving.max_by_key(|&edge| blame[edge])
}

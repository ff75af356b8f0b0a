//! Boards of three or four lines, where even the best order can need billions of placements.
//! There a branch can be judged, and measured, without going through it.

use super::bitboard::{Bitboard, Position, each};
use super::path_count::count_paths;
use std::collections::HashMap;

pub(super) const MAX_WIDTH: u32 = 4;

/// What is known so far about the positions of a narrow board.
#[derive(Clone, Debug, Default)]
pub(super) struct Narrow {
    has_tour: HashMap<Position, bool>,
    sizes: HashMap<Position, u64>,
}

impl Narrow {
    pub fn has_tour(&mut self, board: &Bitboard, position: Position) -> bool {
        if position.free == 0 {
            return true;
        }
        if board.is_doomed(position) {
            return false;
        }
        if let Some(&known) = self.has_tour.get(&position) {
            return known;
        }
        let found = board.reachable(position) == position
            && each(board.exits(position)).any(|to| self.has_tour(board, position.after(to)));
        self.has_tour.insert(position, found);
        found
    }

    /// The placements in a branch without a tour: one for each path from the knight.
    pub fn size(&mut self, board: &Bitboard, position: Position) -> u64 {
        let position = board.reachable(position);
        *self.sizes.entry(position).or_insert_with(|| count_paths(board, position))
    }
}

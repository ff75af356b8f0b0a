//! Boards of three or four lines, where even the best order can need billions of placements.
//! There a branch can be judged, and measured, without going through it.

use super::bitboard::{Bitboard, Position, each};
use super::path_count::{Paths, count_paths};
use std::collections::HashMap;

pub(super) const MAX_WIDTH: u32 = 4;

/// A search for a tour is usually over at once. After this many positions a sweep is the safer way.
const PATIENCE: u32 = 2000;

/// What is known so far about the positions of a narrow board.
#[derive(Clone, Debug, Default)]
pub(super) struct Narrow {
    has_tour: HashMap<Position, bool>,
    paths: HashMap<Position, Paths>,
}

impl Narrow {
    pub fn has_tour(&mut self, board: &Bitboard, position: Position) -> bool {
        self.search(board, position, &mut { PATIENCE }).unwrap_or_else(|| {
            let found = self.paths(board, position).most_moves == position.free.count_ones();
            self.has_tour.insert(position, found);
            found
        })
    }

    /// A branch without a tour takes one placement for each of these.
    pub fn paths(&mut self, board: &Bitboard, position: Position) -> Paths {
        let position = board.reachable(position);
        *self.paths.entry(position).or_insert_with(|| count_paths(board, position))
    }

    /// Whether there is a tour, unless patience runs out.
    fn search(&mut self, board: &Bitboard, position: Position, patience: &mut u32) -> Option<bool> {
        if position.free == 0 {
            return Some(true);
        }
        if board.is_doomed(position) {
            return Some(false);
        }
        if let Some(&known) = self.has_tour.get(&position) {
            return Some(known);
        }
        *patience = patience.checked_sub(1)?;
        let mut found = false;
        if board.reachable(position) == position {
            for target in each(board.exits(position)) {
                found = found || self.search(board, position.after(target), patience)?;
            }
        }
        self.has_tour.insert(position, found);
        Some(found)
    }
}

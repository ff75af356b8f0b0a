//! Counts the knight's paths on a narrow board without listing them, in the manner of Knuth's
//! Simpath.
//!
//! A sweep along the board decides, move by move, which moves the path uses. Those chosen so far
//! form loose pieces, and all that matters for the rest is where the pieces end among the next few
//! squares. Choices that agree on that are counted together.

use super::bitboard::{Bitboard, Position, each};
use super::narrow::MAX_WIDTH;

/// The square being swept, and all that a move from it can reach. Square `s` has slot `s % SLOTS`.
const SLOTS: u32 = 2 * MAX_WIDTH + 2;

/// Four bits for each slot: one of the marks below, or 1 + the slot at the other end of its piece.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Frontier(u64);

const UNTOUCHED: u32 = 0;
/// The path passes through.
const FULL: u32 = SLOTS + 1;
/// The other end of the piece is an end of the whole path.
const ANCHORED: u32 = SLOTS + 2;

/// One more slot, which is [`FULL`] once the path's last square has been chosen.
const LAST: u32 = SLOTS;

enum Joined {
    Pieces(Frontier),
    WholePath,
    Impossible,
}

impl Frontier {
    const EMPTY: Self = Self(0);

    fn get(self, slot: u32) -> u32 {
        (self.0 >> (4 * slot) & 15) as u32
    }

    fn with(self, slot: u32, mark: u32) -> Self {
        Self(self.0 & !(15 << (4 * slot)) | u64::from(mark) << (4 * slot))
    }

    /// Extends the path from a slot: the new frontier, and the mark for the far end of its piece.
    fn leave(self, slot: u32) -> (Self, u32) {
        match self.get(slot) {
            UNTOUCHED => (self, slot + 1),
            mark => (self.with(slot, FULL), mark),
        }
    }

    /// Uses the move between two slots.
    fn link(self, from: u32, to: u32) -> Joined {
        let (frontier, one) = self.leave(from);
        let (frontier, other) = frontier.leave(to);
        let closes_a_loop = one == to + 1;
        if one == FULL || other == FULL || closes_a_loop {
            return Joined::Impossible;
        }
        frontier.join(one, other)
    }

    /// Sweeps past a slot. A piece that ends there must be the end of the path.
    fn retire(self, slot: u32) -> Joined {
        let rest = self.with(slot, UNTOUCHED);
        match self.get(slot) {
            UNTOUCHED | FULL => Joined::Pieces(rest),
            _ if self.get(LAST) == FULL => Joined::Impossible,
            far_end => rest.with(LAST, FULL).join(far_end, ANCHORED),
        }
    }

    /// Makes two marks the ends of one piece.
    fn join(self, one: u32, other: u32) -> Joined {
        let has_no_loose_piece = || (0..SLOTS).all(|at| matches!(self.get(at), UNTOUCHED | FULL));
        match (one, other) {
            (ANCHORED, ANCHORED) if has_no_loose_piece() => Joined::WholePath,
            (ANCHORED, ANCHORED) => Joined::Impossible,
            (ANCHORED, end) | (end, ANCHORED) => Joined::Pieces(self.with(end - 1, ANCHORED)),
            _ => Joined::Pieces(self.with(one - 1, other).with(other - 1, one)),
        }
    }
}

/// A summary of some paths, whole or in pieces.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Paths {
    pub count: u64,
    pub most_moves: u32,
}

impl Paths {
    fn include(&mut self, other: Self) {
        self.count = self.count.saturating_add(other.count);
        self.most_moves = self.most_moves.max(other.most_moves);
    }
}

struct Sweep {
    in_pieces: Vec<(Frontier, Paths)>,
    whole: Paths,
}

impl Sweep {
    fn add(&mut self, joined: Joined, paths: Paths) {
        match joined {
            Joined::Pieces(frontier) => self.in_pieces.push((frontier, paths)),
            Joined::WholePath => self.whole.include(paths),
            Joined::Impossible => {}
        }
    }

    /// Each frontier stays as it is, for paths without this move, and gives one more for the rest.
    fn offer_move(&mut self, from: u32, to: u32) {
        for index in 0..self.in_pieces.len() {
            let (frontier, mut paths) = self.in_pieces[index];
            paths.most_moves += 1;
            self.add(frontier.link(from % SLOTS, to % SLOTS), paths);
        }
    }

    fn pass(&mut self, square: u32) {
        for (frontier, paths) in std::mem::take(&mut self.in_pieces) {
            self.add(frontier.retire(square % SLOTS), paths);
        }
        self.in_pieces.sort_unstable_by_key(|&(frontier, _)| frontier);
        self.in_pieces.dedup_by(|(repeat, more), (frontier, paths)| {
            if repeat == frontier {
                paths.include(*more);
            }
            repeat == frontier
        });
    }
}

/// The paths that begin with the knight and go on over free squares, the path of no moves included.
pub(super) fn count_paths(board: &Bitboard, Position { knight, free }: Position) -> Paths {
    let (knight, mut ahead) = (u32::from(knight), free | 1 << knight);
    let nothing_chosen = (Frontier::EMPTY, Paths { count: 1, most_moves: 0 });
    let mut sweep = Sweep { in_pieces: vec![nothing_chosen], whole: Paths::default() };
    for square in 0..u64::BITS {
        if square == knight.saturating_sub(SLOTS - 1) {
            for (frontier, _) in &mut sweep.in_pieces {
                *frontier = frontier.with(knight % SLOTS, ANCHORED);
            }
        }
        if ahead >> square & 1 == 1 {
            ahead ^= 1 << square;
            for target in each(board.neighbours[square as usize] & ahead) {
                sweep.offer_move(square, target.trailing_zeros());
            }
            sweep.pass(square);
        }
    }
    sweep.whole
}

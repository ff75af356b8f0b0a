//! A board of up to 64 squares, on which any set of squares is one `u64`.

use crate::board::{Size, Square};
use crate::knight::Problem;
use crate::knight::moves::{OFFSETS, jump};
use crate::refusal::Refusal;

/// The most squares that a board may have.
pub const MAX_SQUARES: u32 = u64::BITS;

/// All that decides the rest of a search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Position {
    pub knight: u8,
    pub free: u64,
}

impl Position {
    /// The position after a move to the one square in `target`.
    pub const fn after(self, target: u64) -> Self {
        Self { knight: target.trailing_zeros() as u8, free: self.free ^ target }
    }
}

/// The squares of a set, each as a set of one.
pub(super) fn each(mut squares: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let lowest = squares & squares.wrapping_neg();
        squares ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

/// Squares are numbered across the shorter side, which keeps neighbours close together.
#[derive(Clone, Debug)]
pub(super) struct Bitboard {
    pub start: Position,
    /// Where each move from each square lands, or the empty set.
    pub targets: [[u64; 8]; 64],
    pub neighbours: [u64; 64],
    /// For each move, the squares that can make it, and the rotation that makes it.
    shifts: [(u64, u32); 8],
    last_colour: u64,
    first_half: u64,
}

impl Bitboard {
    pub fn new(size: Size, start: Square) -> Result<Self, Refusal> {
        if size.area() > u64::from(MAX_SQUARES) {
            return Err(Refusal::TooManySquares { size, max: MAX_SQUARES });
        }
        Problem::new(size, start).require_valid(MAX_SQUARES)?;
        let width = size.rows.min(size.cols);
        let number = |Square { row, col }| {
            if size.rows == width { col * width + row } else { row * width + col }
        };
        let set = |test: &dyn Fn(Square) -> bool| -> u64 {
            size.squares().filter(|&square| test(square)).map(|square| 1 << number(square)).sum()
        };
        let (mut targets, mut shifts) = ([[0; 8]; 64], [(0, 0); 8]);
        for (index, (movers, rotation)) in shifts.iter_mut().enumerate() {
            for from in size.squares() {
                if let Some(to) = jump(size, from, OFFSETS[index]) {
                    targets[number(from) as usize][index] = 1 << number(to);
                    *movers |= 1 << number(from);
                    *rotation = number(to).wrapping_sub(number(from));
                }
            }
        }
        let like_start = |square: Square| square.is_light() == start.is_light();
        let is_outer = |square| matches!(number(square) % 4, 0 | 3);
        Ok(Self {
            start: Position { knight: number(start) as u8, free: set(&|square| square != start) },
            targets,
            neighbours: targets.map(|targets| targets.iter().sum()),
            shifts,
            last_colour: set(&|square| like_start(square) != size.area().is_multiple_of(2)),
            first_half: set(&|square| width == 4 && like_start(square) == is_outer(square)),
        })
    }

    pub fn exits(&self, position: Position) -> u64 {
        self.neighbours[usize::from(position.knight)] & position.free
    }

    /// The position without the free squares that the knight can never get to.
    pub fn reachable(&self, position: Position) -> Position {
        let (mut free, mut known) = (self.exits(position), 0);
        while free != known {
            known = free;
            free |= self.next_to(free).0 & position.free;
        }
        Position { free, ..position }
    }

    /// A quick proof that no tour goes on from here: the three rules of pruning, and one more.
    ///
    /// On four lines, outer squares lead only to inner ones, so a tour can afford just one move
    /// between two inner squares. Only such a move leaves the half of the board that the start is
    /// in, so a tour must finish that half first.
    pub fn is_doomed(&self, Position { knight, free }: Position) -> bool {
        let (one_way, two_ways) = self.next_to(free | 1 << knight);
        let ends = free & !two_ways;
        let left_too_soon = self.first_half >> knight & 1 == 0 && free & self.first_half != 0;
        free & !one_way != 0
            || ends.count_ones() > 1
            || ends & !self.last_colour != 0
            || left_too_soon
    }

    /// The squares with at least one neighbour in a set, and those with at least two.
    fn next_to(&self, squares: u64) -> (u64, u64) {
        self.shifts.iter().fold((0, 0), |(one, two), &(movers, rotation)| {
            let landed = (squares & movers).rotate_left(rotation);
            (one | landed, two | one & landed)
        })
    }
}

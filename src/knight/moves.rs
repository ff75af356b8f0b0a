//! The knight's eight moves.

use crate::board::{Size, Square};

/// Moves 1 to 8, clockwise, as (row, col) offsets.
pub const OFFSETS: [(i32, i32); 8] =
    [(-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1)];

/// Where a jump lands, if that is on the board.
pub fn jump(size: Size, from: Square, (down, right): (i32, i32)) -> Option<Square> {
    let to = Square::new(from.row.checked_add_signed(down)?, from.col.checked_add_signed(right)?);
    size.contains(to).then_some(to)
}

/// The squares one move away, clockwise.
pub fn neighbours(size: Size, from: Square) -> impl Iterator<Item = Square> + Clone {
    OFFSETS.into_iter().filter_map(move |offset| jump(size, from, offset))
}

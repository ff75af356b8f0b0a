//! A strip 6 wide, filled with 2×3 blocks of two tiles.
//!
//! It fills from the top, or from the left, two lines at a time. A strip of odd length begins
//! with three lines of upright blocks:
//!
//! ```text
//! a a c c e e
//! a b c d e f
//! b b d d f f
//! g g h i i j
//! g h h i j j
//! ```

use crate::board::{Region, Square};
use crate::tiling::{Corner, Tile};

pub const WIDTH: u32 = 6;

/// A region with one side of 6. The other is 2 or more, and not 6.
#[derive(Clone, Copy)]
pub struct Strip(pub Region);

impl Strip {
    /// The tile laid after `index` others.
    pub fn tile(self, index: u32) -> Tile {
        let second = index % 2;
        let (along, across) = match index.checked_sub(2 * self.upright_lines()) {
            None => (second, index - second),
            Some(index) => (self.upright_lines() + index / 4 * 2, index / 2 % 2 * 3 + second),
        };
        let (down, right) = self.turn(along, across);
        let block = Square::new(self.0.row + down, self.0.col + right);
        Tile { block, gap: if second == 0 { Corner::BottomRight } else { Corner::TopLeft } }
    }

    /// The tile on a square of the strip, with its index.
    pub fn tile_at(self, square: Square) -> (u32, Tile) {
        let (along, across) = self.turn(square.row - self.0.row, square.col - self.0.col);
        // In each block, the first tile has the squares within one step of the top-left one.
        let (first, steps) = match along.checked_sub(self.upright_lines()) {
            None => (across / 2 * 2, along + across % 2),
            Some(along) => {
                (2 * self.upright_lines() + along / 2 * 4 + across / 3 * 2, along % 2 + across % 3)
            }
        };
        let index = first + u32::from(steps > 1);
        (index, self.tile(index))
    }

    fn upright_lines(self) -> u32 {
        let (length, _) = self.turn(self.0.rows, self.0.cols);
        length % 2 * 3
    }

    /// Converts (down, right) to (along, across), and back.
    fn turn(self, a: u32, b: u32) -> (u32, u32) {
        if self.0.cols == WIDTH { (a, b) } else { (b, a) }
    }
}

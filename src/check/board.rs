//! An answer's board, in the flat form that a page can draw and play.

use super::Kind;
use crate::board::{Size, Square};
use crate::sort::sort_by_numbers;

/// What stands on the squares. Only filled squares are kept, so that a short list on a huge
/// board takes little memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub size: Size,
    /// Each square's cell value and index, sorted.
    pub(super) filled: Vec<(i32, u32)>,
    /// A tiling's labels as printed, one a line, from that of tile 2 onward. A label that is used
    /// by several tiles appears once for each. Empty for a tour.
    pub labels: String,
}

impl Board {
    pub const REMOVED: i32 = -1;
    pub const EMPTY: i32 = 0;
    pub const HOLE: i32 = 1;
    pub const FIRST_TILE: i32 = 2;

    pub(super) fn new(size: Size, mut filled: Vec<(i32, u32)>, labels: String) -> Self {
        filled.sort_unstable();
        Self { size, filled, labels }
    }

    /// A value for each square, in reading order. Tiling: bare 0, hole 1, and tiles from 2 in the
    /// order of their labels. Tour: removed −1, free 0, and moves from 1.
    pub fn cells(&self) -> Vec<i32> {
        let mut cells = vec![Self::EMPTY; self.size.area() as usize];
        for &(value, index) in &self.filled {
            cells[index as usize] = value;
        }
        cells
    }

    /// The indices of the squares in the order of play: a tour's path, or a tiling's hole and
    /// then its tiles one after another.
    pub fn order(&self) -> Vec<u32> {
        self.played().iter().map(|&(_, index)| index).collect()
    }

    pub(super) fn played(&self) -> &[(i32, u32)] {
        &self.filled[self.filled.partition_point(|&(value, _)| value == Self::REMOVED)..]
    }

    pub(super) fn square(&self, index: u32) -> Square {
        self.size.square(index as usize)
    }

    /// How many squares are empty, and those squares in reading order.
    pub(super) fn empty_squares(&self) -> (u32, impl Iterator<Item = Square> + use<>) {
        let size = self.size;
        let mut taken: Vec<u32> = self.filled.iter().map(|&(_, index)| index).collect();
        sort_by_numbers(&mut taken, |&index| [index]);
        taken.dedup();
        let count = size.area() as u32 - taken.len() as u32;
        let is_empty =
            move |square: &Square| taken.binary_search(&(size.index(*square) as u32)).is_err();
        (count, size.squares().filter(is_empty))
    }

    /// What two boards share if they are the same answer: a tile is named by its first square.
    pub(super) fn essence(&self, kind: Kind) -> (Size, Vec<(i32, u32)>) {
        let mut filled = self.filled.clone();
        if kind == Kind::Tiling {
            for tile in filled.chunk_by_mut(|a, b| a.0 == b.0) {
                let name = tile[0].1 as i32;
                tile.iter_mut().for_each(|(value, _)| *value = name);
            }
            filled.sort_unstable();
        }
        (self.size, filled)
    }
}

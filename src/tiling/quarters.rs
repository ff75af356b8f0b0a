//! Golomb's divide and conquer, for a square board whose side is a power of two.
//!
//! Split the board into quarters. One tile at the centre covers a corner of each quarter that
//! lacks the hole. Now every quarter is a smaller board with one hole: do the same to each.

use super::{Call, Corner, NumberedTile, Plan, Task, Tile};
use crate::board::{Region, Size, Square};

/// A 2^k board, or any sub-board of it.
#[derive(Clone, Copy, Debug)]
pub struct Quarters {
    origin: Square,
    side: u32,
    hole: Square,
    /// The number of its centre tile.
    number: u64,
    depth: u32,
}

impl Quarters {
    /// The whole board, if it is square and its side is a power of two.
    pub fn new(size: Size, hole: Square) -> Option<Self> {
        let board = Self { origin: Square::new(0, 0), side: size.rows, hole, number: 2, depth: 0 };
        (size.rows == size.cols && size.rows.is_power_of_two()).then_some(board)
    }

    fn quarter_holding(self, square: Square) -> Corner {
        let centre = Corner::BottomRight.shift(self.origin, self.side / 2);
        Corner::at(square.row >= centre.row, square.col >= centre.col)
    }

    /// It spares the quarter that has the hole.
    fn centre_tile(self) -> Tile {
        let block = Corner::BottomRight.shift(self.origin, self.side / 2 - 1);
        Tile { block, gap: self.quarter_holding(self.hole) }
    }

    /// The smaller problem. Its hole is the real one, or the square that the centre tile took.
    fn quarter(self, corner: Corner) -> Self {
        let (half, tile) = (self.side / 2, self.centre_tile());
        Self {
            origin: corner.shift(self.origin, half),
            side: half,
            hole: if corner == tile.gap { self.hole } else { corner.shift(tile.block, 1) },
            number: self.number + 1 + corner as u64 * tiles_on(half),
            depth: self.depth + 1,
        }
    }

    /// Visits the centre tile of each sub-board that overlaps `region` and has a side over `least`.
    /// Where `visit` says no, the smaller boards within that one are passed over.
    pub fn visit_tiles(
        self,
        region: Region,
        least: u32,
        visit: &mut dyn FnMut(NumberedTile) -> bool,
    ) {
        if self.side > least && self.region().overlaps(region) && visit(self.numbered_tile()) {
            for corner in Corner::ALL {
                self.quarter(corner).visit_tiles(region, least, visit);
            }
        }
    }

    fn numbered_tile(self) -> NumberedTile {
        NumberedTile { tile: self.centre_tile(), number: self.number, depth: self.depth }
    }

    fn region(self) -> Region {
        Region { row: self.origin.row, col: self.origin.col, rows: self.side, cols: self.side }
    }
}

/// T(n) = 4T(n/2) + 1 and T(1) = 0.
pub const fn tiles_on(side: u32) -> u64 {
    (side as u64 * side as u64 - 1) / 3
}

impl Plan for Quarters {
    fn root(&self) -> Call {
        let Self { side, hole, number, depth, .. } = *self;
        Call {
            task: Task::Quarter,
            region: self.region(),
            hole: Some(hole),
            depth,
            first_number: number,
            // Each earlier call took three steps, but the callers have yet to leave.
            steps_before: 3 * (number - 2) - u64::from(depth),
            // A 1×1 board enters and leaves.
            steps: (3 * tiles_on(side)).max(2),
        }
    }

    fn children(&self, call: Call) -> Vec<Call> {
        if call.region.rows <= 2 {
            return Vec::new();
        }
        Corner::ALL.map(|corner| self.board_of(call).quarter(corner).root()).into()
    }

    fn own_tiles(&self, call: Call) -> u64 {
        (call.region.rows > 1).into()
    }

    fn own_tile(&self, call: Call, _: u64) -> Tile {
        self.board_of(call).centre_tile()
    }

    fn tile_at(&self, square: Square) -> Option<NumberedTile> {
        let mut board = *self;
        while board.side > 1 && !board.centre_tile().covers(square) {
            board = board.quarter(board.quarter_holding(square));
        }
        (board.side > 1).then(|| board.numbered_tile())
    }
}

impl Quarters {
    fn board_of(self, call: Call) -> Self {
        Self {
            origin: Square::new(call.region.row, call.region.col),
            side: call.region.rows,
            hole: call.hole.unwrap_or(self.hole),
            number: call.first_number,
            depth: call.depth,
        }
    }
}

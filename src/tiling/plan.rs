//! A tiling as a tree of calls. Nothing is stored: any part follows from arithmetic.

use super::Tile;
use crate::board::{Region, Square};
use serde::{Deserialize, Serialize};

/// One call of the recursion. It enters, lays its own tiles, makes its calls and leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Call {
    pub task: Task,
    pub region: Region,
    /// The square of the region that is covered already. A strip has none.
    pub hole: Option<Square>,
    /// 0 for the whole board.
    pub depth: u32,
    /// The number of the first tile laid in this call or below it. The rest follow on.
    pub first_number: u64,
    /// The steps before its `enter`, depth first.
    pub steps_before: u64,
    /// The steps from its `enter` to its `leave`, both included.
    pub steps: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum Task {
    /// Lay the centre tile of a 2^k board, then cover its quarters.
    Quarter,
    /// Cut a strip off a rectangle, then cover the strip and the rest. It lays no tile itself.
    Cut,
    /// Fill a strip with 2×3 blocks of two tiles.
    Strip,
    /// Lay the tiles that a search found for a small rectangle.
    Core,
}

/// A way to tile a board.
pub trait Plan {
    fn root(&self) -> Call;

    /// The calls that a call makes, in order.
    fn children(&self, call: Call) -> Vec<Call>;

    /// How many tiles a call lays itself, straight after its `enter`.
    fn own_tiles(&self, call: Call) -> u64;

    /// One of a call's own tiles. Its number is `call.first_number + index`.
    fn own_tile(&self, call: Call, index: u64) -> Tile;

    /// The tile that covers a square in the end. The hole has none.
    fn tile_at(&self, square: Square) -> Option<NumberedTile>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct NumberedTile {
    pub tile: Tile,
    /// From 2, since the hole is 1.
    pub number: u64,
    /// The depth of the call that lays it.
    pub depth: u32,
}

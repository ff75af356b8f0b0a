//! Covering a board that has one hole with L-shaped tiles.

mod plan;
mod tile;

pub use plan::{Call, NumberedTile, Plan, Task};
pub use tile::{Corner, Tile};

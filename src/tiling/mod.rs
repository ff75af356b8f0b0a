//! Covering a board that has one hole with L-shaped tiles.

pub mod existence;
mod plan;
pub mod rectangle;
mod tile;

pub use plan::{Call, NumberedTile, Plan, Task};
pub use tile::{Corner, Tile};

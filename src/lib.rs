//! Step-by-step solvers for two classroom puzzles: covering a board with L-shaped tiles, and the
//! knight's tour.

pub mod board;
pub mod check;
pub mod counting;
pub mod knight;
pub mod play;
pub mod refusal;
pub mod run;
pub mod scene;
pub mod text;
pub mod tiling;
pub mod timeline;
#[cfg(feature = "wasm")]
mod wasm;

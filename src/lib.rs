//! Step-by-step solvers for two classroom puzzles: covering a board with L-shaped tiles, and the
//! knight's tour.

pub mod board;
pub mod counting;
pub mod knight;
pub mod refusal;

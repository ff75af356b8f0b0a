//! The tiling solvers.

#[path = "../common/mod.rs"]
mod common;

mod quarters;
mod rectangles;

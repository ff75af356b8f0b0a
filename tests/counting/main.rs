//! Counting and numbering tours.

#[path = "../common/mod.rs"]
mod common;

mod lesson;
mod numbers;
mod published;
mod starts;

//! What a knight's run does, in the algorithm's own words.

use crate::board::Square;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum TourStep {
    /// The knight is put down. Moves are numbered from 1.
    Place { square: Square, number: u64, status: Status },
    /// The knight is taken up.
    Retreat { square: Square, number: u64 },
}

/// What the knight finds where it lands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum Status {
    /// There is a move to try.
    Open,
    /// No free square is a move away, and this is no tour.
    DeadEnd,
    /// There are moves, but a rule shows that none leads to a tour.
    Pruned,
    Tour,
}

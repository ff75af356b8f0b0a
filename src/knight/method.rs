//! The ways to look for a tour.

use super::search::{self, Plain, Pruned, Search};
use super::warnsdorff::{self, Warnsdorff};
use super::{Problem, TourRun};
use crate::refusal::Refusal;
use serde::{Deserialize, Serialize};

/// A way to look for a tour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum Method {
    /// Tries every move, and retreats from dead ends.
    #[default]
    Backtracking,
    /// Also retreats from positions that can't lead to a tour.
    Pruned,
    /// Moves to the square with the fewest onward moves, and never retreats.
    Warnsdorff,
}

impl Method {
    /// The longest side of a board that this method takes.
    pub const fn max_side(self) -> u32 {
        match self {
            Self::Backtracking | Self::Pruned => search::MAX_SIDE,
            Self::Warnsdorff => warnsdorff::MAX_SIDE,
        }
    }
}

/// A run of `method` on `problem`, at position 0.
///
/// ```
/// use ellboard::board::{Size, Square};
/// use ellboard::knight::{Method, Problem, tour};
/// use ellboard::run::Outcome;
///
/// let mut run = tour(Problem::new(Size::new(5, 5), Square::new(0, 0)), Method::Backtracking)?;
/// assert_eq!(run.solve(u64::MAX), Outcome::Solved);
/// assert_eq!(run.stats().placed, 41);
/// # Ok::<(), ellboard::refusal::Refusal>(())
/// ```
pub fn tour(problem: Problem, method: Method) -> Result<Box<dyn TourRun>, Refusal> {
    Ok(match method {
        Method::Backtracking => Box::new(Search::<Plain>::seekable(problem)?),
        Method::Pruned => Box::new(Search::<Pruned>::seekable(problem)?),
        Method::Warnsdorff => Box::new(Warnsdorff::new(problem)?),
    })
}

//! Counts that others have published, for boards that are out of reach here.

use super::problem::Problem;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Published {
    /// In decimal.
    pub count: String,
    pub source: &'static str,
}

/// The published count of a problem, if there is one. Counting never reads it.
///
/// ```
/// use ellboard::counting::{Problem, published};
///
/// assert_eq!(published(&Problem::open(8, 8)).unwrap().count, "19591828170979904");
/// ```
pub fn published(problem: &Problem) -> Option<Published> {
    let &Problem { rows, cols, start, closed, .. } = problem;
    let (count, source): (u64, _) = match (rows.min(cols), rows.max(cols), closed, start) {
        _ if !problem.blocked.is_empty() => return None,
        (8, 8, false, None) => (19_591_828_170_979_904, "OEIS A165134"),
        (8, 9, true, _) => (7_112_881_119_092_574, "OEIS A193055"),
        (8, 10, true, _) => (4_235_482_818_156_697_040, "OEIS A193055"),
        _ => return None,
    };
    let directions = if closed { problem.directions() } else { 1 };
    Some(Published { count: (count * u64::from(directions)).to_string(), source })
}

//! The sweep: decide the moves of one square after another, and remember only the frontier.
//!
//! A *state* has two parts: the *degrees* of the frontier squares, which say what moves may come
//! next, and the [`Pairing`] of those that end a path, which says what moves would close a cycle.

mod layer;
mod pairing;
mod plan;
mod stage;
mod step;
mod sweep;
mod trace;
mod ways;

pub use layer::{Layer, Scratch, State};
pub use pairing::{Pairing, SLOTS, Slot};
pub use plan::{Plan, Role};
pub use stage::Stage;
pub use sweep::{Front, Sweep};
pub use trace::Trace;

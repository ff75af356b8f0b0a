//! Knight's tours.

pub mod existence;
pub mod moves;
mod order;
mod problem;
mod route;
mod step;
mod tour_run;

pub use order::Order;
pub use problem::{Problem, Ties};
pub use route::{Path, Route};
pub use step::{Status, TourStep};
pub use tour_run::*;

//! Knight's tours.

pub mod moves;

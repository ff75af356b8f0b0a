//! Questions about what a solver does next, and what is wrong with each wrong answer.
//!
//! ```
//! use ellboard::board::{Size, Square};
//! use ellboard::predict::{self, Mistake};
//! use ellboard::tiling::{Tiling, Visit};
//!
//! let run = Tiling::new(Size::new(4, 4), Square::new(0, 0), Visit::DepthFirst)?;
//! let first = &predict::tiling::questions(&run, 1)[0];
//! assert_eq!(first.judge(&[[1, 2], [2, 1], [2, 2]].map(Square::from)), None);
//! assert_eq!(first.judge(&[[1, 1], [2, 1], [2, 2]].map(Square::from)), Some(Mistake::HoleQuarter));
//! # Ok::<(), ellboard::refusal::Refusal>(())
//! ```

mod choose;
pub mod knight;
mod mistake;
mod question;
pub mod tiling;

pub use mistake::Mistake;
pub use question::{Ask, Exit, Question};

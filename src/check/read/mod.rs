//! From text to grids and lists. No rule of either puzzle is known here.

mod blanks;
mod clean;
mod frames;
mod labels;
mod lines;
mod lists;
mod prose;
mod table;
mod tokens;

pub use clean::clean;
pub use frames::Frames;
pub use lines::{Line, data_lines};
pub use lists::{Point, chess_squares, extent, integers, square_at, without_counter};
pub use table::{Grid, Table};
pub use tokens::{excerpt, is_word, number, tokens};

//! The formats that have a row of text for each row of the board.

use super::{FirstMove, Grid};
use crate::check::Kind;

pub struct Style {
    opening: &'static str,
    between_squares: &'static str,
    between_rows: &'static str,
    closing: &'static str,
    empty: &'static str,
    removed: &'static str,
    is_aligned: bool,
}

pub const TABS: Style = Style {
    opening: "",
    between_squares: "\t",
    between_rows: "\n",
    closing: "\n",
    empty: ".",
    removed: "#",
    is_aligned: false,
};
pub const SPACED_TABS: Style = Style { between_rows: "\n\n", ..TABS };
pub const COLUMNS: Style = Style { between_squares: " ", is_aligned: true, ..TABS };
pub const CSV: Style = Style { between_squares: ",", ..TABS };
pub const JSON: Style = Style {
    opening: "[\n  [",
    between_squares: ", ",
    between_rows: "],\n  [",
    closing: "]\n]\n",
    empty: "null",
    removed: "\"#\"",
    is_aligned: false,
};

pub fn write(grid: Grid, style: Style, first_move: FirstMove) -> String {
    let shift = i32::from(grid.kind == Kind::Tour && first_move == FirstMove::Zero);
    let width = if style.is_aligned { grid.cells.len().to_string().len() } else { 0 };
    let label = |&cell: &i32| match cell {
        ..0 => format!("{:>width$}", style.removed),
        0 => format!("{:>width$}", style.empty),
        _ => format!("{:>width$}", cell - shift),
    };
    let row =
        |cells: &[i32]| cells.iter().map(label).collect::<Vec<_>>().join(style.between_squares);
    let rows: Vec<String> = grid.cells.chunks(grid.size.cols as usize).map(row).collect();
    [style.opening, &rows.join(style.between_rows), style.closing].concat()
}

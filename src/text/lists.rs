//! The formats that have a line for each move or tile.

use super::{Grid, TextRefusal};
use crate::board::Square;
use crate::check::Kind;

const FILES: &[u8] = b"abcdefghijklmnopqrstuvwxyz";

/// The squares whose number is at least `first`, in the order of their numbers.
fn in_order(grid: Grid, first: i32) -> Vec<(i32, Square)> {
    let numbered = grid.cells.iter().zip(0u32..).filter(|&(&cell, _)| cell >= first);
    let mut numbered: Vec<(i32, u32)> = numbered.map(|(&cell, index)| (cell, index)).collect();
    numbered.sort_unstable();
    numbered.into_iter().map(|(cell, index)| (cell, grid.size.square(index as usize))).collect()
}

pub fn pairs(grid: Grid, base: u32) -> String {
    let line = |(_, at): (i32, Square)| format!("({}, {})\n", at.row + base, at.col + base);
    in_order(grid, 1).into_iter().map(line).collect()
}

pub fn chess(grid: Grid) -> Result<String, TextRefusal> {
    if grid.kind != Kind::Tour || grid.size.cols as usize > FILES.len() {
        return Err(TextRefusal::NotForChess { max_cols: FILES.len() as u32 });
    }
    let file = |at: Square| char::from(FILES[at.col as usize]);
    let line = |(_, at): (i32, Square)| format!("{}{}\n", file(at), grid.size.rows - at.row);
    Ok(in_order(grid, 1).into_iter().map(line).collect())
}

pub fn tiles(grid: Grid, base: u32) -> Result<String, TextRefusal> {
    let line = |tile: &[(i32, Square)]| {
        let (elbow, shape) =
            elbow_and_shape(tile).ok_or(TextRefusal::NotATile { tile: tile[0].0 })?;
        Ok(format!("{} {} {shape}\n", elbow.row + base, elbow.col + base))
    };
    in_order(grid, 2).chunk_by(|a, b| a.0 == b.0).map(line).collect()
}

/// The arms of shape 1 point up and left, 2 up and right, 3 down and left, 4 down and right.
fn elbow_and_shape(tile: &[(i32, Square)]) -> Option<(Square, u8)> {
    let &[(_, a), (_, b), (_, c)] = tile else { return None };
    let from_first = |at: Square| (at.row - a.row, i64::from(at.col) - i64::from(a.col));
    match (from_first(b), from_first(c)) {
        ((1, -1), (1, 0)) => Some((c, 1)),
        ((1, 0), (1, 1)) => Some((b, 2)),
        ((0, 1), (1, 1)) => Some((b, 3)),
        ((0, 1), (1, 0)) => Some((a, 4)),
        _ => None,
    }
}

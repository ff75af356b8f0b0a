//! Judges tilings.

mod classic;
mod grid;
mod list;

pub use classic::{likely_bug, likeness};
pub use grid::judge_grid;
pub use list::judge_list;

use super::{Answer, Options, Reason};
use crate::board::Square;

fn judge_hole(answer: &mut Answer, hole: Option<Square>, options: &Options) {
    answer.hole = hole;
    if let (Some(found), Some(required)) = (hole, options.hole)
        && found != required
    {
        answer.add_fault(Reason::WrongHole { found, required }, [found]);
    }
}

/// What keeps some squares from being an L, if anything does.
fn shape_fault(squares: &[Square], name: impl FnOnce() -> String) -> Option<Reason> {
    let &[a, b, c] = squares else {
        return Some(Reason::WrongTileSize { tile: name(), count: squares.len() as u32 });
    };
    let touches = |(p, q): &(Square, Square)| p.row.abs_diff(q.row) + p.col.abs_diff(q.col) == 1;
    if a == b
        || b == c
        || a == c
        || [(a, b), (b, c), (a, c)].iter().filter(|pair| touches(pair)).count() < 2
    {
        return Some(Reason::ScatteredTile { tile: name() });
    }
    let is_straight = a.row == b.row && b.row == c.row || a.col == b.col && b.col == c.col;
    is_straight.then(|| Reason::StraightTile { tile: name() })
}

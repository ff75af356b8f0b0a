//! Reads the path and the totals off the state of a search.

use super::board::distance;
use super::{Cell, Search};
use crate::board::Square;
use crate::knight::{Branch, BranchState, Depths, Frame, History, Route};

impl<R> Route for Search<R> {
    fn moves(&self) -> u64 {
        self.stack.len() as u64
    }

    fn square(&self, number: u64) -> Square {
        self.stack[number as usize - 1].cell.square()
    }

    fn number(&self, square: Square) -> u64 {
        self.board.number(square).map_or(0, u64::from)
    }
}

impl<R> History for Search<R> {
    fn visits(&self, square: Square) -> u64 {
        let in_bulk = self.shortcut.as_ref().map_or(0, |shortcut| shortcut.visits(square));
        self.visits[Cell::of(square).index()] + in_bulk
    }

    fn frame(&self, number: u64) -> Frame {
        let call = &self.stack[number as usize - 1];
        let callee = self.stack.get(number as usize);
        let first = usize::from(call.first_branch);
        let end = callee.map_or(self.branch_starts.len(), |callee| callee.first_branch.into());
        let starts = &self.branch_starts[first..end];
        // A branch lasts until the next one starts, and one yet to start is empty.
        let start_of = |turn: usize| starts.get(turn).copied().unwrap_or(self.stats.placed);
        let branch = |(turn, index): (usize, usize)| Branch {
            digit: index as u8 + 1,
            square: call.cell.plus(distance(index)).square(),
            state: match starts.len().saturating_sub(turn) {
                0 => BranchState::Untried,
                1 if callee.is_some() => BranchState::Current,
                _ => BranchState::Tried,
            },
            placed: start_of(turn + 1) - start_of(turn),
        };
        let moves = call.exits.in_order(self.board.problem().order);
        Frame {
            number,
            square: call.cell.square(),
            position: 2 * start_of(0) - number,
            branches: moves.enumerate().map(branch).collect(),
        }
    }

    fn depths(&self) -> Depths {
        self.plot.depths()
    }
}

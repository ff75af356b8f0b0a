//! Takes a whole branch of a plain search in one go, on a board of up to 64 squares.
//!
//! A branch without a tour leaves the same totals behind in whatever order it is walked. Walking it
//! breadth first, with sets of squares as `u64`, leaves the processor nothing to guess and little
//! to wait for. The shortcut changes how fast a search gets somewhere, never what it reports there.

use super::{Board, Cell};
use crate::board::{Size, Square};
use crate::knight::moves::neighbours;
use std::cell::RefCell;
use std::rc::Rc;

/// The most placements in one walk. The least is what pays for setting a walk up.
const LONGEST_WALK: usize = 4096;
const SHORTEST_WALK: u64 = 8;

/// A walk that proves too long is wasted, so only branches with few free squares are tried. The
/// bar drops by `SETBACK` squares after a wasted walk, and rises by one for each `PATIENCE`
/// branches passed over.
const SETBACK: u32 = 3;
const PATIENCE: u32 = 8;

/// One placement to make: on the lowest of `targets`, while `free` are free.
#[derive(Clone, Copy, Debug, Default)]
struct Pending {
    free: u64,
    targets: u64,
}

/// Shared by all copies of a search.
#[derive(Debug)]
struct Workspace {
    neighbours: [u64; 64],
    queue: [Pending; LONGEST_WALK + 2],
}

/// A branch that was walked to its end.
pub(super) struct Walked {
    pub placed: u64,
    /// The squares on its longest path.
    pub height: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Shortcut {
    size: Size,
    free: u64,
    /// The placements made by walks, square by square.
    visits: [u64; 64],
    /// The most free squares worth a try, times `PATIENCE`.
    bar: u32,
    workspace: Rc<RefCell<Workspace>>,
}

impl Shortcut {
    pub fn new(board: &Board) -> Option<Self> {
        let size = Some(board.problem().size).filter(|size| size.area() <= 64)?;
        let bit = |square| 1 << size.index(square);
        let mut workspace = Workspace { neighbours: [0; 64], queue: [Pending::default(); _] };
        for (set, square) in workspace.neighbours.iter_mut().zip(size.squares()) {
            *set = neighbours(size, square).map(bit).sum();
        }
        Some(Self {
            size,
            free: board.free_cells().map(Cell::square).map(bit).sum(),
            visits: [0; 64],
            bar: 0,
            workspace: Rc::new(RefCell::new(workspace)),
        })
    }

    /// Follows the knight being put down or taken up.
    #[inline]
    pub fn toggle(&mut self, cell: Cell) {
        self.free ^= self.bit(cell);
    }

    pub fn visits(&self, square: Square) -> u64 {
        self.visits[self.size.index(square)]
    }

    /// May walk the branch that begins on `cell`, if it has at most `limit` placements and none of
    /// them fills the board.
    #[inline]
    pub fn take(&mut self, cell: Cell, limit: u64) -> Option<Walked> {
        let free = self.free.count_ones();
        if limit < SHORTEST_WALK {
            return None;
        }
        if free * PATIENCE > self.bar {
            self.bar += 1;
            return None;
        }
        let walked = self.walk(cell, limit.min(LONGEST_WALK as u64) as usize);
        if walked.is_none() {
            self.bar = free.saturating_sub(SETBACK) * PATIENCE;
        }
        walked
    }

    /// Kept out of line, so that its loop has the registers to itself.
    #[inline(never)]
    fn walk(&mut self, cell: Cell, limit: usize) -> Option<Walked> {
        let Workspace { neighbours, queue } = &mut *self.workspace.borrow_mut();
        queue[0] = Pending { free: self.free, targets: self.bit(cell) };
        let (mut placed, mut queued) = (0, 1);
        let (mut visits, mut fewest_free) = (self.visits, u32::MAX);
        while placed < queued && queued <= limit.min(LONGEST_WALK) {
            let Pending { free, targets } = queue[placed];
            let square = targets.trailing_zeros() as usize % 64;
            let others = targets & targets.wrapping_sub(1);
            let still_free = free ^ targets ^ others;
            let onward = neighbours[square] & still_free;
            placed += 1;
            visits[square] += 1;
            fewest_free = fewest_free.min(still_free.count_ones());

            // Writing both and keeping those that have a target is quicker than testing first.
            let (back, kept) = (&mut queue[queued..queued + 2], usize::from(others != 0));
            back[0] = Pending { free, targets: others };
            back[kept] = Pending { free: still_free, targets: onward };
            queued += kept + usize::from(onward != 0);
        }
        if placed < queued || fewest_free == 0 {
            return None;
        }
        self.visits = visits;
        let height = (self.free.count_ones() - fewest_free) as usize;
        Some(Walked { placed: placed as u64, height })
    }

    fn bit(&self, cell: Cell) -> u64 {
        1 << self.size.index(cell.square())
    }
}

//! The recursive search with its stack made explicit, so that it can stop after any step.

use super::board::{MAX_SIDE, distance};
use super::depth_plot::{DepthPlot, DepthRange};
use super::shortcut::Shortcut;
use super::{Board, Cell, MoveSet, Rule};
use crate::knight::{Order, Problem, Status, TourStep};
use crate::refusal::Refusal;
use crate::run::Stats;
use crate::timeline::Replay;
use std::rc::Rc;

/// What the recursive search would keep in the local variables of one call.
#[derive(Clone, Copy, Debug)]
pub(super) struct Call<R> {
    pub cell: Cell,
    /// The moves to squares that were free when the knight landed.
    pub exits: MoveSet,
    pub untried: MoveSet,
    /// Where this call's branches begin in [`Search::branch_starts`].
    pub first_branch: u16,
    /// `None` where the search can't go on.
    rule: Option<R>,
}

/// For each set of moves, the distance of the one to try first, and the rest of the set.
type FirstMoves = [(i16, MoveSet); 256];

fn first_moves(order: Order) -> FirstMoves {
    std::array::from_fn(|bits| {
        let moves = MoveSet(bits as u8);
        let first = moves.in_order(order).next();
        first.map_or((0, moves), |index| (distance(index), moves.without(index)))
    })
}

/// Backtracking under the rule `R`, as an iterator of steps. It goes on past each tour.
///
/// ```
/// use ellboard::board::{Size, Square};
/// use ellboard::knight::search::{Pruned, Search};
/// use ellboard::knight::{Problem, Status, TourStep};
///
/// let search = Search::<Pruned>::new(Problem::new(Size::new(5, 5), Square::new(0, 0)))?;
/// let tours = search.filter(|step| matches!(step, TourStep::Place { status: Status::Tour, .. }));
/// assert_eq!(tours.count(), 304);
/// # Ok::<(), ellboard::refusal::Refusal>(())
/// ```
#[derive(Clone, Debug)]
pub struct Search<R> {
    pub(super) board: Board,
    first_moves: Rc<FirstMoves>,
    pub(super) stack: Vec<Call<R>>,
    pub(super) stats: Stats,
    /// For each call on the stack in turn, the count of placements before each branch it has begun.
    pub(super) branch_starts: Vec<u64>,
    pub(super) visits: Vec<u64>,
    pub(super) plot: DepthPlot,
    pub(super) shortcut: Option<Shortcut>,
}

impl<R: Rule> Search<R> {
    /// A search that has yet to place the start.
    pub fn new(problem: Problem) -> Result<Self, Refusal> {
        problem.require_valid(MAX_SIDE)?;
        let board = Board::new(problem);
        Ok(Self {
            first_moves: Rc::new(first_moves(board.problem().order)),
            stack: Vec::new(),
            stats: Stats::default(),
            branch_starts: Vec::new(),
            visits: vec![0; board.cell_count()],
            plot: DepthPlot::new(),
            shortcut: R::NEVER_CUTS.then(|| Shortcut::new(&board)).flatten(),
            board,
        })
    }

    /// Goes on to `stop`, unless a tour or the end comes first. Returns the depths on the way.
    fn run(&mut self, stop: u64) -> DepthRange {
        let mut depths = DepthRange::EMPTY;
        while let steps @ 1.. = stop - Replay::position(self) {
            match self.stack.last_mut() {
                None if self.stats.placed > 0 => break,
                None => self.place(self.board.start(), R::at_start),
                Some(call) if call.untried.is_empty() => self.retreat(),
                Some(call) => {
                    let (distance, rest) = self.first_moves[usize::from(call.untried.0)];
                    call.untried = rest;
                    let Call { cell, exits, rule, .. } = *call;
                    let to = cell.plus(distance);
                    self.branch_starts.push(self.stats.placed);
                    if let Some(branch) = self.shortcut().and_then(|way| way.take(to, steps / 2)) {
                        self.stats.placed += branch.placed;
                        depths = depths.join(DepthRange::of(self.stack.len() + branch.height));
                    } else {
                        let passed = cell.targets(exits).filter(|&other| other != to);
                        self.place(to, |board| rule?.after_move(board, passed));
                    }
                }
            }
            depths = depths.join(DepthRange::of(self.stack.len()));
            if self.is_solved() {
                self.stats.solutions += 1;
                break;
            }
        }
        depths
    }

    fn shortcut(&mut self) -> Option<&mut Shortcut> {
        self.shortcut.as_mut().filter(|_| R::NEVER_CUTS)
    }

    #[inline]
    fn place(&mut self, cell: Cell, judge: impl FnOnce(&Board) -> Option<R>) {
        self.board.occupy(cell, self.stack.len() + 1);
        if let Some(shortcut) = self.shortcut() {
            shortcut.toggle(cell);
        }
        self.stats.placed += 1;
        self.visits[cell.index()] += 1;
        let exits = self.board.exits(cell);
        let rule = if exits.is_empty() { None } else { judge(&self.board) };
        let untried = if rule.is_some() { exits } else { MoveSet::EMPTY };
        let first_branch = self.branch_starts.len() as u16;
        self.stack.push(Call { cell, exits, untried, first_branch, rule });
    }

    #[inline]
    fn retreat(&mut self) {
        if let Some(call) = self.stack.pop() {
            self.board.vacate(call.cell);
            if let Some(shortcut) = self.shortcut() {
                shortcut.toggle(call.cell);
            }
            self.branch_starts.truncate(call.first_branch.into());
        }
    }

    /// The step that led here.
    pub fn last_step(&self) -> Option<TourStep> {
        let number = self.stack.len() as u64;
        let Some(call) = self.stack.last() else {
            let square = self.board.problem().start;
            return self.is_finished().then_some(TourStep::Retreat { square, number: 1 });
        };
        let tried = self.branch_starts.len() - usize::from(call.first_branch);
        Some(match call.exits.in_order(self.board.problem().order).take(tried).last() {
            Some(index) => {
                let square = call.cell.plus(distance(index)).square();
                TourStep::Retreat { square, number: number + 1 }
            }
            None => {
                TourStep::Place { square: call.cell.square(), number, status: self.status(call) }
            }
        })
    }

    fn status(&self, call: &Call<R>) -> Status {
        if self.is_solved() {
            Status::Tour
        } else if call.exits.is_empty() {
            Status::DeadEnd
        } else if call.untried.is_empty() {
            Status::Pruned
        } else {
            Status::Open
        }
    }

    fn is_closed(&self) -> bool {
        matches!(self.stack[..], [first, _, .., last]
            if last.cell.square().is_knights_move_from(first.cell.square()))
    }
}

impl<R: Rule> Replay for Search<R> {
    /// Every placement that is no longer on the stack has had its retreat.
    fn position(&self) -> u64 {
        2 * self.stats.placed - self.stack.len() as u64
    }

    fn advance(&mut self, target: u64) {
        while Replay::position(self) < target && !self.is_finished() {
            let position = Replay::position(self);
            let stop = target.min(self.plot.open_span(position));
            let depths = self.run(stop);
            self.plot.record(depths);
            if self.is_solved() {
                break;
            }
        }
    }

    #[inline(always)]
    fn is_solved(&self) -> bool {
        self.stack.len() == self.board.goal() && (!self.board.problem().closed || self.is_closed())
    }

    fn is_finished(&self) -> bool {
        self.stack.is_empty() && self.stats.placed > 0
    }

    fn bytes(&self) -> usize {
        size_of::<Self>()
            + self.board.cell_count() * size_of::<u16>()
            + size_of_val(&self.stack[..])
            + size_of_val(&self.branch_starts[..])
            + size_of_val(&self.visits[..])
            + self.plot.bytes()
    }
}

impl<R: Rule> Iterator for Search<R> {
    type Item = TourStep;

    fn next(&mut self) -> Option<TourStep> {
        if self.is_finished() {
            return None;
        }
        self.advance(Replay::position(self) + 1);
        self.last_step()
    }
}

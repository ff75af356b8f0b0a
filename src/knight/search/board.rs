//! The board as a search sees it: one flat array with a wall around the squares, so that a move is
//! an addition and needs no test for the edge.

use super::MoveSet;
use crate::board::Square;
use crate::knight::Problem;
use crate::knight::moves::OFFSETS;
use std::rc::Rc;

/// The longest side of a board.
pub const MAX_SIDE: u32 = 64;

/// A knight reaches two squares past the edge.
const WALL: u32 = 2;

/// Rows lie equally far apart on every board, which makes each move a constant. The wall to the
/// right of one row is the wall to the left of the next.
const STRIDE: u32 = MAX_SIDE + WALL;

/// The longest move, as a distance in the array.
const REACH: usize = 2 * STRIDE as usize + 1;

const FREE: u16 = 0;
const BLOCKED: u16 = u16::MAX;

/// A square's place in the array.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(u16);

impl Cell {
    pub(super) const fn of(square: Square) -> Self {
        Self(((square.row + WALL) * STRIDE + square.col + WALL) as u16)
    }

    /// The square that this cell holds.
    pub const fn square(self) -> Square {
        let from_corner = self.0 as u32 - Self::of(Square::new(0, 0)).0 as u32;
        Square::new(from_corner / STRIDE, from_corner % STRIDE)
    }

    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(super) const fn plus(self, distance: i16) -> Self {
        Self(self.0.wrapping_add_signed(distance))
    }

    /// Where each of `moves` lands.
    pub fn targets(self, moves: MoveSet) -> impl Iterator<Item = Self> {
        moves.indices().map(move |index| self.plus(distance(index)))
    }
}

/// How far a move goes in the array.
pub(super) const fn distance(index: usize) -> i16 {
    let (down, right) = OFFSETS[index];
    (down * STRIDE as i32 + right) as i16
}

/// Which squares are free, and the move number of each of the others.
#[derive(Clone, Debug)]
pub struct Board {
    problem: Rc<Problem>,
    goal: usize,
    marks: Vec<u16>,
}

impl Board {
    pub(super) fn new(problem: Problem) -> Self {
        let last = Cell::of(Square::new(problem.size.rows - 1, problem.size.cols - 1));
        let mut marks = vec![BLOCKED; last.index() + REACH + 1];
        for square in problem.size.squares() {
            marks[Cell::of(square).index()] = FREE;
        }
        for &square in &problem.blocked {
            marks[Cell::of(square).index()] = BLOCKED;
        }
        let goal = marks.iter().filter(|&&mark| mark == FREE).count();
        Self { problem: Rc::new(problem), goal, marks }
    }

    /// What is asked of the knight.
    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    /// The number of squares on a full tour.
    pub fn goal(&self) -> usize {
        self.goal
    }

    /// Where the knight began.
    pub fn start(&self) -> Cell {
        Cell::of(self.problem.start)
    }

    /// The moves from `cell` to free squares.
    #[inline]
    pub fn exits(&self, cell: Cell) -> MoveSet {
        let around = &self.marks[cell.index() - REACH..][..2 * REACH + 1];
        let bit = |index| {
            u8::from(around[REACH.wrapping_add_signed(distance(index).into())] == FREE) << index
        };
        // Spelt out, because a build for size leaves loops as loops.
        MoveSet(bit(0) | bit(1) | bit(2) | bit(3) | bit(4) | bit(5) | bit(6) | bit(7))
    }

    /// Every free square, in reading order.
    pub fn free_cells(&self) -> impl Iterator<Item = Cell> {
        self.problem.size.squares().map(Cell::of).filter(|cell| self.marks[cell.index()] == FREE)
    }

    /// The move that visits a square or 0, unless the square is blocked.
    pub(super) fn number(&self, square: Square) -> Option<u16> {
        Some(self.marks[Cell::of(square).index()]).filter(|&mark| mark != BLOCKED)
    }

    pub(super) fn occupy(&mut self, cell: Cell, number: usize) {
        self.marks[cell.index()] = number as u16;
    }

    pub(super) fn vacate(&mut self, cell: Cell) {
        self.marks[cell.index()] = FREE;
    }

    /// The length of the array, walls included.
    pub(super) fn cell_count(&self) -> usize {
        self.marks.len()
    }
}

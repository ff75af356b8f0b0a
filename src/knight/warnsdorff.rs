//! Warnsdorff's rule: move to the free square with the fewest onward moves, and never retreat.

use super::moves::{jump, neighbours};
use super::{Candidate, Path, Problem, Route, Status, Ties, TourRun, TourStep};
use crate::board::{Size, Square};
use crate::refusal::Refusal;
use crate::run::{Outcome, Run, Stats};
use std::cmp::Reverse;

/// The longest side of a board.
pub const MAX_SIDE: u32 = 1000;

/// A walk by Warnsdorff's rule. Each step is one move, so it seeks back by shortening its path.
///
/// ```
/// use ellboard::board::{Size, Square};
/// use ellboard::knight::{Problem, warnsdorff::Warnsdorff};
///
/// let walk = Warnsdorff::new(Problem::new(Size::new(8, 8), Square::new(0, 0)))?;
/// assert_eq!(walk.count(), 64);
/// # Ok::<(), ellboard::refusal::Refusal>(())
/// ```
#[derive(Clone, Debug)]
pub struct Warnsdorff {
    problem: Problem,
    path: Path,
    goal: u64,
    free: Vec<bool>,
    free_neighbours: Vec<u8>,
    explored: u64,
    length: Option<u64>,
}

impl Warnsdorff {
    /// A walk that has yet to place the start.
    pub fn new(problem: Problem) -> Result<Self, Refusal> {
        problem.require_valid(MAX_SIDE)?;
        let size = problem.size;
        let mut free = vec![true; size.area() as usize];
        for &square in &problem.blocked {
            free[size.index(square)] = false;
        }
        let count_around = |at| neighbours(size, at).filter(|&to| free[size.index(to)]).count();
        Ok(Self {
            problem,
            path: Path::new(size),
            goal: free.iter().filter(|&&free| free).count() as u64,
            free_neighbours: size.squares().map(|square| count_around(square) as u8).collect(),
            free,
            explored: 0,
            length: None,
        })
    }

    /// The rule itself. Of equal squares, `min_by_key` takes the first.
    fn choice(&self) -> Option<Square> {
        if self.path.moves() == 0 {
            return Some(self.problem.start);
        }
        self.exits().min_by_key(|&to| {
            (self.is_last_way_home(to), self.onward(to), Reverse(self.remoteness(to)))
        })
    }

    /// The free squares a move from the knight, in the move order.
    fn exits(&self) -> impl Iterator<Item = Square> {
        let (size, knight) = (self.problem.size, self.path.last());
        let offsets = self.problem.order.offsets().into_iter();
        offsets
            .filter_map(move |offset| jump(size, knight?, offset))
            .filter(move |&to| self.free[size.index(to)])
    }

    fn onward(&self, square: Square) -> u8 {
        self.free_neighbours[self.size().index(square)] + u8::from(self.is_way_home(square))
    }

    fn is_way_home(&self, square: Square) -> bool {
        self.problem.closed && square.is_knights_move_from(self.problem.start)
    }

    /// A closed tour must end on this square, so any other move is better.
    fn is_last_way_home(&self, square: Square) -> bool {
        self.is_way_home(square) && self.free_neighbours[self.size().index(self.problem.start)] == 1
    }

    /// Breaks ties: the squared distance from the centre, in half squares to stay whole.
    fn remoteness(&self, square: Square) -> u32 {
        let along = |at: u32, side: u32| (2 * at + 1).abs_diff(side).pow(2);
        match self.problem.ties {
            Ties::Order => 0,
            Ties::Outermost => {
                along(square.row, self.size().rows) + along(square.col, self.size().cols)
            }
        }
    }

    fn set_free(&mut self, square: Square, free: bool) {
        let size = self.size();
        self.free[size.index(square)] = free;
        for neighbour in neighbours(size, square) {
            let count = &mut self.free_neighbours[size.index(neighbour)];
            *count = if free { *count + 1 } else { *count - 1 };
        }
    }

    fn status(&self) -> Status {
        let closes = self.goal > 2 && self.path.last().is_some_and(|end| self.is_way_home(end));
        if self.path.moves() == self.goal && (closes || !self.problem.closed) {
            Status::Tour
        } else if self.choice().is_none() {
            Status::DeadEnd
        } else {
            Status::Open
        }
    }
}

impl Iterator for Warnsdorff {
    type Item = TourStep;

    fn next(&mut self) -> Option<TourStep> {
        self.step()
    }
}

impl Run for Warnsdorff {
    type Step = TourStep;

    fn size(&self) -> Size {
        self.problem.size
    }

    fn position(&self) -> u64 {
        self.path.moves()
    }

    fn seek(&mut self, position: u64) {
        while self.path.moves() > position
            && let Some(square) = self.path.pop()
        {
            self.set_free(square, true);
        }
        while self.path.moves() < position
            && let Some(square) = self.choice()
        {
            self.path.push(square);
            self.set_free(square, false);
        }
        self.explored = self.explored.max(self.path.moves());
        if self.choice().is_none() {
            self.length = Some(self.path.moves());
        }
    }

    fn solve(&mut self, max_steps: u64) -> Outcome {
        if self.status() == Status::Tour {
            return Outcome::Exhausted;
        }
        self.seek(self.path.moves().saturating_add(max_steps));
        self.verdict().unwrap_or(Outcome::Paused)
    }

    fn last_step(&self) -> Option<TourStep> {
        let (square, number) = (self.path.last()?, self.path.moves());
        Some(TourStep::Place { square, number, status: self.status() })
    }

    fn verdict(&self) -> Option<Outcome> {
        match self.status() {
            Status::Tour => Some(Outcome::Solved),
            Status::DeadEnd => Some(Outcome::Stuck),
            Status::Open | Status::Pruned => None,
        }
    }

    fn cell(&self, square: Square) -> i64 {
        match self.path.number(square) {
            0 if !self.free[self.size().index(square)] => -1,
            number => number as i64,
        }
    }

    fn stats(&self) -> Stats {
        Stats { placed: self.path.moves(), solutions: (self.status() == Status::Tour).into() }
    }

    fn length(&self) -> Option<u64> {
        self.length
    }

    fn explored(&self) -> u64 {
        self.explored
    }
}

impl TourRun for Warnsdorff {
    fn problem(&self) -> &Problem {
        &self.problem
    }

    fn route(&self) -> &dyn Route {
        &self.path
    }

    fn goal(&self) -> u64 {
        self.goal
    }

    fn candidates(&self) -> Vec<Candidate> {
        let choice = self.choice();
        let weigh = |square| Candidate {
            square,
            onward: self.onward(square),
            chosen: choice == Some(square),
        };
        self.exits().map(weigh).collect()
    }
}

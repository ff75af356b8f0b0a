//! The theorems about which boards have a tour, against an exhaustive search.

use ellboard::board::{Size, Square};
use ellboard::knight::Problem;
use ellboard::knight::existence::{Colouring, Lines, Obstacle, obstacle};
use std::collections::HashSet;
use std::iter::successors;

fn members(set: u64) -> impl Iterator<Item = usize> {
    successors(Some(set), |rest| Some(rest & rest.wrapping_sub(1)))
        .take_while(|&rest| rest != 0)
        .map(|rest| rest.trailing_zeros() as usize)
}

/// Tries every path that leaves the free squares connected, and remembers those that failed.
fn has_tour(problem: &Problem) -> bool {
    struct Search {
        reach: Vec<u64>,
        ends: u64,
        failed: HashSet<(usize, u64)>,
    }
    impl Search {
        fn finishes(&mut self, at: usize, free: u64) -> bool {
            if free == 0 {
                return self.ends >> at & 1 == 1;
            }
            let next = self.reach[at] & free;
            self.flood(at, free) == 0
                && self.failed.insert((at, free))
                && members(next).any(|to| self.finishes(to, free ^ 1 << to))
        }

        /// The free squares that no series of moves reaches.
        fn flood(&self, at: usize, free: u64) -> u64 {
            let next = self.reach[at] & free;
            members(next).fold(free ^ next, |left, to| self.flood(to, left))
        }
    }
    let size = problem.size;
    let set = |keep: &dyn Fn(Square) -> bool| -> u64 {
        size.squares().filter(|&at| keep(at)).map(|at| 1 << size.index(at)).sum()
    };
    let reach: Vec<u64> = size.squares().map(|a| set(&|b| a.is_knights_move_from(b))).collect();
    let free = set(&|at| at != problem.start && !problem.blocked.contains(&at));
    let start = size.index(problem.start);
    let ends = if problem.closed { reach[start] } else { u64::MAX };
    (!problem.closed || free.count_ones() > 1)
        && Search { reach, ends, failed: HashSet::new() }.finishes(start, free)
}

fn problem(rows: u32, cols: u32, start: [u32; 2], closed: bool, blocked: &[[u32; 2]]) -> Problem {
    let blocked = blocked.iter().map(|&square| square.into()).collect();
    Problem { closed, blocked, ..Problem::new(Size::new(rows, cols), start.into()) }
}

#[test]
fn is_exact_on_small_rectangles() {
    for size in (1..=10).flat_map(|rows| (1..=10).map(move |cols| Size::new(rows, cols))) {
        for (start, closed) in size.squares().flat_map(|start| [(start, false), (start, true)]) {
            // A closed tour passes every square, so one start stands for all.
            if size.area() <= 28 && !closed || size.area() <= 30 && start == Square::new(0, 0) {
                let problem = Problem { closed, ..Problem::new(size, start) };
                assert_eq!(obstacle(&problem).is_none(), has_tour(&problem), "{problem:?}");
            }
        }
    }
}

#[test]
fn is_sound_with_blocked_squares() {
    let size = Size::new(3, 4);
    let mut reasons = HashSet::new();
    for mask in 1..1u32 << size.area() {
        let (blocked, free): (Vec<_>, Vec<_>) =
            size.squares().partition(|&square| mask >> size.index(square) & 1 == 1);
        for (start, closed) in free.into_iter().flat_map(|start| [(start, false), (start, true)]) {
            let problem = Problem { closed, blocked: blocked.clone(), ..Problem::new(size, start) };
            if let Some(reason) = obstacle(&problem) {
                assert!(!has_tour(&problem), "{problem:?}: {reason}");
                reasons.insert(std::mem::discriminant(&reason));
            }
        }
    }
    assert_eq!(reasons.len(), 6, "three reasons by colour, and three by neighbours");
}

#[test]
fn names_the_theorem() {
    use Obstacle::*;
    let size = Size::new;
    let cases = [
        (problem(4, 4, [0, 0], false, &[]), NoTour { size: size(4, 4) }),
        (problem(9, 2, [0, 0], true, &[]), ClosedNarrow { side: 2 }),
        (problem(7, 7, [0, 0], true, &[]), ClosedColours { light: 25, dark: 24 }),
        (problem(99, 4, [0, 0], true, &[]), ClosedFourLines { lines: Lines::Cols }),
        (problem(8, 3, [0, 0], true, &[]), ClosedSmall { size: size(8, 3) }),
        (problem(4, 99, [2, 0], false, &[]), StartInnerLine { lines: Lines::Rows }),
        (
            problem(7, 3, [3, 1], false, &[]),
            StartSpecial { size: size(7, 3), square: [3, 1].into() },
        ),
        (
            problem(8, 8, [0, 1], false, &[[0, 0], [7, 7], [0, 0]]),
            UnevenColours { light: 30, dark: 32 },
        ),
        (problem(8, 8, [0, 0], false, &[[7, 7]]), StartColour { light: 31, dark: 32 }),
        (problem(8, 8, [4, 4], true, &[[1, 2], [3, 3]]), ClosedDeadEnd { square: [0, 0].into() }),
    ];
    for (problem, expected) in cases {
        assert_eq!(obstacle(&problem), Some(expected));
    }
    let message = StartInnerLine { lines: Lines::Cols }.to_string();
    assert_eq!(message, "on a board of four columns, a tour must start on one of the outer two");
}

#[test]
fn colourings_separate_the_ends_of_moves() {
    for problem in
        [(5, 5), (4, 7), (7, 4)].map(|(rows, cols)| problem(rows, cols, [0, 0], true, &[]))
    {
        let colouring = obstacle(&problem).and_then(Obstacle::colouring).unwrap();
        let marked: Vec<_> = problem.size.squares().filter(|&at| colouring.marks(at)).collect();
        assert!(marked.iter().all(|a| marked.iter().all(|&b| !a.is_knights_move_from(b))));
        match colouring {
            Colouring::Chequer { light, .. } => assert_eq!(marked.len() as u64, light),
            Colouring::OuterInner { .. } => assert_eq!(marked.len(), 14),
        }
    }
}

#[test]
fn blames_the_squares_that_are_short_of_neighbours() {
    let blamed = |start, blocked: &[[u32; 2]]| {
        let squares = obstacle(&problem(8, 8, start, false, blocked)).map(Obstacle::squares);
        squares.map(|squares| Vec::from_iter(squares.into_iter().map(<[u32; 2]>::from)))
    };
    assert_eq!(blamed([4, 4], &[[5, 6], [6, 5], [3, 3], [2, 2]]), Some(vec![[7, 7]]));
    let two_ends = [[1, 2], [1, 5]];
    assert_eq!(blamed([4, 4], &two_ends), Some(vec![[0, 0], [0, 7]]));
    assert_eq!(blamed([0, 0], &two_ends), None, "the start is one of the ends");
}

#[test]
fn one_free_square_is_a_tour_but_two_apart_are_none() {
    assert_eq!(obstacle(&problem(1, 3, [0, 0], false, &[[0, 1], [0, 2]])), None);
    let apart = obstacle(&problem(1, 3, [0, 0], false, &[[0, 2]]));
    assert_eq!(apart, Some(Obstacle::Isolated { square: Square::new(0, 0) }));
}

//! The tours that divide and conquer finds.

use crate::common::seeded;
use ellboard::board::{Size, Square};
use ellboard::check::validate::is_tour;
use ellboard::knight::divide::{Divide, MAX_SIDE};
use ellboard::knight::existence::obstacle;
use ellboard::knight::{Problem, Route, TourRun};
use ellboard::refusal::{Argument, Refusal};
use ellboard::run::{Outcome, Run};
use proptest::prelude::*;

/// Either there is a valid tour from the start, or a theorem says why not.
fn assert_answered(size: Size, start: Square, closed: bool) {
    let problem = Problem { closed, ..Problem::new(size, start) };
    let mut run = Divide::new(problem.clone()).unwrap();
    let outcome = run.solve(u64::MAX);
    assert_eq!(run.obstacle(), obstacle(&problem));
    assert_eq!(run.verdict(), Some(outcome));
    if obstacle(&problem).is_some() {
        assert_eq!((outcome, run.length(), run.last_step()), (Outcome::Impossible, Some(0), None));
    } else {
        assert_eq!((outcome, run.cell(start)), (Outcome::Solved, 1), "{problem:?}");
        assert!(is_tour(size, &run.cells(), closed), "{problem:?}");
    }
}

fn assert_every_start_answered(size: Size) {
    for start in size.squares() {
        assert_answered(size, start, false);
        assert_answered(size, start, true);
    }
}

fn solved(size: Size, start: Square) -> Divide {
    let mut run = Divide::new(Problem::new(size, start)).unwrap();
    assert_eq!(run.solve(u64::MAX), Outcome::Solved);
    run
}

#[test]
fn every_start_of_every_tall_board_to_24() {
    (1..=24)
        .flat_map(|rows| (1..=rows).map(move |cols| Size::new(rows, cols)))
        .for_each(assert_every_start_answered);
}

#[test]
fn every_start_of_every_wide_board_to_24() {
    (1..=24)
        .flat_map(|cols| (1..cols).map(move |rows| Size::new(rows, cols)))
        .for_each(assert_every_start_answered);
}

#[test]
fn long_strips() {
    for breadth in 3..=5 {
        let both_ways = |length| [Size::new(breadth, length), Size::new(length, breadth)];
        (25..=48).flat_map(both_ways).for_each(assert_every_start_answered);
        for size in (1000..1004).flat_map(both_ways) {
            for start in size.squares().step_by(499) {
                assert_answered(size, start, size.area() % 4 == 2);
            }
        }
    }
}

#[test]
fn large_boards() {
    assert_answered(Size::new(1000, 1000), Square::new(499, 2), true);
    assert_answered(Size::new(777, 1001), Square::new(388, 500), false);
}

#[test]
fn nothing_is_numbered_until_the_last_step() {
    let start = Square::new(3, 4);
    let mut run = Divide::new(Problem::new(Size::new(12, 12), start)).unwrap();
    // Three splits, joins and leaves, and four blocks.
    assert_eq!(run.solve(12), Outcome::Paused);
    assert_eq!((run.cell(start), run.route().moves(), run.verdict()), (0, 0, None));
    assert_eq!(run.cells(), [0; 144]);
    assert_eq!((run.stats().placed, run.stats().solutions), (144, 0));
    assert_eq!(run.solve(1), Outcome::Solved);
    assert_eq!((run.cell(start), run.route().moves(), run.stats().solutions), (1, 144, 1));
    assert_eq!(run.solve(1), Outcome::Exhausted);
    run.seek(0);
    assert_eq!((run.cell(start), run.stats().placed, run.last_step()), (0, 0, None));
}

#[test]
fn limits() {
    let corner = Square::new(0, 0);
    let refusal = |rows, cols, start| Divide::new(Problem::new(Size::new(rows, cols), start)).err();
    let out_of_range =
        |argument, side| Some(Refusal::SideOutOfRange { argument, side, max: MAX_SIDE });
    assert_eq!(refusal(MAX_SIDE + 1, 8, corner), out_of_range(Argument::Rows, MAX_SIDE + 1));
    assert_eq!(refusal(8, MAX_SIDE + 1, corner), out_of_range(Argument::Cols, MAX_SIDE + 1));
    assert_eq!(refusal(0, 8, corner), out_of_range(Argument::Rows, 0));
    assert!(matches!(refusal(8, 8, Square::new(8, 0)), Some(Refusal::OffBoard { .. })));
    let blocked =
        Problem { blocked: vec![Square::new(4, 4)], ..Problem::new(Size::new(8, 8), corner) };
    assert_eq!(Divide::new(blocked).err(), Some(Refusal::BlockedDivide));

    let largest = solved(Size::new(MAX_SIDE, MAX_SIDE), corner);
    assert_eq!(largest.moves(), 1 << 48);
    assert!(largest.last().unwrap().is_knights_move_from(corner));
}

/// A board with a tour, of any scale, and a start that has one.
fn big_problem() -> impl Strategy<Value = (Size, Square)> {
    let long = || (0..20u32).prop_flat_map(|shift| 9u32..=MAX_SIDE >> shift);
    (prop_oneof![3..6u32, long(), long()], long(), any::<(bool, u32, u32)>())
        .prop_map(|(a, b, (turned, row, col))| {
            let size = if turned { Size::new(b, a) } else { Size::new(a, b) };
            (size, Square::new(row % size.rows, col % size.cols))
        })
        .prop_filter("no tour", |&(size, start)| obstacle(&Problem::new(size, start)).is_none())
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn big_tours_read_both_ways((size, start) in big_problem(), picks: [u64; 8]) {
        let run = solved(size, start);
        prop_assert_eq!(run.square(1), start);
        // Stretches of 40 moves cross from block to block.
        for number in picks.into_iter().flat_map(|pick| (pick % size.area()..size.area()).take(40)) {
            let square = run.square(number + 1);
            prop_assert!(size.contains(square));
            prop_assert_eq!(run.number(square), number + 1);
            prop_assert!(number == 0 || run.square(number).is_knights_move_from(square));
        }
    }

    #[test]
    fn samples_are_exact_close_up_and_near_from_afar(
        (size, start) in big_problem(),
        gap in 1..12u32,
    ) {
        let run = solved(size, start);
        let lines = |from, side| Vec::from_iter((from..side).step_by(gap as usize).take(20));
        let (rows, cols) = (lines(start.row, size.rows), lines(start.col, size.cols));
        let mut numbers = vec![0; rows.len() * cols.len()];
        run.sample(&rows, &cols, &mut numbers);
        for (index, &number) in numbers.iter().enumerate() {
            let (row, col) = (rows[index / cols.len()], cols[index % cols.len()]);
            let found = run.square(number);
            let slack = 0..(gap / 2).max(1);
            prop_assert!(slack.contains(&(row - found.row)) && slack.contains(&(col - found.col)));
        }
    }
}

#[test]
fn samples_span_the_largest_board() {
    let run = solved(Size::new(MAX_SIDE - 1, MAX_SIDE - 1), Square::new(5_000_001, 77));
    let gap = MAX_SIDE / 100;
    let lines = Vec::from_iter((0..100).map(|index| index * gap + 5));
    let mut numbers = vec![0; 100 * 100];
    run.sample(&lines, &lines, &mut numbers);
    for (at, number) in Size::new(100, 100).squares().zip(numbers) {
        let found = run.square(number);
        assert!(lines[at.row as usize] - found.row < gap / 2);
        assert!(lines[at.col as usize] - found.col < gap / 2);
    }
}

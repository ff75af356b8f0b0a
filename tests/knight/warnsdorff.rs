//! Warnsdorff's rule: its steps, its candidates and its known failures.

use crate::common::seeded;
use crate::reference::{Position, problem, problems, warnsdorff};
use ellboard::board::{Size, Square};
use ellboard::check::validate::is_tour;
use ellboard::knight::warnsdorff::Warnsdorff;
use ellboard::knight::{Candidate, Method, Problem, Ties, TourRun, TourStep, tour};
use ellboard::run::{Outcome, Run};
use proptest::prelude::*;

fn fails(problem: Problem) -> bool {
    let (size, closed) = (problem.size, problem.closed);
    let mut run = tour(problem, Method::Warnsdorff).unwrap();
    let outcome = run.solve(u64::MAX);
    assert_eq!(outcome == Outcome::Solved, is_tour(size, &run.cells(), closed));
    assert_eq!(run.stats().solutions, u64::from(outcome == Outcome::Solved));
    outcome == Outcome::Stuck
}

fn failing_sides(order: &str, ties: Ties, last: u32) -> Vec<u32> {
    let order = order.parse().unwrap();
    (5..=last).filter(|&n| fails(Problem { order, ties, ..problem(n, n, (0, 0)) })).collect()
}

/// The starts that have a tour, from which the rule finds none.
fn failing_starts(side: u32, order: &str, ties: Ties) -> Vec<[u32; 2]> {
    let (size, order) = (Size::new(side, side), order.parse().unwrap());
    let starts = size.squares().filter(|start| side.is_multiple_of(2) || start.is_light());
    let failing = starts.filter(|&at| fails(Problem { order, ties, ..Problem::new(size, at) }));
    failing.map(Square::into).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn it_takes_the_steps_of_the_recursive_version(problem in problems(12)) {
        let steps = Warnsdorff::new(problem.clone()).unwrap();
        prop_assert_eq!(Vec::from_iter(steps), warnsdorff(&problem));
    }

    #[test]
    fn any_seek_shows_the_path_and_its_candidates(
        problem in problems(9),
        targets in prop::collection::vec(1..90usize, 1..8),
    ) {
        let steps = warnsdorff(&problem);
        let path = Vec::from_iter(steps.iter().map(|step| match *step {
            TourStep::Place { square, .. } => square,
_ => unreachable!("the rule only places"),
        }));
        let mut run = Warnsdorff::new(problem.clone()).unwrap();
        for target in targets {
            run.seek(target as u64);
            let moves = target.min(path.len());
            let now = Position { problem: &problem, path: path[..moves].to_vec() };
            let cell = |square| match now.path.iter().position(|&used| used == square) {
                Some(index) => index as i64 + 1,
                None => -i64::from(problem.blocked.contains(&square)),
            };
            let candidates = now.exits(now.knight()).into_iter().map(|square| {
                Candidate { square, onward: now.onward(square) as u8, chosen: square == path[moves] }
            });
            prop_assert_eq!(run.last_step(), Some(steps[moves - 1]));
            prop_assert_eq!(run.cells(), Vec::from_iter(problem.size.squares().map(cell)));
            prop_assert_eq!(run.candidates(), Vec::from_iter(candidates));
        }
    }
}

#[test]
fn ties_by_order_fail_on_the_known_boards() {
    for (order, count, first) in [
        ("12345678", 58, [41, 52, 59, 60, 66, 74, 79, 87, 88, 94]),
        ("43218765", 56, [64, 66, 72, 74, 80, 84, 90, 91, 94, 95]),
    ] {
        let sides = failing_sides(order, Ties::Order, 200);
        assert_eq!((sides.len(), &sides[..10]), (count, &first[..]));
    }
}

#[test]
fn outermost_ties_first_fail_on_248() {
    assert_eq!(failing_sides("12345678", Ties::Outermost, 248), [248]);
}

#[test]
#[ignore = "walks 30 million moves"]
fn outermost_ties_fail_on_two_boards_up_to_450() {
    assert_eq!(failing_sides("12345678", Ties::Outermost, 450), [248, 318]);
}

#[test]
fn it_fails_from_the_known_starts() {
    assert_eq!(failing_starts(8, "12345678", Ties::Order), [[5, 4]]);
    assert_eq!(failing_starts(8, "43218765", Ties::Order), [[2, 4]]);
    assert!(failing_starts(8, "12345678", Ties::Outermost).is_empty());
    assert_eq!(failing_starts(5, "12345678", Ties::Order)[0], [4, 2]);
    assert_eq!(failing_starts(6, "12345678", Ties::Order)[0], [2, 3]);
}

#[test]
fn it_can_close_a_tour_but_never_on_an_odd_board() {
    let closes = |side, start| {
        !fails(Problem { closed: true, ..Problem::new(Size::new(side, side), start) })
    };
    assert!(Size::new(8, 8).squares().any(|start| closes(8, start)));
    assert!(!Size::new(7, 7).squares().any(|start| closes(7, start)));
}

#[test]
fn a_tour_is_followed_by_exhausted_and_stuck_stays_stuck() {
    use Outcome::{Exhausted, Paused, Solved, Stuck};
    for (start, outcomes) in
        [((0, 0), [Paused, Solved, Exhausted, Exhausted]), ((5, 4), [Paused, Stuck, Stuck, Stuck])]
    {
        let mut run = tour(problem(8, 8, start), Method::Warnsdorff).unwrap();
        assert_eq!([10, 54, 0, 1].map(|steps| run.solve(steps)), outcomes);
        assert_eq!((run.verdict(), run.length()), (Some(outcomes[1]), Some(run.position())));
    }
}

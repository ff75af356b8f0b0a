//! The lesson shows what is really so: each claim is checked by following the moves.

use ellboard::board::{Size, Square};
use ellboard::counting::CountError;
use ellboard::counting::lesson::{FrontierSquare, Lesson};

fn joined_to(moves: &[[Square; 2]], square: Square) -> Vec<Square> {
    let far_end = |&[a, b]: &[Square; 2]| (a == square).then_some(b).or((b == square).then_some(a));
    moves.iter().filter_map(far_end).collect()
}

fn status(moves: &[[Square; 2]], square: Square) -> FrontierSquare {
    match joined_to(moves, square)[..] {
        [] => FrontierSquare::Untouched { square },
        [mut partner] => {
            let mut behind = square;
            while let Some(&next) = joined_to(moves, partner).iter().find(|&&to| to != behind) {
                (behind, partner) = (partner, next);
            }
            FrontierSquare::PathEnd { square, partner }
        }
        _ => FrontierSquare::Full { square },
    }
}

#[test]
fn merged_partial_tours_differ_but_look_the_same_from_the_frontier() {
    for (size, tours) in
        [(Size::new(3, 12), "176"), (Size::new(10, 3), "16"), (Size::new(4, 8), "0")]
    {
        let lesson = Lesson::new(size).unwrap();
        let points = lesson.points().unwrap();
        assert_eq!(points.len() as u64, size.area());
        assert_eq!(points[points.len() - 1].partial_tours, tours);
        assert!(points.iter().any(|point| point.partial_tours != point.states.to_string()));
        for (at, point) in points.iter().enumerate() {
            let swept: Vec<_> = points[..=at].iter().map(|point| point.square).collect();
            let near =
                |square: &Square| swept.iter().any(|other| other.is_knights_move_from(*square));
            let expected = size.squares().filter(|square| !swept.contains(square)).filter(near);
            let mut frontier = point.frontier.clone();
            frontier.sort();
            assert_eq!(frontier, expected.collect::<Vec<_>>());

            let Some(merge) = lesson.merge(at).unwrap() else {
                assert_eq!(point.partial_tours, point.states.to_string());
                continue;
            };
            assert!(merge.first.iter().any(|pair| !merge.second.contains(pair)));
            for moves in [&merge.first, &merge.second] {
                assert!(moves.iter().all(|[a, b]| a.is_knights_move_from(*b)));
                assert!(swept.iter().all(|&square| joined_to(moves, square).len() == 2));
                let seen: Vec<_> = point.frontier.iter().map(|&at| status(moves, at)).collect();
                assert_eq!(seen, merge.state);
            }
        }
    }
}

#[test]
fn boards_without_moves_have_no_partial_tours() {
    let lesson = Lesson::new(Size::new(1, 3)).unwrap();
    assert!(lesson.points().unwrap().iter().all(|point| point.states == 0));
    assert_eq!(lesson.merge(2), Ok(None));
    assert_eq!(lesson.merge(3), Err(CountError::PointOutOfRange { point: 3, points: 3 }));
}

#[test]
fn wide_and_empty_boards_are_refused() {
    assert!(matches!(Lesson::new(Size::new(5, 6)), Err(CountError::LessonTooLarge { .. })));
    assert!(matches!(Lesson::new(Size::new(0, 6)), Err(CountError::Refused { .. })));
}

//! What is written, and that it reads back.

use crate::programs::{KNIGHT, Rows, TILER, map, tour};
use crate::{TILING, TOUR, answer, cells, valid, verdicts};
use ellboard::board::{Size, Square};
use ellboard::check::{Kind, Likeness, Options, Verdict};
use ellboard::text::{FirstMove, Format, Grid, TextRefusal, write};

const GRID_FORMATS: [Format; 4] = [Format::Tabs, Format::Classic, Format::Csv, Format::Json];
const LIST_FORMATS: [Format; 3] = [Format::ListFromZero, Format::ListFromOne, Format::Chess];

pub fn written(kind: Kind, board: &Rows, format: Format, first_move: FirstMove) -> String {
    let size = Size::new(board.len() as u32, board[0].len() as u32);
    write(Grid { kind, size, cells: &board.concat() }, format, first_move).unwrap()
}

#[test]
fn grids_read_back_at_every_step() {
    let ring = vec![vec![1, 4, 7], vec![6, -1, 2], vec![3, 8, 5]];
    let notched = [vec![vec![-1; 4]], tour(3, 4)].concat();
    let tours = [tour(5, 5), tour(4, 3), KNIGHT.run(6, 6, (2, 2)), ring, notched]
        .map(|board| (TOUR, board));
    let tilings =
        [(2, (0, 1)), (4, (3, 3)), (8, (2, 2))].map(|(side, hole)| (TILING, TILER.run(side, hole)));
    for (options, whole) in tours.into_iter().chain(tilings) {
        let last = whole.concat().into_iter().max().unwrap();
        for step in 1..=last {
            let board = map(&whole, |n| if n > step { 0 } else { n });
            for (format, first) in
                GRID_FORMATS.iter().flat_map(|&f| [(f, FirstMove::Zero), (f, FirstMove::One)])
            {
                let text = written(options.kind, &board, format, first);
                let answer = answer(&text, options);
                let state = (answer.verdict == Verdict::Valid, answer.unfinished);
                assert_eq!(state, (step == last, step < last), "{text}");
                assert_eq!(cells(&answer), board.concat(), "{text}");
            }
        }
    }
}

#[test]
fn whole_lists_read_back() {
    for format in LIST_FORMATS {
        for board in [tour(3, 4), tour(8, 8), tour(12, 26)] {
            assert_eq!(
                cells(&valid(&written(Kind::Tour, &board, format, FirstMove::One), TOUR)),
                board.concat()
            );
        }
    }
    for format in [Format::ListFromZero, Format::ListFromOne] {
        for board in [TILER.run(2, (0, 0)), TILER.run(2, (1, 1)), TILER.run(16, (15, 0))] {
            let answer = valid(&written(Kind::Tiling, &board, format, FirstMove::One), TILING);
            assert_eq!(
                (cells(&answer), answer.classic),
                (board.concat(), Some(Likeness::SameNumbering))
            );
        }
    }
}

#[test]
fn unfinished_lists_read_back_when_the_problem_is_given() {
    let square = Some(Square::new(2, 2));
    let options = |kind| Options {
        rows: Some(8),
        cols: Some(8),
        start: square,
        hole: square,
        ..Options::new(kind)
    };
    let boards = [
        (Kind::Tour, KNIGHT.run(8, 8, (2, 2)), 1..64, 3),
        (Kind::Tiling, TILER.run(8, (2, 2)), 2..22, 2),
    ];
    for (kind, whole, steps, formats) in boards {
        for board in steps.map(|step| map(&whole, |n| if n > step { 0 } else { n })) {
            // Until a tile touches the top or left edge, nothing shows that a list counts from 0.
            let shows_base = kind == Kind::Tour || board[0][0] > 0;
            for &format in &LIST_FORMATS[usize::from(!shows_base)..formats] {
                let text = written(kind, &board, format, FirstMove::One);
                let answer = answer(&text, options(kind));
                assert!(answer.unfinished, "{text}");
                assert_eq!(cells(&answer), board.concat(), "{text}");
            }
        }
    }
}

#[test]
fn a_file_of_many_tours_reads_back() {
    let grid = written(Kind::Tour, &tour(5, 5), Format::Tabs, FirstMove::Zero);
    for title in [|n| format!("Tour {n}"), |n| format!("解法{n}:")] {
        let text: String = (1..=1200).map(|n: u32| format!("{}\n{grid}\n", title(n))).collect();
        assert_eq!(verdicts(&text, TOUR), [Verdict::Valid; 1200]);
    }
}

#[test]
fn what_cannot_be_written_is_refused() {
    let refusal = |rows, cols, cells: &[i32], format| {
        write(
            Grid { kind: Kind::Tiling, size: Size::new(rows, cols), cells },
            format,
            FirstMove::One,
        )
        .unwrap_err()
    };
    assert_eq!(
        refusal(2048, 2048, &[], Format::Csv).to_string(),
        "text holds at most 2000000 squares and 4096 a side, not 2048×2048"
    );
    assert!(matches!(refusal(2, 2, &[1], Format::Csv), TextRefusal::WrongCellCount { .. }));
    assert!(matches!(refusal(1, 1, &[1], Format::Chess), TextRefusal::NotForChess { .. }));
    assert_eq!(
        refusal(1, 4, &[1, 2, 2, 2], Format::ListFromOne),
        TextRefusal::NotATile { tile: 2 }
    );
}

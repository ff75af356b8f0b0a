//! Answers that are printed along with something that looks like more of them.

use super::*;
use ellboard::check::Doubt;

const TILES: &str = "2 2 3 3\n2 1 4 3\n5 4 4 6\n5 5 6 6";
const LETTERS: &str = "aabb\na*cb\ndcce\nddee";
const MOVES: &str = "1 4 7 10\n12 9 2 5\n3 6 11 8";
const PATH: &str = "0 0\n1 2\n2 0\n0 1\n1 3\n2 1\n0 2\n2 3\n1 1\n0 3\n2 2\n1 0";

#[test]
fn an_empty_row_never_passes_as_a_frame() {
    for mark in ["---", "___", "***", "-----", "--", "-", "__"] {
        let row = [mark; 4].join(" ");
        for (board, options) in [(TILES, TILING), (MOVES, TOUR)] {
            let (top, bottom) = board.split_once('\n').unwrap();
            for parts in [[&row, top, bottom], [top, &row, bottom], [top, bottom, &row]] {
                let text = parts.join("\n");
                for text in [text.replace('\n', "\n\n"), text] {
                    assert_ne!(report(&text, options).verdict, Verdict::Valid, "{text}");
                }
            }
        }
    }
    assert_ne!(report(&format!("{LETTERS}\n____"), TILING).verdict, Verdict::Valid);
}

#[test]
fn the_required_rows_tell_a_frame_from_a_row() {
    let text = format!("{MOVES}\n--- --- --- ---");
    assert_eq!(answer(&text, TOUR).doubt, Some(Doubt::FrameOrRow { line: 4 }));
    valid(&text, Options { rows: Some(3), ..TOUR });
    assert_eq!(problem(&text, Options { rows: Some(4), ..TOUR }), "the board is 3×4, not 4×4");
    valid(&format!("--- --- --- ---\n{TILES}\n--- --- --- ---"), TILING);
}

#[test]
fn an_initial_board_is_passed_over() {
    let zeros = |rows| vec!["0 0 0 0"; rows].join("\n");
    for gap in ["\n", "\n\n", "\nResult:\n"] {
        valid(&format!("Initial board:\n{}{gap}{TILES}", zeros(4)), TILING);
        valid(&format!("0 0 0 0\n0 1 0 0\n{}{gap}{TILES}", zeros(2)), TILING);
    }
    valid(&format!("{}\n\n{MOVES}", zeros(3)), TOUR);
    assert_eq!(report(&zeros(3), TOUR).verdict, Verdict::Invalid);
    assert_eq!(report(&format!("{MOVES}\n\n{}", zeros(3)), TOUR).verdict, Verdict::Invalid);
}

#[test]
fn an_echoed_pair_must_agree_with_the_answer() {
    for echo in ["3 4", "0 0", "3 4\n0 0", "1 1"] {
        valid(&format!("{echo}\n{PATH}"), TOUR);
    }
    valid("0 1\n2 1\n2 2", TILING);
    valid("2\n0 1\n2 1\n2 2", TILING);
    assert_eq!(report(&format!("2 2\n{PATH}"), TOUR).verdict, Verdict::Invalid);
}

#[test]
fn boards_that_run_together_are_not_called_wrong() {
    for (board, options) in [(TILES, TILING), (LETTERS, TILING), (MOVES, TOUR)] {
        for count in 2..5 {
            let beside: Vec<_> = board.lines().map(|row| vec![row; count].join("    ")).collect();
            for text in [beside.join("\n"), vec![board; count].join("\n")] {
                assert_ne!(report(&text, options).verdict, Verdict::Invalid, "{text}");
            }
        }
    }
    assert_eq!(verdicts(&format!("{LETTERS}\n{LETTERS}"), TILING), [Verdict::Valid; 2]);
}

#[test]
fn dashes_under_a_heading_or_between_all_the_rows_are_a_frame() {
    let rule = "\n--- --- --- ---\n";
    valid(&format!("a b c d{rule}{MOVES}"), TOUR);
    valid(&MOVES.replace('\n', rule), TOUR);
}

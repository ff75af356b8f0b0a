//! What the page is given to draw: a value, a square's index and a joint for each filled square.

use crate::{TILING, TOUR, answer};
use ellboard::check::Options;

fn picture(text: &str, options: Options) -> Vec<[i32; 3]> {
    answer(text, options).board.unwrap().picture(options.kind)
}

#[test]
fn each_square_of_a_tile_names_the_tiles_gap() {
    let joints = |text| Vec::from_iter(picture(text, TILING).iter().map(|square| square[2]));
    let gaps = [-1, 0, 0, 0, 0, 0, 0, 2, 2, 2, 1, 1, 1, 0, 0, 0];
    assert_eq!(joints("1 3 4 4\n3 3 2 4\n5 2 2 6\n5 5 6 6"), gaps);
    assert_eq!(joints("2 2\n2 1"), [-1, 3, 3, 3]);
    assert_eq!(joints("5 5 5 3 3\n6 6 6 3 0")[4..], [-1; 6]);
}

#[test]
fn each_move_names_the_square_that_it_came_from() {
    // Move 3 is illegal, and move 5 has no move before it.
    let drawn = picture("1 . 3 .\n. . 2 5\n. 6 . .", TOUR);
    assert_eq!(drawn, [[1, 0, 0], [2, 6, 0], [3, 2, !6], [5, 7, 7], [6, 9, 7]]);
}

#[test]
fn a_repeated_number_is_joined_only_by_legal_moves() {
    assert_eq!(picture("1 2 3 .\n. . 2 .", TOUR), [[1, 0, 0], [2, 1, 1], [2, 6, 0], [3, 2, 2]]);
}

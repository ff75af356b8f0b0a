//! The solvers' tests trust `is_tiling` and `is_tour`, so here they must say no.

use ellboard::board::{Size, Square};
use ellboard::check::validate::{is_tiling, is_tour};

#[test]
fn a_tiling_has_one_hole_in_its_place_and_a_label_on_every_square() {
    let accepts = |hole: [u32; 2], cells: &[i64]| is_tiling(Size::new(2, 2), hole.into(), cells);
    assert!(accepts([0, 0], &[1, 2, 2, 2]));
    for cells in [&[0, 2, 2, 2][..], &[2, 1, 2, 2], &[1, 3, 3, 3], &[1, 2, 2, 0], &[1, 2, 2, 2, 2]]
    {
        assert!(!accepts([0, 0], cells), "{cells:?}");
    }
    assert!(!is_tiling(Size::new(1, 2), Square::new(0, 0), &[1, 1]));
    for hole in [Square::new(0, 0), Square::new(2, 0)] {
        assert!(!is_tiling(Size::new(2, 3), hole, &[2, 2, 3, 2, 3, 3]));
    }
}

#[test]
fn a_straight_tile_is_no_ell() {
    for size in [Size::new(1, 4), Size::new(4, 1)] {
        assert!(!is_tiling(size, Square::new(0, 0), &[1, 2, 2, 2]));
    }
}

#[test]
fn a_tour_numbers_each_square_once_along_knights_moves() {
    let accepts = |cells: &[i64], closed| is_tour(Size::new(2, 3), cells, closed);
    assert!(accepts(&[1, -1, -1, -1, -1, 2], false));
    assert!(!accepts(&[1, -1, -1, -1, -1, 2], true), "there and back is no cycle");
    for last in [[-1, 0], [-1, 1], [-1, 3], [2, -1]] {
        assert!(!accepts(&[1, -1, -1, -1, last[0], last[1]], false), "{last:?}");
    }
    assert!(!accepts(&[1], false));
}

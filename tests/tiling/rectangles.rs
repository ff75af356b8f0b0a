//! Tilings of any rectangle: which exist, and the plan that builds them.

use ellboard::board::{Region, Size, Square};
use ellboard::check::validate::is_tiling;
use ellboard::tiling::existence::{TilingObstacle, is_good_hole, nearest_sizes, obstacle};
use ellboard::tiling::rectangle::{MAX_SIDE, Rectangle};
use ellboard::tiling::{Call, NumberedTile, Plan, Task};
use std::collections::BTreeSet;

fn sizes(rows: u32, cols: u32) -> impl Iterator<Item = Size> {
    Size::new(rows, cols).squares().map(|last| Size::new(last.row + 1, last.col + 1))
}

/// Sweeps the board square by square, keeping every way that tiles can stick out ahead.
fn sweep_finds_tiling(size: Size, hole: Square) -> bool {
    let mut fronts = BTreeSet::from([0u32]);
    for square in size.squares() {
        let mut shapes = Vec::new();
        let (here, right, below) = (1, 2, 1 << size.cols);
        if square == hole {
            fronts = fronts.iter().filter(|&front| front & 1 == 0).map(|front| front | 1).collect();
        }
        if square.row + 1 < size.rows && square.col + 1 < size.cols {
            shapes.extend([right | below, right | below << 1, below | below << 1]);
        }
        if square.row + 1 < size.rows && square.col > 0 {
            shapes.push(below | below >> 1);
        }
        let advance = |&front: &u32| match front & here {
            0 => shapes.iter().filter(|&s| front & s == 0).map(|s| (front | s) >> 1).collect(),
            _ => vec![front >> 1],
        };
        fronts = fronts.iter().flat_map(advance).collect();
    }
    !fronts.is_empty()
}

#[test]
fn the_theorem_agrees_with_an_exhaustive_search() {
    for size in sizes(14, 8).chain(sizes(20, 5)) {
        for hole in size.squares() {
            let exists = sweep_finds_tiling(size, hole);
            let turned = (Size::new(size.cols, size.rows), Square::new(hole.col, hole.row));
            for (size, hole) in [(size, hole), turned] {
                assert_eq!(is_good_hole(size, hole), exists, "{size} {hole}");
                assert_eq!(obstacle(size, hole).is_none(), exists, "{size} {hole}");
                assert_eq!(Rectangle::new(size, hole).err(), obstacle(size, hole));
            }
        }
    }
}

#[test]
fn each_obstacle_is_named() {
    let at = |rows, cols, row, col| obstacle(Size::new(rows, cols), Square::new(row, col)).unwrap();
    let nearest = vec![Size::new(5, 5), Size::new(7, 7)];
    assert_eq!(at(6, 6, 0, 0), TilingObstacle::WrongArea { squares: 35, nearest });
    let nearest = vec![Size::new(2, 8)];
    assert_eq!(at(1, 7, 0, 0), TilingObstacle::OneWide { nearest });
    assert_eq!(at(8, 2, 5, 1), TilingObstacle::HoleOnTwoWide);
    assert_eq!(at(5, 5, 2, 1), TilingObstacle::HoleOnFiveByFive);
    assert_eq!(at(5, 4094, 2, 4092), TilingObstacle::HoleOnFiveWide);
    assert!(!is_good_hole(Size::new(4, 4), Square::new(4, 0)));
}

#[test]
fn the_nearest_sizes_are_the_nearest_that_work() {
    let sides = |reach| (1..=reach).chain(MAX_SIDE - reach..=MAX_SIDE);
    let pairs = |reach| sides(reach).flat_map(move |r| sides(reach).map(move |c| Size::new(r, c)));
    for size in pairs(10) {
        let distance = |to: &Size| to.rows.abs_diff(size.rows) + to.cols.abs_diff(size.cols);
        // A corner is a good hole on every board that has one.
        let working = || pairs(20).filter(|&other| is_good_hole(other, Square::new(0, 0)));
        let least = working().map(|other| distance(&other)).min().unwrap();
        let expected: Vec<Size> = working().filter(|other| distance(other) == least).collect();
        assert_eq!(nearest_sizes(size), expected, "{size}");
    }
}

/// Plays a plan as a run would, and checks all that it says about itself on the way.
fn play(size: Size, hole: Square) -> Vec<i64> {
    let plan = Rectangle::new(size, hole).unwrap();
    let mut cells = vec![0; size.area() as usize];
    cells[size.index(hole)] = 1;
    let (mut step, mut number, mut leaves) = (0, 2, Vec::new());
    let mut open: Vec<(Call, Vec<Call>)> = Vec::new();
    let mut next = Some(plan.root());
    while next.is_some() || !open.is_empty() {
        if let Some(call) = next {
            assert_eq!((call.steps_before, call.first_number), (step, number));
            assert_eq!(call.depth as usize, open.len());
            assert_eq!(call.hole, Some(hole).filter(|&hole| call.region.contains(hole)));
            for index in 0..plan.own_tiles(call) {
                let tile = plan.own_tile(call, index);
                let numbered = NumberedTile { tile, number, depth: call.depth };
                for square in tile.squares() {
                    assert!(call.region.contains(square));
                    assert_eq!(plan.tile_at(square), Some(numbered), "{size} {hole} {square}");
                    assert_eq!(*plan.leaf_at(square), call);
                    cells[size.index(square)] = number as i64;
                }
                number += 1;
            }
            step += 1 + plan.own_tiles(call);
            leaves.extend((call.task != Task::Cut).then_some(call));
            open.push((call, plan.children(call).into_iter().rev().collect()));
        } else if let Some((call, _)) = open.pop() {
            step += 1;
            assert_eq!(call.steps_before + call.steps, step);
        }
        next = open.last_mut().and_then(|(_, children)| children.pop());
    }
    assert_eq!(plan.root().region, Region::whole(size));
    assert_eq!(plan.leaves(), leaves);
    assert_eq!(plan.tile_at(hole), None);
    assert_eq!(plan.tile_at(Square::new(size.rows, 0)), None);
    cells
}

#[test]
fn every_good_hole_to_24_a_side_is_tiled() {
    for size in sizes(24, 24) {
        for hole in size.squares().filter(|&hole| is_good_hole(size, hole)) {
            assert!(is_tiling(size, hole, &play(size, hole)), "{size} {hole}");
        }
    }
}

#[test]
fn big_boards_are_tiled() {
    let mut seed = 1u64;
    let mut below = |limit: u32| {
        seed = seed * 48_271 % 0x7fff_ffff;
        seed as u32 % limit
    };
    let mut boards = vec![Size::new(2, 4094), Size::new(4094, 5), Size::new(1000, MAX_SIDE)];
    boards.extend((0..60).map(|_| Size::new(2 + below(300), 2 + below(300))));
    boards.retain(|size| size.area() % 3 == 1);
    for size in boards {
        let mut holes = std::iter::repeat_with(|| Square::new(below(size.rows), below(size.cols)));
        let hole = holes.find(|&hole| is_good_hole(size, hole)).unwrap();
        assert!(is_tiling(size, hole, &play(size, hole)), "{size} {hole}");
    }
}

#[test]
fn cuts_shorten_the_longer_side_down_to_a_small_core() {
    let plan = Rectangle::new(Size::new(4094, 3998), Square::new(17, 2500)).unwrap();
    let mut call = plan.root();
    while let [strip, rest] = plan.children(call)[..] {
        let Region { rows, cols, .. } = call.region;
        let expected = if rows > cols { (rows - 6, cols) } else { (rows, cols - 6) };
        assert_eq!((strip.task, (rest.region.rows, rest.region.cols)), (Task::Strip, expected));
        call = rest;
    }
    assert_eq!((call.task, call.region.size()), (Task::Core, Size::new(8, 8)));
}

/// Links name steps, so the order of the tiles must never change.
#[test]
fn the_numbering_is_frozen() {
    let fold = |hash: u64, cell: i64| (hash * 1_000_003 + cell as u64) % 1_000_000_007;
    let fingerprint = |size: Size| {
        let holes = size.squares().filter(|&hole| is_good_hole(size, hole));
        holes.flat_map(|hole| play(size, hole)).fold(0, fold)
    };
    let rows = |size: Size, hole| -> Vec<Vec<i64>> {
        play(size, hole).chunks(size.cols as usize).map(Vec::from).collect()
    };
    assert_eq!(
        rows(Size::new(5, 14), Square::new(2, 6)),
        [
            [2, 2, 4, 4, 6, 6, 12, 13, 13, 14, 15, 15, 16, 16],
            [2, 3, 4, 5, 6, 7, 12, 12, 13, 14, 14, 15, 17, 16],
            [3, 3, 5, 5, 7, 7, 1, 18, 18, 19, 19, 20, 17, 17],
            [8, 8, 9, 10, 10, 11, 21, 18, 22, 19, 23, 20, 20, 24],
            [8, 9, 9, 10, 11, 11, 21, 21, 22, 22, 23, 23, 24, 24]
        ]
    );
    assert_eq!(sizes(11, 11).map(fingerprint).sum::<u64>(), 13662755778);
    assert_eq!(fingerprint(Size::new(19, 22)), 459747589);
}

#[test]
fn regions_overlap_only_if_they_share_a_square() {
    let middle = Region { row: 3, col: 3, rows: 2, cols: 3 };
    for Square { row, col } in Size::new(8, 8).squares() {
        let other = Region { row, col, rows: 3, cols: 2 };
        assert_eq!(middle.overlaps(other), other.squares().any(|at| middle.contains(at)));
    }
}

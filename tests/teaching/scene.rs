//! What is drawn of a run agrees with its cells, at any scale.

use ellboard::board::{Region, Size, Square};
use ellboard::knight::{Method, Problem, tour};
use ellboard::run::Run;
use ellboard::scene::tiles::ColourBy;
use ellboard::scene::{self, Palette, Viewport, construction};
use ellboard::tiling::{Tiling, Visit};
use std::collections::BTreeSet;

const BARE: [u8; 4] = [1, 2, 3, 255];

fn palette() -> Palette {
    let wheel = std::array::from_fn(|place| 0x0080_8000 + 20 * place as u32);
    Palette { bare: 0x0003_0201, line: 0, wheel, ramp: vec![0xff, 0xff00] }
}

fn view(side: u16, scale: f64) -> Viewport {
    Viewport { top: 0.0, left: 0.0, scale, width: side, height: side, density: 1.0 }
}

fn tiling(side: u32, position: u64) -> Tiling {
    let mut run = Tiling::new(Size::new(side, side), Square::new(3, 5), Visit::DepthFirst).unwrap();
    run.seek(position);
    run
}

fn painted(run: &Tiling, view: Viewport) -> Vec<[u8; 4]> {
    let mut pixels = Vec::new();
    scene::tiles::paint(run, view, ColourBy::Number, &palette(), &mut pixels);
    assert_eq!(pixels.len(), usize::from(view.width) * usize::from(view.height));
    pixels
}

#[test]
fn each_tile_in_sight_is_listed_once() {
    let (run, region) = (tiling(32, 700), Region { row: 7, col: 9, rows: 13, cols: 6 });
    let mut listed: Vec<_> =
        scene::tiles::visible(&run, region).map(|tile| tile.number as i64).collect();
    listed.sort_unstable();
    let in_sight: BTreeSet<_> =
        region.squares().map(|square| run.cell(square)).filter(|&cell| cell > 1).collect();
    assert_eq!(listed, Vec::from_iter(in_sight));
}

#[test]
fn a_raster_is_bare_just_where_no_tile_lies() {
    for side in [32, 31] {
        let run = tiling(side, 200);
        let pixels = painted(&run, view(8 * side as u16, 8.0));
        for square in run.size().squares() {
            let middle = (8 * square.row + 4) * 8 * side + 8 * square.col + 4;
            assert_eq!(pixels[middle as usize] == BARE, run.cell(square) < 2, "{square} of {side}");
        }
    }
}

#[test]
fn from_afar_a_finished_quarter_is_coloured_and_the_rest_is_bare() {
    let side = 1u32 << 24;
    let quarter_done = 2 + (u64::from(side / 2).pow(2) - 1);
    let pixels = painted(&tiling(side, quarter_done), view(256, 256.0 / f64::from(side)));
    let is_bare = |x: usize, y: usize| pixels[256 * y + x] == BARE;
    assert_eq!(
        [(66, 66), (194, 66), (66, 194), (194, 194)].map(|(x, y)| is_bare(x, y)),
        [false, true, true, true]
    );
}

#[test]
fn giant_tiles_are_the_tiling_of_a_smaller_board() {
    let (large, block) =
        (Tiling::new(Size::new(64, 64), Square::new(21, 50), Visit::DepthFirst).unwrap(), 8);
    let mut small = Tiling::new(Size::new(8, 8), Square::new(2, 6), Visit::DepthFirst).unwrap();
    small.solve(u64::MAX);
    let mut giants = 0;
    large.quarters().unwrap().visit_tiles(Region::whole(large.size()), block, &mut |giant| {
        for Square { row, col } in giant.tile.squares() {
            let tile = small.tile_at(Square::new(row / block, col / block)).unwrap();
            assert_eq!((giant.depth, giant.tile.gap), (tile.depth, tile.tile.gap));
        }
        giants += 1;
        true
    });
    assert_eq!(giants, 21);
}

#[test]
fn a_path_is_listed_in_order_and_painted_along_the_ramp() {
    let mut run =
        tour(Problem::new(Size::new(8, 8), Square::new(0, 0)), Method::Warnsdorff).unwrap();
    run.seek(40);
    let landings = scene::tour::visible(&*run, Region::whole(run.size()));
    assert!(landings.iter().map(|landing| landing.number).eq(1..=40));
    assert!(landings.windows(2).all(|pair| pair[1].from == pair[0].square));
    let mut pixels = Vec::new();
    scene::tour::paint(&*run, view(16, 2.0), &palette(), &mut pixels);
    for square in run.size().squares() {
        let pixel = pixels[(32 * square.row + 2 * square.col) as usize];
        match run.cell(square) {
            0 => assert_eq!(pixel, BARE),
            number => assert!((i64::from(pixel[1]) - 4 * number).abs() <= 2),
        }
    }
}

#[test]
fn pieces_have_a_colour_each_until_they_are_joined() {
    let mut run = tour(Problem::new(Size::new(16, 16), Square::new(0, 0)), Method::Divide).unwrap();
    // Split, split, lay, lay, join.
    for (position, colours) in [(4, 2), (5, 1)] {
        run.seek(position);
        let moves = construction::moves(run.construction().unwrap(), Region::whole(run.size()));
        let distinct: BTreeSet<_> =
            moves.iter().map(|([from, to], _)| (from.min(to), from.max(to))).collect();
        assert_eq!(distinct.len(), 128);
        assert_eq!(moves.iter().map(|link| link.1).collect::<BTreeSet<_>>().len(), colours);
        let mut pixels = Vec::new();
        construction::paint(
            run.construction().unwrap(),
            run.size(),
            view(64, 4.0),
            &palette(),
            &mut pixels,
        );
        let [left, right, below] = [64 * 10 + 10, 64 * 10 + 50, 64 * 50 + 10].map(|at| pixels[at]);
        assert_eq!((left == right, left == BARE, below), (colours == 1, false, BARE));
    }
}

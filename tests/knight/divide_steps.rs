//! The steps of divide and conquer, and what is drawn at each position.

use crate::common::seeded;
use ellboard::board::{Region, Size, Square};
use ellboard::knight::divide::{Divide, Link, MAX_SIDE, TourForm};
use ellboard::knight::{Construction, Problem, Route, TourPart, TourStep};
use ellboard::run::Run;
use proptest::prelude::*;
use std::collections::BTreeSet;

fn run(rows: u32, cols: u32, start: [u32; 2]) -> Divide {
    Divide::new(Problem::new(Size::new(rows, cols), start.into())).unwrap()
}

fn parts(run: &Divide, viewport: Region, min_side: u32) -> Vec<TourPart> {
    let mut parts = Vec::new();
    run.visit(viewport, min_side, &mut |part| parts.push(part));
    parts
}

/// Every move in a region, once in each direction.
fn links(run: &Divide, region: Region) -> BTreeSet<Link> {
    let mut moves = BTreeSet::new();
    run.visit_links(region, &mut |a, links| {
        moves.extend(links.into_iter().flatten().map(|b| [a, b]))
    });
    moves
}

/// The board as the steps alone describe it.
#[derive(Default)]
struct Replay {
    links: BTreeSet<Link>,
    stack: Vec<Region>,
    /// Halves that are still to be entered, the next one last.
    waiting: Vec<Region>,
    blocks: Vec<Region>,
    /// Each with the number of its first block.
    pieces: Vec<(Region, u64)>,
}

impl Replay {
    fn take(&mut self, step: TourStep, run: &Divide) {
        if self.stack.last().is_some_and(|top| self.blocks.last() == Some(top)) {
            self.stack.pop();
        }
        match step {
            TourStep::Split { region, cut } => {
                self.enter(region);
                self.waiting.extend(cut.halves(region).into_iter().rev());
            }
            TourStep::Lay { region, form } => {
                self.enter(region);
                let laid = links(run, region);
                let is_path = matches!(form, TourForm::Open | TourForm::Hairpin);
                assert_eq!(laid.len() as u64, 2 * (region.size().area() - u64::from(is_path)));
                assert!(
                    laid.iter().all(|&[a, b]| laid.contains(&[b, a]) && a.is_knights_move_from(b))
                );
                self.links.extend(laid);
                self.pieces.push((region, self.blocks.len() as u64));
                self.blocks.push(region);
            }
            TourStep::Join { region, seam } => {
                assert_eq!(self.stack.last(), Some(&region));
                for [a, b] in seam.removed() {
                    assert!(seam.surroundings().contains(a) && seam.surroundings().contains(b));
                    assert!(self.links.remove(&[a, b]) && self.links.remove(&[b, a]));
                }
                let (second, _) = self.pieces.pop().unwrap();
                let (first, id) = self.pieces.pop().unwrap();
                for [a, b] in seam.added() {
                    assert!(first.contains(a) && second.contains(b) && a.is_knights_move_from(b));
                    self.links.extend([[a, b], [b, a]]);
                }
                self.pieces.push((region, id));
            }
            TourStep::Leave { region } => assert_eq!(self.stack.pop(), Some(region)),
            _ => panic!("{step:?} is a step of a search"),
        }
    }

    fn enter(&mut self, region: Region) {
        assert_eq!(self.waiting.pop(), Some(region));
        self.stack.push(region);
    }

    fn assert_shown_by(&self, run: &Divide) {
        let board = Region::whole(run.size());
        assert_eq!(links(run, board), self.links);
        assert_eq!(run.stack(), self.stack);
        let laid: u64 = self.blocks.iter().map(|block| block.size().area()).sum();
        assert_eq!(run.stats().placed, laid);

        let parts = parts(run, board, 1);
        let regions = self.blocks.iter().chain(self.waiting.iter().rev());
        assert!(parts.iter().map(|part| &part.region).eq(regions));
        for part in parts {
            let square = part.region.squares().last().unwrap();
            let piece = self.pieces.iter().copied().find(|(piece, _)| piece.contains(square));
            assert_eq!(part.piece.map(|piece| (piece.region, piece.id)), piece);
            assert_eq!(part.laid, piece.map_or(0, |_| part.region.size().area()));
            let block = run.block(square);
            assert!(block.region.contains(square));
            assert!(if piece.is_some() { block == part } else { block.laid == 0 });
        }
    }
}

fn assert_replays(mut run: Divide) {
    let board = Region::whole(run.size());
    let mut replay = Replay { waiting: vec![board], ..Replay::default() };
    replay.assert_shown_by(&run);
    while let Some(step) = run.step() {
        replay.take(step, &run);
        replay.assert_shown_by(&run);
    }
    for number in 1..run.moves() {
        let [a, b] = [run.square(number), run.square(number + 1)];
        assert!(replay.links.contains(&[a, b]) && run.links(a).contains(&Some(b)));
    }
}

#[test]
fn every_position_equals_a_replay_of_the_steps() {
    let boards =
        [(1, 1), (2, 9), (3, 4), (8, 8), (3, 38), (3, 41), (4, 29), (5, 31), (24, 24), (25, 27)];
    for (a, b) in boards {
        for col in [0, b / 4 * 2, b - 1] {
            assert_replays(run(a, b, [0, col]));
            assert_replays(run(b, a, [col, 0]));
        }
    }
}

#[test]
fn ordinary_boards_fall_into_four_quarters() {
    for side in [12, 16, 20] {
        let mut run = run(side, side, [0, 0]);
        run.seek(u64::MAX);
        let half = side / 2;
        let quarters = [(0, 0), (0, half), (half, 0), (half, half)].map(|(row, col)| Region {
            row,
            col,
            rows: half,
            cols: half,
        });
        let parts = parts(&run, Region::whole(run.size()), 1);
        assert!(parts.iter().map(|part| part.region).eq(quarters));
    }
}

#[test]
fn a_visit_stops_at_the_least_size() {
    let mut run = run(MAX_SIDE, MAX_SIDE, [0, 0]);
    run.seek(run.length().unwrap() / 3);
    let board = Region::whole(run.size());
    let coarse = parts(&run, board, MAX_SIDE / 64);
    assert!(coarse.len() <= 64 * 64);
    assert_eq!(coarse.iter().map(|part| part.region.size().area()).sum::<u64>(), 1 << 48);
    assert_eq!(coarse.iter().map(|part| part.laid).sum::<u64>(), run.stats().placed);
    // Halving 2^24 ends in blocks of 8×8.
    assert_eq!(parts(&run, Region { row: 800, col: 804, rows: 16, cols: 16 }, 1).len(), 2 * 3);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_board_replays(rows in 3..50u32, cols in 3..50u32, row: u32, col: u32) {
        assert_replays(run(rows, cols, [row % rows, col % cols]));
    }

    /// Each join is seen from after it and from before it, by a seek backwards.
    #[test]
    fn joins_on_big_boards_swap_what_they_say(
        rows in prop_oneof![3..6u32, 6..=MAX_SIDE],
        cols in 100..=MAX_SIDE,
        (col, pick) in any::<(u32, u64)>(),
    ) {
        let mut run = run(rows, cols, [0, (col % cols) & !1]);
        let length = run.length().unwrap();
        for position in (pick % length..length).take(30).chain([length - 1]) {
            run.seek(position);
            let Some(TourStep::Join { seam, .. }) = run.last_step() else { continue };
            for joined in [true, false] {
                run.seek(position - u64::from(!joined));
                let has = |[a, b]: Link| [run.links(a).contains(&Some(b)), run.links(b).contains(&Some(a))];
                prop_assert!(seam.added().all(|link| has(link) == [joined; 2]));
                prop_assert!(seam.removed().all(|link| has(link) == [!joined; 2]));
            }
            run.seek(length);
            for [a, b] in seam.added() {
                prop_assert!([1, run.moves() - 1].contains(&run.number(a).abs_diff(run.number(b))));
            }
        }
    }
}

fn describe(step: TourStep) -> String {
    let name =
        |Region { row, col, rows, cols }| format!("{rows}×{cols} at {}", Square::new(row, col));
    let list = |links: Vec<Link>| String::from_iter(links.iter().map(|[a, b]| format!(" {a}-{b}")));
    match step {
        TourStep::Split { region, cut } => {
            format!("split {}: {:?} {}", name(region), cut.between, cut.at)
        }
        TourStep::Lay { region, form } => format!("lay {}: {form:?}", name(region)),
        TourStep::Join { region, seam } => {
            let (removed, added) = (list(seam.removed().collect()), list(seam.added().collect()));
            format!("join {}: remove{removed}, add{added}", name(region))
        }
        TourStep::Leave { region } => format!("leave {}", name(region)),
        _ => panic!("{step:?} is a step of a search"),
    }
}

/// Links in slides name a step by its number, so steps and tours must never change.
#[test]
fn steps_and_tours_are_frozen() {
    let boards = [
        (8, 8, [0, 0]),
        (12, 12, [0, 0]),
        (13, 15, [9, 3]),
        (3, 17, [1, 15]),
        (18, 3, [4, 1]),
        (4, 12, [3, 7]),
        (1000, 1000, [0, 0]),
        (MAX_SIDE - 1, 4001, [70_000, 2000]),
    ];
    let mut lines = Vec::new();
    for (rows, cols, start) in boards {
        let mut run = run(rows, cols, start);
        let length = run.length().unwrap();
        lines.push(format!("# {} from {start:?}", run.size()));
        for position in (1..length).step_by(length.div_ceil(13) as usize).chain([length]) {
            run.seek(position);
            lines.push(format!("{position}: {}", describe(run.last_step().unwrap())));
        }
        for row in 0..rows.min(18) {
            let cells =
                (0..cols.min(17)).map(|col| format!("{:3}", run.cell(Square::new(row, col))));
            lines.push(Vec::from_iter(cells.take(if rows > 18 { 4 } else { 17 })).join(" "));
        }
    }
    assert_eq!(lines, Vec::from_iter(include_str!("../cases/divide-golden.txt").lines()));
}

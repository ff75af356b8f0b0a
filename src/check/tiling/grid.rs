//! Judges a tiling that is printed as a label on each square. A tile is a region: squares with
//! one label that touch along their edges. So tiles that do not touch may share a label.

use super::{judge_hole, shape_fault};
use crate::board::Square;
use crate::check::read::{Grid, excerpt, number};
use crate::check::{Answer, Board, Options, Reading, Reason};
use crate::sort::sort_by_numbers;
use std::ops::Range;

/// Numbers sort by value and before names, which gives the order of play.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Label<'a> {
    Number(i32),
    Name(&'a str),
}

struct Region<'a> {
    label: Label<'a>,
    /// Its part of the list of all squares.
    squares: Range<usize>,
    is_tile: bool,
}

pub fn judge_grid(grid: &Grid, options: &Options) -> Answer {
    let size = grid.size;
    let (mut regions, squares) = regions(grid);
    let squares_of = |region: &Region| &squares[region.squares.clone()];
    let printed = |region: &Region| grid.labels[size.index(squares_of(region)[0])];

    let bare_labels = bare_labels(&regions);
    let hole =
        find_hole(&regions, &bare_labels, |region| Some(squares_of(region)[0]) == options.hole);
    let hole = hole.map(|at| regions.remove(at));
    let count_before = regions.len();
    regions.retain(|region| !bare_labels.contains(&region.label));
    let has_bare = regions.len() < count_before;

    let mut answer = Answer::sized(size, options);
    answer.reading = Reading {
        first_number: regions.first().and_then(|region| number(printed(region))),
        hole_mark: hole.as_ref().map(|hole| excerpt(printed(hole))),
        ..grid.reading.clone()
    };
    judge_hole(&mut answer, hole.as_ref().map(|hole| squares_of(hole)[0]), options);
    let by_label = regions.chunk_by(|a, b| a.label == b.label);
    for namesakes in by_label.filter(|namesakes| namesakes.iter().any(|region| !region.is_tile)) {
        let name = || excerpt(printed(&namesakes[0]));
        let broken = namesakes.iter().filter(|region| !region.is_tile).map(squares_of);
        // Pieces that add up to three squares are one tile that has come apart.
        let pieces: Vec<Square> = broken.clone().flatten().take(4).copied().collect();
        let tiles: Vec<&[Square]> =
            if pieces.len() == 3 { vec![&pieces] } else { broken.collect() };
        for tile in tiles {
            if let Some(reason) = shape_fault(tile, name) {
                answer.add_fault(reason, tile.iter().copied());
            }
        }
    }
    if hole.is_none() && !has_bare {
        answer.add_fault(Reason::NoHole, options.hole.filter(|&hole| size.contains(hole)));
    }

    let mut filled = Vec::with_capacity(squares.len());
    let numbered = hole.iter().zip(Board::HOLE..).chain(regions.iter().zip(Board::FIRST_TILE..));
    for (region, value) in numbered {
        filled.extend(squares_of(region).iter().map(|&square| (value, size.index(square) as u32)));
    }
    let board =
        Board::new(size, filled, regions.iter().map(printed).collect::<Vec<_>>().join("\n"));
    if has_bare {
        let (count, bare) = board.empty_squares();
        answer.add_fault(
            Reason::Uncovered { count: count - u32::from(hole.is_none() && count > 1) },
            bare,
        );
    }
    Answer { board: Some(board), ..answer }
}

/// The regions in the order of their labels, and the list of squares that they point into.
fn regions<'a>(grid: &Grid<'a>) -> (Vec<Region<'a>>, Vec<Square>) {
    let size = grid.size;
    let label_at = |square| {
        let printed = grid.labels[size.index(square)];
        number(printed).map_or(Label::Name(printed), Label::Number)
    };
    let mut is_claimed = vec![false; grid.labels.len()];
    let (mut regions, mut squares) = (Vec::new(), Vec::with_capacity(is_claimed.len()));
    for seed in size.squares() {
        if std::mem::replace(&mut is_claimed[size.index(seed)], true) {
            continue;
        }
        let label = label_at(seed);
        let start = squares.len();
        squares.push(seed);
        let mut next = start;
        while let Some(&Square { row, col }) = squares.get(next) {
            next += 1;
            let beside = [
                [row.wrapping_sub(1), col],
                [row, col.wrapping_sub(1)],
                [row, col + 1],
                [row + 1, col],
            ];
            for square in beside.map(Square::from).into_iter().filter(|&at| size.contains(at)) {
                if !is_claimed[size.index(square)] && label_at(square) == label {
                    is_claimed[size.index(square)] = true;
                    squares.push(square);
                }
            }
        }
        sort_by_numbers(&mut squares[start..], |&square| square.into());
        let is_tile = shape_fault(&squares[start..], String::new).is_none();
        regions.push(Region { label, squares: start..squares.len(), is_tile });
    }
    regions.sort_unstable_by_key(|region| (region.label, region.squares.start));
    (regions, squares)
}

fn with_label<'a, 'b>(regions: &'b [Region<'a>], label: Label) -> &'b [Region<'a>] {
    let start = regions.partition_point(|region| region.label < label);
    &regions[start..regions.partition_point(|region| region.label <= label)]
}

/// The labels that mean "no tile yet" in this grid. A 0 or a dot may instead name a tile.
fn bare_labels(regions: &[Region]) -> Vec<Label<'static>> {
    let is_one_the_hole =
        matches!(with_label(regions, Label::Number(1)), [one] if one.squares.len() == 1);
    let names_by_punctuation = ["!", "$", "%", "&", "+", "/"]
        .iter()
        .any(|name| with_label(regions, Label::Name(name)).iter().any(|region| region.is_tile));
    let is_bare = |label: &Label| {
        let found = with_label(regions, *label);
        let may_name_tiles = match label {
            Label::Number(0) => !is_one_the_hole,
            Label::Number(_) => false,
            Label::Name(_) => names_by_punctuation,
        };
        found.iter().any(|region| !(may_name_tiles && region.is_tile))
    };
    let names = ["", ".", "-", "_", "null", "None"].map(Label::Name);
    [Label::Number(-1), Label::Number(0)].into_iter().chain(names).filter(is_bare).collect()
}

/// The one-square region that is most like a hole. In a valid tiling there is only one.
fn find_hole(
    regions: &[Region],
    bare: &[Label],
    is_required: impl Fn(&Region) -> bool,
) -> Option<usize> {
    let singles = regions.iter().enumerate().filter(|(_, region)| region.squares.len() == 1);
    let likeliness = |(at, region): (usize, &Region)| {
        let is_unique = with_label(regions, region.label).len() == 1;
        let rank = match region.label {
            Label::Number(-1) | Label::Name("" | "*" | "#") => 3,
            Label::Number(1) => 2,
            Label::Number(0) | Label::Name(_) => 1,
            Label::Number(_) => 0,
        };
        let is_bare = bare.contains(&region.label);
        (
            is_unique && rank > 0,
            is_required(region),
            is_bare,
            is_unique,
            rank,
            std::cmp::Reverse(at),
        )
    };
    singles.map(likeliness).max().map(|(.., at)| at.0)
}

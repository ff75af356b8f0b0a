//! Judges one block in every layout that fits it, and keeps the best reading.

use super::Block;
use super::remarks::trimmings;
use crate::check::read::Table;
use crate::check::{Answer, Doubt, Kind, Layout, Options, tiling, tour};

/// How much is wrong under a reading. A failure to read costs more than a fault on every token.
pub fn cost(answer: &Answer, block: Block) -> u64 {
    let size = || block.iter().map(|line| line.data.len() as u64).sum::<u64>();
    match answer.doubt {
        None => answer.fault_count.into(),
        Some(Doubt::AmbiguousDashes { .. }) => 1,
        Some(Doubt::Fragment { .. }) => 2 * size() + 1,
        Some(_) => 2 * size(),
    }
}

/// The first valid reading of a block, or else the one with the least wrong.
pub fn best_reading(block: Block, options: &Options) -> Answer {
    let mut best = Answer::unreadable(Doubt::Fragment { line: block[0].number });
    best.lines = Some(span(block));
    for lines in trimmings(block, options) {
        for mut answer in readings(lines, options) {
            answer.lines = Some(span(lines));
            if answer.is_valid() {
                return answer;
            }
            let is_settled = is_nearly_right(&answer);
            if cost(&answer, block) < cost(&best, block) {
                best = answer;
            }
            if is_settled {
                break;
            }
        }
    }
    best
}

/// Whether a large board has fewer faults than a misread row or column would cause, so that no
/// time need be spent on other layouts.
fn is_nearly_right(answer: &Answer) -> bool {
    let side = answer.rows.min(answer.cols).unwrap_or(0);
    side >= 64 && answer.fault_count < side / 2
}

fn span(block: Block) -> [u32; 2] {
    [block[0].number, block[block.len() - 1].number]
}

/// Judges the lines in each layout that fits them, one at a time.
fn readings<'a>(lines: Block<'a>, options: &'a Options) -> impl Iterator<Item = Answer> + 'a {
    let layouts = [Layout::Grid, Layout::NestedList, Layout::Characters, Layout::FlatList];
    let tables = layouts.into_iter().filter_map(move |layout| match layout {
        Layout::Grid => Table::by_lines(lines),
        Layout::NestedList => Table::by_brackets(lines),
        Layout::Characters if options.kind == Kind::Tiling => Table::by_characters(lines),
        Layout::FlatList => Table::by_count(lines, options),
        _ => None,
    });
    let judge = move |table: &Table| match (table.grid(), options.kind) {
        (Ok(grid), Kind::Tiling) => tiling::judge_grid(grid, options),
        (Ok(grid), Kind::Tour) => tour::judge_grid(grid, options),
        (Err(doubt), _) => Answer::unreadable(doubt),
    };
    let grids = tables.flat_map(move |mut table| {
        let as_printed = judge(&table);
        let unlabelled = (!as_printed.is_valid() && table.drop_labels()).then(|| judge(&table));
        [as_printed].into_iter().chain(unlabelled)
    });
    // No tour fits a board two squares wide, so a faulty one is a list of pairs.
    let is_pairs = move |answer: &Answer| {
        options.kind == Kind::Tour
            && answer.cols == Some(2)
            && answer.fault_count > 0
            && !answer.unfinished
    };
    let lists = std::iter::once_with(move || match options.kind {
        Kind::Tiling => tiling::judge_list(lines, options),
        Kind::Tour => tour::judge_list(lines, options),
    });
    grids.filter(move |answer| !is_pairs(answer)).chain(lists.flatten())
}

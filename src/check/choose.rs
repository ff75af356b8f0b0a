//! Decides where one answer ends and the next begins, and which reading of each is meant.

use super::read::{Line, Table, integers, is_word, number, tokens};
use super::{Answer, Doubt, Kind, Layout, Options, tiling, tour};

/// How many times a block may be cut, each time at narrower gaps. It keeps the time linear.
const MAX_CUTS: u8 = 3;
/// How many pieces are judged to see whether a cut is an improvement.
const SAMPLE: usize = 16;
/// The most numbers in a program's input: rows, columns and a square.
const INPUT_WIDTH: u32 = 4;

type Block<'a> = &'a [Line<'a>];

/// The answers in a text's lines, in order.
pub fn answers<'a>(lines: Block<'a>, options: &'a Options) -> impl Iterator<Item = Answer> + 'a {
    let blocks = lines.chunk_by(|_, next| !next.starts_block);
    let mut pieces = blocks.flat_map(|block| separate(block, options, MAX_CUTS)).peekable();
    std::iter::from_fn(move || {
        loop {
            let (block, answer) = pieces.next()?;
            if !is_chatter(block, &answer, pieces.peek().map(|(_, next)| next)) {
                return Some(answer);
            }
        }
    })
}

/// Judges a block as one answer, unless it makes more sense as several.
fn separate<'a>(
    block: Block<'a>,
    options: &'a Options,
    cuts_left: u8,
) -> Box<dyn Iterator<Item = (Block<'a>, Answer)> + 'a> {
    let whole = best_reading(block, options);
    match (cuts_left > 0 && !whole.is_valid()).then(|| cut(block, options)).flatten() {
        Some(pieces) => {
            Box::new(pieces.flat_map(move |piece| separate(piece, options, cuts_left - 1)))
        }
        None => Box::new(std::iter::once((block, whole))),
    }
}

/// Cuts a block at its wider gaps; failing that, into single lines or boards of equal height.
fn cut<'a>(
    block: Block<'a>,
    options: &Options,
) -> Option<Box<dyn Iterator<Item = Block<'a>> + 'a>> {
    let gaps = || block[1..].iter().map(|line| line.gap);
    let widest = gaps().max()?;
    let narrowest = gaps().min().filter(|_| block.len() > 2).unwrap_or(0);
    for least in [widest, narrowest.saturating_add(1)].into_iter().filter(|_| narrowest < widest) {
        let pieces = block.chunk_by(move |_, next| next.gap < least);
        let (mut length, mut cost_apart, mut any_valid) = (0, 0, false);
        for piece in pieces.clone().take(SAMPLE) {
            let answer = best_reading(piece, options);
            length += piece.len();
            cost_apart += cost(&answer, piece);
            any_valid |= answer.is_valid() && piece.len() > 1;
        }
        let sample = &block[..length];
        if any_valid || cost_apart < cost(&best_reading(sample, options), sample) {
            return Some(Box::new(pieces));
        }
    }
    let height = options.rows.unwrap_or(block[0].width) as usize;
    // A tile makes a whole 2×2 board, so a line alone needs more than that.
    let line_alone = (block[0].width != 3 && block[0].data.len() > 16).then_some(1);
    let is_valid = |piece| best_reading(piece, options).is_valid();
    let heights = line_alone.into_iter().chain((height > 1).then_some(height));
    let height = heights
        .filter(|&height| block.len() >= 2 * height)
        .find(|&height| block.chunks(height).take(2).any(is_valid))?;
    Some(Box::new(block.chunks(height)))
}

/// How much is wrong under a reading. A failure to read costs more than a fault on every token.
fn cost(answer: &Answer, block: Block) -> u64 {
    let size = || block.iter().map(|line| line.data.len() as u64).sum::<u64>();
    match answer.doubt {
        None => answer.fault_count.into(),
        Some(Doubt::AmbiguousDashes { .. }) => 1,
        Some(Doubt::Fragment { .. }) => 2 * size() + 1,
        Some(_) => 2 * size(),
    }
}

/// The first valid reading of a block, or else the one with the least wrong.
fn best_reading(block: Block, options: &Options) -> Answer {
    let mut best = Answer::unreadable(Doubt::Fragment { line: block[0].number });
    best.lines = Some(span(block));
    for lines in trimmings(block, options) {
        for mut answer in readings(lines, options) {
            answer.lines = Some(span(lines));
            if answer.is_valid() {
                return answer;
            }
            if cost(&answer, block) < cost(&best, block) {
                best = answer;
            }
        }
    }
    best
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

/// The block with and without the echoed input above it and the total or time below it.
fn trimmings<'a>(block: Block<'a>, options: &Options) -> Vec<Block<'a>> {
    let (width, last) = (block[block.len() / 2].width, &block[block.len() - 1]);
    let side = width.max(block.len() as u32);
    let is_input = |line: &&Line| match line.captioned {
        true => line.width <= 2 * INPUT_WIDTH && !last.captioned,
        false => line.width != width && could_be_input(line, side),
    };
    let inputs = block.iter().take(4).take_while(is_input).count();
    // After an oblong board, a lone whole number may be all that is left of another row.
    let is_total = |start: usize| {
        let is_complete = (block.len() - start) as u32 == options.rows.unwrap_or(width) + 1;
        is_complete && width > 1 && number(last.data.trim()).is_some()
    };
    let end = |start| block.len() - usize::from(is_time(last) || is_total(start));
    let mut ranges = vec![inputs..end(inputs), 0..end(0), 0..block.len()];
    ranges.dedup();
    ranges.into_iter().filter(|range| !range.is_empty()).map(|range| &block[range]).collect()
}

/// Whether a line is one number, or a few that could be a board's size and a square on it.
fn could_be_input(line: &Line, side: u32) -> bool {
    let is_bare = line.data.chars().all(|c| c.is_ascii_digit() || " \t,x×*#.".contains(c));
    let is_small = line.width == 1 || integers(line.data).all(|n| n as u32 <= side);
    line.width <= INPUT_WIDTH && is_bare && is_small
}

fn is_time(line: &Line) -> bool {
    let data = line.data.trim();
    let amount = data.trim_end_matches(['m', 's', ' ']);
    let is_amount = !amount.is_empty() && amount.chars().all(|c| c.is_ascii_digit() || c == '.');
    is_amount && (amount != data || number(amount).is_none())
}

/// Whether a block is a prompt, a total or the like, and no attempt at an answer.
fn is_chatter(block: Block, answer: &Answer, next: Option<&Answer>) -> bool {
    if answer.is_valid() {
        return false;
    }
    let is_grid = matches!(answer.reading.layout, Some(Layout::Grid | Layout::FlatList));
    let is_small = block.iter().map(|line| line.width).sum::<u32>() <= INPUT_WIDTH;
    if block.iter().all(|line| line.captioned) {
        let has_words = block.iter().any(|line| tokens(line.data).any(is_word));
        let played = answer.board.as_ref().map_or(0, |board| board.filled.len());
        let is_unread = answer.board.is_none() && block.iter().all(|line| line.width <= 16);
        let is_slight = answer.board.is_some() && (played < 4 || has_words && played < 8)
            || is_grid && answer.cols < Some(3);
        return is_unread && (has_words || block.len() == 1) || is_slight || has_words && is_grid;
    }
    let side = next.and_then(|next| next.rows.max(next.cols));
    let is_input = side.is_some_and(|side| block.iter().all(|line| could_be_input(line, side)));
    let is_lone_token =
        |line: &Line| line.width == 1 && line.data.trim().len() < 12 || is_time(line);

    let is_remark = answer.board.is_none() || answer.cols == Some(1);
    is_small
        && (is_input && (block.len() == 1 || is_remark)
            || is_remark && block.iter().all(is_lone_token))
}

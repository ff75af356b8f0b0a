//! Decides where one answer ends and the next begins.

mod readings;
mod remarks;

use super::read::Line;
use super::{Answer, Options};
use readings::{best_reading, cost};
use remarks::is_chatter;

/// How many times a block may be cut, each time at narrower gaps. It keeps the time linear.
const MAX_CUTS: u8 = 3;
/// How many pieces are judged to see whether a cut is an improvement.
const SAMPLE: usize = 16;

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
    // A row of letters is one token, with a square for each character.
    let width =
        if block[0].width == 1 { block[0].data.trim().len() as u32 } else { block[0].width };
    let height = options.rows.unwrap_or(width) as usize;
    // A tile makes a whole 2×2 board, so a line alone needs more than that.
    let could_be_tile = matches!(block[0].width, 3 | 6 | 7);
    let line_alone = (!could_be_tile && block[0].data.len() > 16).then_some(1);
    let is_valid = |piece| best_reading(piece, options).is_valid();
    let heights = line_alone.into_iter().chain((height > 1).then_some(height));
    let height = heights
        .filter(|&height| block.len() >= 2 * height)
        .find(|&height| block.chunks(height).take(2).any(is_valid))?;
    Some(Box::new(block.chunks(height)))
}

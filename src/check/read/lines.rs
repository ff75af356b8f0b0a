//! Tells rows of data from titles, prompts and frames, and groups them into blocks.

use super::tokens::{is_word, located_tokens, number, tokens};
use crate::check::Kind;

const RULE_GAP: u8 = 1;
const BLANK_GAP: u8 = 2;

/// A line that may hold part of an answer.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    /// The line without its caption.
    pub data: &'a str,
    /// Its place in the text, from 1.
    pub number: u32,
    /// How many tokens the data has.
    pub width: u32,
    /// How strongly blank lines and rules part it from the line before.
    pub gap: u8,
    /// Whether it began with words, as `Step 3: (2, 4)` does.
    pub captioned: bool,
    /// Whether it cannot belong to the same answer as the line before.
    pub starts_block: bool,
}

/// The lines of a cleaned text that hold data.
pub fn data_lines(text: &str, kind: Kind) -> Vec<Line<'_>> {
    let mut lines: Vec<Line> = Vec::new();
    let (mut gap, mut interrupted, mut above) = (0u8, true, "");
    let mut rest = text.split('\n').zip(1..);
    while let Some((whole, number)) = rest.next() {
        if whole.trim().is_empty() {
            gap = gap.saturating_add(BLANK_GAP);
            continue;
        }
        let is_fence = whole.trim_start().starts_with("```");
        if !is_fence && is_rule(whole) {
            gap = gap.saturating_add(RULE_GAP);
            continue;
        }
        let mut data = if is_fence { "" } else { data_of(whole) };
        if kind == Kind::Tiling && data.len() < whole.len() {
            let below = rest.clone().take(2).map(|(line, _)| line).find(|line| !line.is_empty());
            if is_row_of_letters(whole, above, below.unwrap_or("")) {
                data = whole;
            }
        }
        let width = tokens(data).count() as u32;
        let captioned = data.len() < whole.len();
        if width > 0 {
            let mut line = Line { data, number, width, gap, captioned, starts_block: true };
            if let Some(previous) = lines.last().filter(|_| !interrupted) {
                line.starts_block = match (previous.captioned, captioned) {
                    (false, false) => false,
                    (false, true) => true,
                    (true, false) => !runs_on(previous, &line),
                    (true, true) => !words(above).eq(words(whole)),
                };
                // A lone number between two grids is a title.
                if width == 1 && previous.width > 2 && self::number(data.trim()).is_some() {
                    line.gap = gap.saturating_add(BLANK_GAP);
                }
            }
            lines.push(line);
        }
        (gap, interrupted, above) = (0, width == 0, whole);
    }
    drop_dashed_rules(&mut lines);
    lines
}

/// A line of separate dashes is a rule, unless a row next to it has a square for each dash.
fn drop_dashed_rules(lines: &mut Vec<Line>) {
    let is_dashed = |line: &Line| {
        tokens(line.data).all(|token| token.bytes().all(|byte| b"-+*_~".contains(&byte)))
    };
    let mut at = 0;
    while at < lines.len() {
        let end = at + lines[at..].iter().take_while(|line| is_dashed(line)).count();
        let beside = [at.wrapping_sub(1), end].map(|other| lines.get(other).map(|line| line.width));
        for dashed in at..end {
            let rule = lines[dashed];
            if !beside.contains(&Some(rule.width)) {
                lines[dashed].width = 0;
                if let Some(next) = lines.get_mut(dashed + 1) {
                    next.gap = next.gap.saturating_add(rule.gap).saturating_add(RULE_GAP);
                    next.starts_block |= rule.starts_block;
                }
            }
        }
        at = end + 1;
    }
    lines.retain(|line| line.width > 0);
}

/// Whether a line only draws a frame. A row of separate dashes may be squares, so it is not one.
fn is_rule(line: &str) -> bool {
    let is_stroke = |token: &str| token.bytes().all(|byte| b"-+_~*#./\\".contains(&byte));
    let is_long = |token: &str| token.len() > 2 && !token.contains('.') || token.contains("-+");
    let is_removed_row =
        || line.split_whitespace().count() > 2 && tokens(line).all(|t| t.starts_with('#'));
    tokens(line).all(is_stroke)
        && (tokens(line).next().is_none()
            || line.contains(":-")
            || line.contains("|-|")
            || tokens(line).any(is_long) && !is_removed_row())
}

/// The part of a line that may be data: all of a row, and of prose what follows the caption.
fn data_of(line: &str) -> &str {
    if is_prose(line) { without_caption(line) } else { line }
}

fn is_prose(line: &str) -> bool {
    if !line.bytes().any(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii()) {
        return false;
    }
    let count = tokens(line).count();
    let starts_with_number = tokens(line).next().and_then(number).is_some();
    match tokens(line).filter(|token| is_word(token)).count() {
        0 => {
            !starts_with_number && is_setting(line, count)
                || count <= 2 && tokens(line).any(is_short_word)
        }
        // One odd word among numbers is a mistake in a row, and must not hide the row.
        1 => !starts_with_number || count <= 3 || line.contains(':'),
        _ => true,
    }
}

/// Whether a line with no word but a mark's is like `n = 8`, `hole: 2 3` or `Start (0, 0)`.
fn is_setting(line: &str, count: usize) -> bool {
    let name = tokens(line).next().unwrap_or("");
    let is_assignment =
        line.contains('=') && !line.contains("=>") || name.len() > 2 && line.contains(':');
    is_assignment && count <= 6 || count <= 3 && ["Start", "End", "Hole"].contains(&name)
}

/// As in `12 ms` or `No. 3`.
fn is_short_word(token: &str) -> bool {
    matches!(token.trim_end_matches('.').as_bytes(), [b'A'..=b'Z' | b'a'..=b'z', b'a'..=b'z'])
}

fn without_caption(line: &str) -> &str {
    let after = |at: usize| &line[at + 1..];
    let last_opening_word = || located_tokens(line).take_while(|(_, token)| is_word(token)).last();
    match (line.find("[["), line.rfind(':').map(after)) {
        (Some(at), _) if at > 0 => &line[at..],
        (_, Some(data)) if tokens(data).count() != 1 => data,
        // In `step: 1, row: 0, col: 0` every colon has its own value.
        (_, Some(data)) => line.find(':').map_or(data, after),
        _ => match last_opening_word() {
            Some((at, word)) => &line[at + word.len()..],
            None => line.find('=').map_or("", after),
        },
    }
}

/// The fixed wording of a line, by which `Step 1: …` and `Step 2: …` are seen to belong together.
fn words(line: &str) -> impl Iterator<Item = char> {
    let wording = tokens(line).enumerate().filter(|&(nth, token)| nth == 0 || is_word(token));
    wording.flat_map(|(_, token)| token.chars()).filter(|c| !c.is_ascii_digit())
}

/// Whether the data after a caption is the beginning of what the next line continues.
fn runs_on(captioned: &Line, next: &Line) -> bool {
    let data = captioned.data.trim();
    let is_left_open =
        data.ends_with([',', '>']) || data.starts_with("[[") && !data.ends_with("]]");
    let is_as_wide = captioned.width >= next.width.min(6) && next.gap <= 2 && next.width > 1;
    !tokens(data).any(is_word) && (is_left_open || is_as_wide)
}

/// Whether a line such as `aabb`, which looks like a word, is a row of one-letter tiles.
fn is_row_of_letters(line: &str, above: &str, below: &str) -> bool {
    // The hole may be a blank.
    let is_solid = |line: &str| line.is_ascii() && line.trim().matches(' ').count() <= 1;
    let letters = line.trim().as_bytes();
    let is_title = line.trim().ends_with(':')
        || matches!(letters, [b'A'..=b'Z', b'a'..=b'z', c @ b'a'..=b'z', ..] if *c != letters[1]);
    let has_pair = letters.windows(2).any(|pair| pair[0] == pair[1]);
    let fits = |other: &str| {
        let difference = other.trim_end().len().abs_diff(line.trim_end().len());
        let shared = line.bytes().zip(other.bytes()).filter(|&(a, b)| a == b && a != b' ').count();
        let is_even = difference <= usize::from(shared > 0 && has_pair);
        is_solid(other) && is_even && (!is_title || has_pair && shared > 1)
    };
    let is_cut_short =
        has_pair && is_solid(above) && above.len() > line.len() && !above.contains(['\t', ',']);
    is_solid(line) && (fits(above) || fits(below) || is_cut_short && !is_title)
}

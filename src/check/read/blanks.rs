//! Finds the squares that were printed as nothing at all.

use super::table::{Row, Table};
use std::ops::Range;

/// Where a token lies across the page, given the text before it since the last token.
type Ruler = fn(before: &str, token: &str) -> Range<usize>;

/// Counts tabs, commas and bars, for text whose columns need not line up.
const FIELDS: Ruler = |before, _| {
    let start = 2 * before.matches(['\t', ',', ';', '|']).count();
    start..start
};
const CHARACTERS: Ruler = |before, token| {
    let start = before.chars().count();
    start..start + token.chars().count()
};

impl<'a> Table<'a> {
    /// Every row's labels with the blanks put in, if it is clear where they go.
    pub(super) fn with_blanks(&self) -> Option<Vec<&'a str>> {
        let is_row_per_line = self.rows.windows(2).all(|w| w[0].line.number != w[1].line.number);
        let aligned = |ruler| self.aligned(ruler);
        let by_position = is_row_per_line.then(|| aligned(FIELDS).or_else(|| aligned(CHARACTERS)));
        self.with_one_blank().or(by_position.flatten())
    }

    fn spans(&self, row: &Row<'a>, ruler: Ruler) -> Option<Vec<Range<usize>>> {
        let mut position = 0;
        let span = |(token, before): (&&str, &str)| {
            let step = ruler(before, token);
            let start = position + step.start;
            position += step.end;
            start..position.max(start + 1)
        };
        Some(self.row(row).iter().zip(self.spaces(row)?).map(span).collect())
    }

    /// What stands before each token of a row and after the last, if the row is all on its line.
    fn spaces(&self, row: &Row<'a>) -> Option<Vec<&'a str>> {
        let mut rest = row.line.data;
        let mut spaces = Vec::new();
        for token in self.row(row) {
            let (before, after) = rest.split_once(token)?;
            spaces.push(before);
            rest = after;
        }
        spaces.push(rest);
        Some(spaces)
    }

    /// A column is a stretch of the page that tokens cover from row to row.
    fn aligned(&self, ruler: Ruler) -> Option<Vec<&'a str>> {
        let spans: Vec<_> =
            self.rows.iter().map(|row| self.spans(row, ruler)).collect::<Option<_>>()?;
        let mut covered = vec![false; spans.iter().flatten().map(|span| span.end).max()?];
        spans.iter().flatten().for_each(|span| covered[span.clone()].fill(true));
        let starts: Vec<usize> =
            (0..covered.len()).filter(|&at| covered[at] && (at == 0 || !covered[at - 1])).collect();
        let area = starts
            .len()
            .checked_mul(self.rows.len())
            .filter(|&area| area / 4 <= self.tokens.len())?;

        let mut labels = vec![""; area];
        for ((row, spans), slots) in
            self.rows.iter().zip(spans).zip(labels.chunks_mut(starts.len()))
        {
            for (token, span) in self.row(row).iter().zip(spans) {
                let slot = &mut slots[starts.partition_point(|&start| start <= span.start) - 1];
                if !std::mem::replace(slot, token).is_empty() {
                    return None;
                }
            }
        }
        Some(labels)
    }

    /// Web pages collapse spaces, so a blank hole may leave no trace but one short row. It goes
    /// where the most squares then match their neighbours, and then where the space is widest.
    fn with_one_blank(&self) -> Option<Vec<&'a str>> {
        let width = self.usual_width();
        let mut odd_rows = (0..self.rows.len()).filter(|&at| self.rows[at].tokens.len() != width);
        let (at, None) = (odd_rows.next()?, odd_rows.next()) else { return None };
        let short = self.row(&self.rows[at]);
        if short.len() + 1 != width {
            return None;
        }
        let neighbours = [self.rows.get(at.wrapping_sub(1)), self.rows.get(at + 1)];
        let matches = |token: &str, col: usize| {
            neighbours.iter().flatten().filter(|row| self.row(row)[col] == token).count() as i32
        };
        let spaces = self.spaces(&self.rows[at])?;
        let (mut gain, mut best, mut has_tiles) = (0, (0, spaces[0].len() + 1, 0), false);
        for (col, token) in short.iter().enumerate() {
            let (staying, shifted) = (matches(token, col), matches(token, col + 1));
            has_tiles |= staying + shifted > 0 && !["-", ".", "#", "0", "-1"].contains(token);
            gain += staying - shifted;
            let splits_tile = short.get(col + 1) == Some(token);
            best = best.max((gain - i32::from(splits_tile), spaces[col + 1].len(), col + 1));
        }
        let (.., blank) = best;
        let mut labels = self.all_tokens();
        labels.insert(at * width + blank, "");
        has_tiles.then_some(labels)
    }
}

//! Covers any set of bare squares, by backtracking that goes to the hardest square first.

use super::patch::Patch;
use crate::board::Square;
use crate::play::budget::{Budget, Completion, Spent};
use crate::tiling::Tile;
use std::collections::BTreeSet;

/// The work of looking at one row, and of choosing among the tiles on one square.
const ROW_WORK: usize = 4;
const CHOICE_WORK: usize = 100;

const TROUBLES_KEPT: usize = 64;

/// What it learns holds for any position, so one search serves all the prefixes of a hint.
#[derive(Default)]
pub struct Search {
    /// Parts that have no tiling.
    failures: BTreeSet<Patch>,
    /// Squares that could not be covered, latest last. Going back to them first shows quickly
    /// whether the tile just changed was to blame.
    troubles: Vec<Square>,
}

/// The attempt to cover one connected part.
struct Attempt {
    part: Patch,
    square: Square,
    /// The tiles on `square` that are still to try, best last.
    untried: Vec<Tile>,
    /// The parts that the present tile leaves, and that are still bare, smallest last.
    pending: Vec<Patch>,
    laid_before: usize,
}

impl Search {
    pub fn fill(&mut self, bare: &Patch, budget: &mut Budget) -> Completion<Tile> {
        let Some(parts) = self.split(bare.clone(), budget)? else { return Ok(None) };
        let mut laid = Vec::new();
        for part in parts.into_iter().rev() {
            if !self.fill_part(part, &mut laid, budget)? {
                return Ok(None);
            }
        }
        Ok(Some(laid))
    }

    /// Parts are independent: when one fails, the tile that made it is changed, and the tiles
    /// within the other parts are not tried again.
    fn fill_part(
        &mut self,
        part: Patch,
        laid: &mut Vec<Tile>,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        let mut stack = vec![self.attempt(part, laid.len(), budget)?];
        while let Some(attempt) = stack.last_mut() {
            laid.truncate(attempt.laid_before);
            let Some(tile) = attempt.untried.pop() else {
                self.note_trouble(attempt.square);
                self.failures.extend(stack.pop().map(|failed| failed.part));
                continue;
            };
            let Some(parts) = self.split(attempt.part.without(&[tile]), budget)? else { continue };
            attempt.pending = parts;
            laid.push(tile);
            while stack.pop_if(|attempt| attempt.pending.is_empty()).is_some() {}
            match stack.last_mut().and_then(|attempt| attempt.pending.pop()) {
                Some(part) => stack.push(self.attempt(part, laid.len(), budget)?),
                None => return Ok(true),
            }
        }
        Ok(false)
    }

    /// The connected parts, smallest last, unless one of them plainly has no tiling.
    fn split(&self, bare: Patch, budget: &mut Budget) -> Result<Option<Vec<Patch>>, Spent> {
        let mut rows = bare.height();
        let mut parts = bare.into_parts(&mut rows);
        budget.spend(rows * ROW_WORK)?;
        if parts.iter().any(|part| part.area() % 3 != 0 || self.failures.contains(part)) {
            return Ok(None);
        }
        parts.sort_by_key(|part| std::cmp::Reverse(part.area()));
        Ok(Some(parts))
    }

    fn attempt(
        &self,
        part: Patch,
        laid_before: usize,
        budget: &mut Budget,
    ) -> Result<Attempt, Spent> {
        budget.spend(CHOICE_WORK + part.height() * ROW_WORK)?;
        let (choices, tightest) = part.tightest().expect("a part has a square");
        let trouble = || self.troubles.iter().copied().rfind(|&square| part.contains(square));
        let square = if choices < 2 { tightest } else { trouble().unwrap_or(tightest) };
        // A snug tile leaves a smooth edge, which is easier to go on from.
        let mut untried: Vec<Tile> = part.tiles_on(square).collect();
        untried.sort_by_key(|&tile| std::cmp::Reverse(part.exposure(tile)));
        Ok(Attempt { part, square, untried, pending: Vec::new(), laid_before })
    }

    fn note_trouble(&mut self, square: Square) {
        self.troubles.retain(|&other| other != square);
        self.troubles.push(square);
        if self.troubles.len() > TROUBLES_KEPT {
            self.troubles.remove(0);
        }
    }
}

//! Covers any set of bare squares, by backtracking that goes to the hardest square first.

use super::patch::Patch;
use crate::board::Square;
use crate::play::budget::{Budget, Completion, Spent};
use crate::play::patience::Patience;
use crate::tiling::Tile;
use std::collections::BTreeSet;

/// The work of looking at one row, and of listing the tiles on one square.
const ROW_WORK: usize = 5;
const SQUARE_WORK: usize = 30;

const FIRST_PATIENCE: u32 = 100;
const TROUBLES_KEPT: usize = 64;

/// What it learns holds for any position, so one search serves all the prefixes of a hint.
#[derive(Default)]
pub struct Search {
    /// Parts that have no tiling.
    failures: BTreeSet<Patch>,
    /// The latest squares where every tile failed, and how often that happened.
    troubles: Vec<(Square, u64)>,
}

/// The attempt to cover one connected part.
struct Attempt {
    part: Patch,
    square: Square,
    /// The tiles on `square` that are still to try.
    untried: Vec<Tile>,
    /// The parts that the present tile leaves, and that are still bare.
    pending: Vec<Patch>,
    laid_before: usize,
}

impl Search {
    /// The tiles that cover `bare`.
    pub fn fill(&mut self, bare: Patch, budget: &mut Budget) -> Completion<Tile> {
        let Some(mut parts) = self.split(bare, budget)? else { return Ok(None) };
        let mut laid = Vec::new();
        while let Some(part) = take_least(&mut parts, Patch::area) {
            let Some(tiles) = self.fill_part(&part, budget)? else { return Ok(None) };
            laid.extend(tiles);
        }
        Ok(Some(laid))
    }

    /// Parts are independent: when one fails, the tile that made it is changed, and the tiles
    /// within the other parts are not tried again.
    fn fill_part(&mut self, whole: &Patch, budget: &mut Budget) -> Completion<Tile> {
        let mut stack = vec![self.attempt(whole.clone(), 0, budget)?];
        let mut laid = Vec::new();
        let mut patience = Patience::new(FIRST_PATIENCE);
        while let Some(Attempt { part, square, untried, pending, laid_before }) = stack.last_mut() {
            // A snug tile leaves a smooth edge, which is easier to go on from.
            let Some(tile) = take_least(untried, |&tile| part.exposure(tile)) else {
                self.note_trouble(*square);
                self.failures.extend(stack.pop().map(|failed| failed.part));
                if !stack.is_empty() && patience.runs_out() {
                    stack = vec![self.attempt(whole.clone(), 0, budget)?];
                }
                continue;
            };
            let Some(parts) = self.split(part.without(&[tile]), budget)? else { continue };
            *pending = parts;
            laid.truncate(*laid_before);
            laid.push(tile);
            while stack.pop_if(|attempt| attempt.pending.is_empty()).is_some() {}
            match stack.last_mut().and_then(|open| take_least(&mut open.pending, Patch::area)) {
                Some(part) => stack.push(self.attempt(part, laid.len(), budget)?),
                None => return Ok(Some(laid)),
            }
        }
        Ok(None)
    }

    /// The connected parts, unless one of them plainly has no tiling.
    fn split(&self, bare: Patch, budget: &mut Budget) -> Result<Option<Vec<Patch>>, Spent> {
        let mut rows = bare.height();
        let parts = bare.into_parts(&mut rows);
        budget.spend(2 * SQUARE_WORK + rows * ROW_WORK)?;
        let fails = |part: &Patch| !part.area().is_multiple_of(3) || self.failures.contains(part);
        Ok((!parts.iter().any(fails)).then_some(parts))
    }

    /// A square that leaves no choice comes first, then the one with the most trouble for each of
    /// its tiles, then the one with the fewest tiles.
    fn attempt(
        &self,
        part: Patch,
        laid_before: usize,
        budget: &mut Budget,
    ) -> Result<Attempt, Spent> {
        let (choices, tightest) = part.tightest().expect("a part has a square");
        let troubles = self.troubles.iter().filter(|&&(at, _)| choices > 1 && part.contains(at));
        budget.spend((2 + troubles.clone().count()) * SQUARE_WORK + part.height() * ROW_WORK)?;
        let worst = troubles
            .max_by_key(|&&(at, times)| (times << 8) / (1 + part.tiles_on(at).count() as u64));
        let square = worst.map_or(tightest, |&(at, _)| at);
        let untried = part.tiles_on(square).collect();
        Ok(Attempt { part, square, untried, pending: Vec::new(), laid_before })
    }

    fn note_trouble(&mut self, square: Square) {
        let known = self.troubles.iter().position(|&(at, _)| at == square);
        let times = known.map_or(0, |index| self.troubles.remove(index).1);
        self.troubles.push((square, times + 1));
        if self.troubles.len() > TROUBLES_KEPT {
            self.troubles.remove(0);
        }
    }
}

fn take_least<T>(items: &mut Vec<T>, key: impl Fn(&T) -> u32) -> Option<T> {
    let least = (0..items.len()).min_by_key(|&index| key(&items[index]))?;
    Some(items.remove(least))
}

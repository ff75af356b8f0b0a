//! Plays a plan as steps. The only state is the call stack, so any step is a short walk away.

use super::existence::TilingObstacle;
use super::listed::Listed;
use super::quarters::Quarters;
use super::rectangle::{self, Rectangle};
use super::{Call, NumberedTile, Plan, Tile, TilingStep, by_level};
use crate::board::{Size, Square};
use crate::refusal::{Argument, Refusal};
use crate::run::{Outcome, Run, Stats, solve_at_end};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// The longest side of a 2^k board.
pub const MAX_POWER_SIDE: u32 = 1 << 24;

/// The order in which calls are made. The tiles and their numbers are the same in both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum Visit {
    #[default]
    DepthFirst,
    ByLevel,
}

/// A board being tiled.
///
/// ```
/// use ellboard::board::{Size, Square};
/// use ellboard::run::{Outcome, Run};
/// use ellboard::tiling::{Tiling, Visit};
///
/// let mut run = Tiling::new(Size::new(2, 2), Square::new(0, 1), Visit::DepthFirst)?;
/// assert_eq!(run.solve(u64::MAX), Outcome::Solved);
/// assert_eq!(run.cells(), [2, 1, 2, 2]);
/// # Ok::<(), ellboard::refusal::Refusal>(())
/// ```
#[derive(Clone)]
pub struct Tiling {
    size: Size,
    hole: Square,
    visit: Visit,
    plan: Result<Rc<dyn Plan>, TilingObstacle>,
    quarters: Option<Quarters>,
    position: u64,
    /// The call that took the last step, after its callers.
    stack: Vec<Call>,
    last_step: Option<TilingStep>,
    /// One more than the number of the last tile laid.
    next_number: u64,
}

impl Tiling {
    pub fn new(size: Size, hole: Square, visit: Visit) -> Result<Self, Refusal> {
        let quarters = Quarters::new(size, hole).filter(|_| size.rows <= MAX_POWER_SIDE);
        if quarters.is_none() {
            size.require_sides_up_to(rectangle::MAX_SIDE).map_err(mention_powers)?;
        }
        size.require_square(Argument::Hole, hole)?;
        let plan = match quarters {
            Some(quarters) => Ok(Rc::new(quarters) as Rc<dyn Plan>),
            None => Rectangle::new(size, hole).map(|plan| Rc::new(plan) as Rc<dyn Plan>),
        };
        // Any other plan has one laying call on each level, so the two visits are the same.
        let visit = if quarters.is_some() && size.rows > 1 { visit } else { Visit::DepthFirst };
        Ok(Self { visit, quarters, ..Self::following(size, hole, plan) })
    }

    /// Lays the given tiles in turn. They need not cover the board.
    pub fn listed(size: Size, hole: Square, tiles: Vec<Tile>) -> Result<Self, Refusal> {
        size.require_sides_up_to(rectangle::MAX_SIDE)?;
        size.require_square(Argument::Hole, hole)?;
        Ok(Self::following(size, hole, Ok(Rc::new(Listed::new(size, hole, tiles)?))))
    }

    fn following(size: Size, hole: Square, plan: Result<Rc<dyn Plan>, TilingObstacle>) -> Self {
        let (visit, quarters, position, stack, last_step) = Default::default();
        Self { size, hole, visit, plan, quarters, position, stack, last_step, next_number: 2 }
    }

    pub fn hole(&self) -> Square {
        self.hole
    }

    pub fn visit(&self) -> Visit {
        self.visit
    }

    pub fn plan(&self) -> Option<&dyn Plan> {
        self.plan.as_deref().ok()
    }

    /// The plan of a 2^k board.
    pub fn quarters(&self) -> Option<Quarters> {
        self.quarters
    }

    /// Why this board has no tiling.
    pub fn obstacle(&self) -> Option<&TilingObstacle> {
        self.plan.as_ref().err()
    }

    /// The call that took the last step, after its callers.
    pub fn stack(&self) -> &[Call] {
        &self.stack
    }

    pub fn is_laid(&self, tile: NumberedTile) -> bool {
        match (self.visit, self.stack.last()) {
            (Visit::ByLevel, Some(call)) => {
                (tile.depth, tile.number) < (call.depth, self.next_number)
            }
            _ => tile.number < self.next_number,
        }
    }

    /// The tile that lies over a square at this moment.
    pub fn tile_at(&self, square: Square) -> Option<NumberedTile> {
        self.plan()?.tile_at(square).filter(|&tile| self.is_laid(tile))
    }

    /// Pops the calls that don't hold step `index`, then pushes those that do.
    fn locate(&mut self, plan: &dyn Plan, index: u64) -> u64 {
        let holds = |call: &Call| index.wrapping_sub(call.steps_before) < call.steps;
        while self.stack.pop_if(|call| !holds(call)).is_some() {}
        let mut call = self.stack.pop().unwrap_or_else(|| plan.root());
        while let Some(child) = plan.children(call).into_iter().find(holds) {
            self.stack.push(call);
            call = child;
        }
        self.stack.push(call);
        index - call.steps_before
    }
}

fn mention_powers(refusal: Refusal) -> Refusal {
    match refusal {
        Refusal::SideOutOfRange { argument, side, max } => {
            Refusal::TilingSideOutOfRange { argument, side, max, max_power: MAX_POWER_SIDE }
        }
        other => other,
    }
}

impl Run for Tiling {
    type Step = TilingStep;

    fn size(&self) -> Size {
        self.size
    }

    fn position(&self) -> u64 {
        self.position
    }

    fn seek(&mut self, position: u64) {
        let Ok(plan) = self.plan.clone() else { return };
        self.position = position.min(plan.root().steps);
        let Some(index) = self.position.checked_sub(1) else {
            (self.stack, self.last_step, self.next_number) = (Vec::new(), None, 2);
            return;
        };
        let offset;
        match self.visit {
            Visit::DepthFirst => offset = self.locate(&*plan, index),
            Visit::ByLevel => (self.stack, offset) = by_level::locate(&*plan, index),
        }
        let call = self.stack[self.stack.len() - 1];
        let own = plan.own_tiles(call);
        let (step, laid) = if offset == 0 {
            (TilingStep::Enter { call }, 0)
        } else if offset <= own {
            let (tile, number) = (plan.own_tile(call, offset - 1), call.first_number + offset - 1);
            (TilingStep::Place { call, tile, squares: tile.to_array(), number }, offset)
        } else if self.visit == Visit::ByLevel || call.steps == own + 2 {
            (TilingStep::Leave { call }, own)
        } else {
            (TilingStep::Leave { call }, call.region.size().area() / 3)
        };
        (self.last_step, self.next_number) = (Some(step), call.first_number + laid);
    }

    fn solve(&mut self, max_steps: u64) -> Outcome {
        match self.plan().map(|plan| plan.root().steps) {
            Some(length) => solve_at_end(self, length, max_steps),
            None => Outcome::Impossible,
        }
    }

    fn last_step(&self) -> Option<TilingStep> {
        self.last_step
    }

    fn verdict(&self) -> Option<Outcome> {
        match self.plan() {
            Some(plan) => (self.position == plan.root().steps).then_some(Outcome::Solved),
            None => Some(Outcome::Impossible),
        }
    }

    fn cell(&self, square: Square) -> i64 {
        self.tile_at(square).map_or((square == self.hole).into(), |tile| tile.number as i64)
    }

    fn stats(&self) -> Stats {
        let placed = match self.visit {
            Visit::DepthFirst => self.next_number - 2,
            Visit::ByLevel => (self.position + 1) / 3,
        };
        Stats { placed, solutions: (self.verdict() == Some(Outcome::Solved)).into() }
    }

    fn length(&self) -> Option<u64> {
        Some(self.plan().map_or(0, |plan| plan.root().steps))
    }
}

impl Iterator for Tiling {
    type Item = TilingStep;

    fn next(&mut self) -> Option<TilingStep> {
        self.step()
    }
}

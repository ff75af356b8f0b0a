//! The sweep of one side of a cut.

use super::cut::{Cut, Side};
use super::rank::Ends;
use crate::counting::budget::Budget;
use crate::counting::error::Result;
use crate::counting::frontier::{Layer, Plan, Scratch, Slot, Stage};
use std::ops::Range;

pub struct Half {
    pub plan: Plan,
    pub stages: Vec<Stage>,
    /// The step of each shared vertex, and then the number of steps.
    pub forks: Vec<usize>,
    /// The path slot of each shared vertex.
    slots: Vec<Slot>,
}

impl Half {
    pub fn new(cut: &Cut, side: Side, within: &[u8], budget: Budget) -> Result<Self> {
        let plan = cut.plan(side, within);
        let stages = Stage::automaton(&plan, budget)?;
        let is_fork = |&at: &usize| cut.shared.contains(&plan.steps[at].seat.vertex);
        let mut forks: Vec<_> = (0..stages.len()).filter(is_fork).collect();
        let slots = forks.iter().map(|&at| plan.steps[at].seat.path_slot).collect();
        forks.push(stages.len());
        Ok(Self { plan, stages, forks, slots })
    }

    pub fn bytes(&self) -> usize {
        self.stages.iter().map(Stage::bytes).sum()
    }

    /// Whether some state lets shared vertex number `level` have this degree.
    pub fn allows(&self, layer: &Layer<u64>, level: usize, degree: u8) -> bool {
        let stage = &self.stages[self.forks[level]];
        layer.groups().any(|(node, _)| stage.leaving(node).iter().any(|way| way.degree == degree))
    }

    /// Takes some steps, of which the first leaves its vertex with `degree`.
    pub fn sweep(
        &self,
        from: &Layer<u64>,
        steps: Range<usize>,
        mut degree: Option<u8>,
        scratch: &mut Scratch,
        budget: Budget,
    ) -> Result<Layer<u64>> {
        let mut last: Option<Layer<u64>> = None;
        for at in steps {
            let budget = budget.less(last.as_ref().map_or(0, Layer::bytes))?;
            let (step, stage) = (&self.plan.steps[at], &self.stages[at]);
            let layer = last.as_ref().unwrap_or(from);
            last = Some(layer.advance(step, stage, degree.take(), scratch, budget)?);
        }
        Ok(last.unwrap_or_else(Layer::first))
    }

    /// The slots that have one edge in each half at a leaf.
    pub fn path_ends(&self, leaf: &[u8]) -> Ends {
        let mut ends = Vec::with_capacity(leaf.len());
        for (&slot, _) in self.slots.iter().zip(leaf).filter(|(_, degree)| **degree == 1) {
            // Two gates in one half fill the hub, whose slot they share.
            if ends.pop_if(|last| *last == slot).is_none() {
                ends.push(slot);
            }
        }
        Ends::new(ends)
    }
}

//! Running a plan forwards to count partial tours, and backwards to find one of them.

use super::layer::{Layer, Scratch, State};
use super::plan::Plan;
use super::stage::Stage;
use super::step::Degrees;
use super::trace::Trace;
use crate::counting::budget::{Budget, bytes_of};
use crate::counting::error::Result;
use crate::counting::graph::Edge;
use num_bigint::BigUint;

/// The most memory that is spent on keeping fronts which could be swept again.
const KEPT_BYTES: usize = 64 << 20;

/// A sweep's states after some number of steps.
#[derive(Debug)]
pub struct Front {
    pub swept: usize,
    nodes: Vec<Degrees>,
    layer: Layer<BigUint>,
}

impl Front {
    pub fn first() -> Self {
        Self { swept: 0, nodes: vec![Degrees::default()], layer: Layer::first() }
    }

    pub fn states(&self) -> impl Iterator<Item = (State, &BigUint)> {
        self.layer.groups().flat_map(|(node, states)| {
            states.iter().map(move |(pairing, ways)| (State { node, pairing: *pairing }, ways))
        })
    }

    pub fn degrees(&self, state: State) -> Degrees {
        self.nodes[state.node as usize]
    }

    /// How many partial tours the states stand for. After the last step, those are the tours.
    pub fn total(&self) -> BigUint {
        self.states().map(|(_, ways)| ways).sum()
    }

    fn bytes(&self) -> usize {
        bytes_of(&self.nodes) + self.layer.bytes()
    }
}

pub struct Sweep<'a> {
    plan: &'a Plan,
    scratch: Scratch,
}

impl<'a> Sweep<'a> {
    pub fn new(plan: &'a Plan) -> Self {
        Self { plan, scratch: Scratch::default() }
    }

    /// Goes on from `from` until `until` steps are taken, and shows each new front to `watch`.
    pub fn run(
        &mut self,
        from: &Front,
        until: usize,
        budget: Budget,
        watch: &mut dyn FnMut(&Front),
    ) -> Result<Front> {
        let mut front = self.advance(from, budget)?;
        watch(&front);
        while front.swept < until {
            front = self.advance(&front, budget.less(front.bytes())?)?;
            watch(&front);
        }
        Ok(front)
    }

    /// The front after the last step.
    pub fn finish(&mut self, budget: Budget, watch: &mut dyn FnMut(&Front)) -> Result<Front> {
        self.run(&Front::first(), self.plan.steps.len(), budget, watch)
    }

    fn advance(&mut self, front: &Front, budget: Budget) -> Result<Front> {
        let step = &self.plan.steps[front.swept];
        let (stage, nodes) = Stage::new(step, &front.nodes, budget)?;
        let budget = budget.less(stage.bytes() + bytes_of(&nodes))?;
        let layer = front.layer.advance(step, &stage, None, &mut self.scratch, budget)?;
        Ok(Front { swept: front.swept + 1, nodes, layer })
    }

    /// The edges of partial tour number `index` among those in `state` after `swept` steps.
    ///
    /// Walking back needs the fronts in reverse. Where there is no room to keep them all, it keeps
    /// the one half way there, and later sweeps again for the rest.
    pub fn trace(
        &mut self,
        mut swept: usize,
        state: State,
        index: BigUint,
        budget: Budget,
    ) -> Result<Vec<Edge>> {
        let mut trace = Trace::new(state, index);
        let mut kept = vec![Front::first()];
        while let Some(last) = kept.last() {
            let held: usize = kept.iter().map(Front::bytes).sum();
            let gap = swept - last.swept;
            if gap == 1 {
                let step = &self.plan.steps[last.swept];
                let (stage, _) = Stage::new(step, &last.nodes, budget.less(held)?)?;
                trace.step_back(step, &stage, &last.layer);
                kept.pop();
                swept -= 1;
            } else {
                let keeping_all = last.bytes().saturating_mul(gap).saturating_add(held);
                let stride = if keeping_all < KEPT_BYTES.min(budget.0 / 4) { 1 } else { gap / 2 };
                kept.push(self.run(last, last.swept + stride, budget.less(held)?, &mut |_| {})?);
            }
        }
        Ok(trace.edges)
    }
}

//! Running a plan forwards to count partial tours, and backwards to find one of them.

use super::layer::{Layer, Scratch};
use super::pairing::Pairing;
use super::plan::Plan;
use super::stage::Stage;
use super::step::Degrees;
use crate::counting::budget::{Budget, bytes_of};
use crate::counting::error::Result;
use crate::counting::graph::Edge;
use num_bigint::BigUint;

/// The most memory that is spent on keeping fronts which could be swept again.
const KEPT_BYTES: usize = 64 << 20;

pub type State = (Degrees, Pairing);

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
            let degrees = self.nodes[node as usize];
            states.iter().map(move |(pairing, ways)| ((degrees, *pairing), ways))
        })
    }

    /// How many partial tours the states stand for. After the last step, those are the tours.
    pub fn total(&self) -> BigUint {
        self.states().map(|(_, ways)| ways).sum()
    }

    fn bytes(&self) -> usize {
        bytes_of(&self.nodes) + self.layer.bytes()
    }
}

/// A partial tour on its way back to the first step: number `index` of those in `state`.
struct Trace {
    state: State,
    index: BigUint,
    edges: Vec<Edge>,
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
        let mut trace = Trace { state, index, edges: Vec::new() };
        let mut kept = vec![Front::first()];
        while let Some(last) = kept.last() {
            let held: usize = kept.iter().map(Front::bytes).sum();
            let gap = swept - last.swept;
            if gap == 1 {
                self.step_back(last, &mut trace, budget.less(held)?)?;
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

    /// Moves a trace back by one step, to the state in `before` that holds its partial tour.
    fn step_back(&self, before: &Front, trace: &mut Trace, budget: Budget) -> Result<()> {
        let step = &self.plan.steps[before.swept];
        let (stage, nodes) = Stage::new(step, &before.nodes, budget)?;
        let (degrees, pairing) = trace.state;
        let mut sources = Vec::new();
        for (node, states) in before.layer.groups() {
            for transition in stage.leaving(node) {
                if nodes[transition.target as usize] == degrees {
                    let act = transition.action(step);
                    let leading_here =
                        states.iter().filter(|(from, _)| act(*from) == Some(pairing));
                    sources.extend(leading_here.map(|state| (transition.choice, node, state)));
                }
            }
        }
        // This order numbers the tours, so it must not depend on how a layer is laid out.
        while let Some(least) = (0..sources.len()).min_by_key(|&i| (sources[i].0, sources[i].2.0)) {
            let (choice, node, (pairing, ways)) = sources.swap_remove(least);
            if trace.index < *ways {
                trace.state = (before.nodes[node as usize], *pairing);
                trace.edges.extend(step.edges(choice));
                return Ok(());
            }
            trace.index -= ways;
        }
        unreachable!("the ways of a state are the sum of the ways that lead to it")
    }
}

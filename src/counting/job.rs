//! A count, split into parts that any worker can do alone.

use super::budget::Budget;
use super::error::{CountError, Result};
use super::estimate::Estimate;
use super::frontier::{Plan, Sweep};
use super::graph::Graph;
use super::halves::{Cut, Tree};
use super::problem::Problem;
use super::reach::out_of_reach;
use crate::board::{Size, Square};
use num_bigint::BigUint;

/// More squares than this are refused unseen, so that a refusal comes at once.
const MAX_FREE_SQUARES: usize = 8000;
/// A count that is quicker than this is not worth splitting.
const SPLIT_SECONDS: f64 = 0.3;
/// How many shared vertices a part fixes: a few hundred parts on a full board.
const PART_DEPTH: usize = 6;

/// The two ways to count. They agree on every count, but number the tours differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    /// One sweep from end to end, for narrow boards.
    Sweep,
    /// Meeting in the middle, for wide ones.
    Halves,
}

impl Engine {
    /// The engine for an upright board. Tour numbers depend on it, so the rule must never change.
    fn for_board(size: Size) -> Self {
        if size.cols >= 6 && size.rows <= size.cols + 4 { Self::Halves } else { Self::Sweep }
    }
}

#[derive(Clone, Debug)]
pub(super) enum Method {
    /// The colours rule out a tour, or some square has too few neighbours.
    Impossible,
    /// The knight has nowhere to go, and need go nowhere.
    OneSquare(Square),
    Sweep(Graph, Plan),
    Halves(Cut),
}

impl Method {
    /// `None` if the frontier would be too wide for a state.
    fn choose(problem: &Problem, free: &[Square], engine: Option<Engine>) -> Option<Self> {
        match *free {
            _ if !problem.colours_allow(free) => return Some(Self::Impossible),
            [square] => return Some(Self::OneSquare(square)),
            _ if free.len() > MAX_FREE_SQUARES => return None,
            _ => {}
        }
        let graph = Graph::new(problem, free);
        if graph.has_stranded_vertex() {
            return Some(Self::Impossible);
        }
        let engine = engine.unwrap_or(Engine::for_board(graph.size));
        let cut = if engine == Engine::Halves { Cut::new(&graph) } else { None };
        cut.map(Self::Halves).or_else(|| Plan::whole(&graph).map(|plan| Self::Sweep(graph, plan)))
    }

    fn estimate(&self) -> Estimate {
        match self {
            Self::Impossible | Self::OneSquare(_) => Estimate::default(),
            Self::Sweep(graph, plan) => Estimate::of_sweep(graph, plan),
            Self::Halves(cut) => Estimate::of_halves(cut),
        }
    }
}

/// A problem and the way to count it. Making one is quick, and gives the same parts everywhere.
///
/// ```
/// use ellboard::counting::{BigUint, Job, Problem};
///
/// let job = Job::new(&Problem::closed(6, 7))?;
/// let mut worker = job.counter(100 << 20);
/// let mut total = BigUint::ZERO;
/// for part in 0..job.parts() {
///     total += worker.count_part(part, &mut |_share_done| {})?;
/// }
/// assert_eq!(total, 1_067_638_u32.into());
/// # Ok::<(), ellboard::counting::CountError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Job {
    pub(super) problem: Problem,
    pub(super) method: Method,
    /// The branch of each part. A job that is not split has one, which is empty.
    pub(super) branches: Vec<Vec<u8>>,
    estimate: Estimate,
}

impl Job {
    /// Refuses a problem that makes no sense or is out of reach.
    pub fn new(problem: &Problem) -> Result<Self> {
        Self::if_in_reach(problem)?.ok_or_else(|| out_of_reach(problem))
    }

    /// Uses `engine` if the board allows it, however long that may take: for comparing the engines,
    /// and for counts too long for a page. Its tour numbers may differ from those of [`Job::new`].
    pub fn with_engine(problem: &Problem, engine: Engine) -> Result<Self> {
        Self::prepare(problem, Some(engine))?.ok_or_else(|| out_of_reach(problem))
    }

    pub(super) fn if_in_reach(problem: &Problem) -> Result<Option<Self>> {
        Ok(Self::prepare(problem, None)?.filter(|job| job.estimate.is_in_reach()))
    }

    fn prepare(problem: &Problem, engine: Option<Engine>) -> Result<Option<Self>> {
        Ok(Method::choose(problem, &problem.free_squares()?, engine).map(|method| {
            let estimate = method.estimate();
            let branches = match &method {
                Method::Halves(cut) if estimate.seconds > SPLIT_SECONDS => cut.branches(PART_DEPTH),
                _ => vec![Vec::new()],
            };
            Self { problem: problem.clone(), method, branches, estimate }
        }))
    }

    /// `None` if the answer is plain without one.
    pub fn engine(&self) -> Option<Engine> {
        match self.method {
            Method::Impossible | Method::OneSquare(_) => None,
            Method::Sweep(..) => Some(Engine::Sweep),
            Method::Halves(_) => Some(Engine::Halves),
        }
    }

    pub fn estimate(&self) -> Estimate {
        self.estimate
    }

    /// How many parts there are. Their counts add up to the number of tours.
    pub fn parts(&self) -> usize {
        self.branches.len()
    }

    /// Each part's rough share of the time. The shares add up to 1.
    pub fn weights(&self) -> Vec<f64> {
        let Method::Halves(cut) = &self.method else { return vec![1.0] };
        let weights: Vec<_> = self.branches.iter().map(|branch| cut.weight(branch)).collect();
        let total: f64 = weights.iter().sum();
        weights.iter().map(|weight| weight / total).collect()
    }

    /// A worker that keeps its tables within `memory` bytes.
    pub fn counter(&self, memory: usize) -> Counter {
        Counter { job: self.clone(), budget: Budget(memory), tree: None }
    }

    /// The count of every part, on this thread.
    pub fn count_parts(&self, memory: usize) -> Result<Vec<BigUint>> {
        let mut counter = self.counter(memory);
        (0..self.parts()).map(|part| counter.count_part(part, &mut |_| {})).collect()
    }
}

/// Counts parts of one job, in any order. It keeps its set-up from part to part, and it repeats the
/// least work when the parts come in rising order.
pub struct Counter {
    job: Job,
    budget: Budget,
    tree: Option<Tree>,
}

impl Counter {
    /// The number of tours in a part. `progress` hears what share of the part is done: a sweep,
    /// which is one long part, reports after each square, and a branch only when it ends.
    pub fn count_part(&mut self, part: usize, progress: &mut dyn FnMut(f64)) -> Result<BigUint> {
        let parts = self.job.parts();
        let branch =
            self.job.branches.get(part).ok_or(CountError::PartOutOfRange { part, parts })?;
        let directions = self.job.problem.directions();
        let tours = match &self.job.method {
            Method::Impossible => BigUint::ZERO,
            Method::OneSquare(_) => BigUint::ONE,
            Method::Sweep(_, plan) => {
                let steps = plan.steps.len() as f64;
                let mut sweep = Sweep::new(plan);
                let last =
                    sweep.finish(self.budget, &mut |at| progress(at.swept as f64 / steps))?;
                last.total() * directions
            }
            Method::Halves(cut) => {
                let tree = match &mut self.tree {
                    Some(tree) => tree,
                    empty => empty.insert(Tree::new(cut, &[], self.budget)?),
                };
                BigUint::from(tree.count(branch)?) * directions
            }
        };
        progress(1.0);
        Ok(tours)
    }
}

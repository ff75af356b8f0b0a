//! Questions about a knight that moves one square at a time.

use super::choose::{Dice, Moment, choose};
use super::question::only;
use super::{Ask, Exit, Mistake, Question};
use crate::board::Square;
use crate::knight::moves::{jump, neighbours};
use crate::knight::warnsdorff::remoteness;
use crate::knight::{Branch, BranchState, Candidate, Status, Ties, TourRun, TourStep};

/// Questions come from the first steps of a run, however long it is.
const MOST_STEPS: u64 = 4096;

/// Counting the onward moves of more squares than this is only a chore.
const MOST_WEIGHED: usize = 5;

/// The questions for a seed. It leaves the run at position 0. A method that builds its tour from
/// pieces has none.
pub fn questions(run: &mut dyn TourRun, seed: u64) -> Vec<Question> {
    let mut pools: [Vec<Moment>; LESSONS] = Default::default();
    let ask = if run.history().is_some() { Ask::Search } else { Ask::Weigh };
    let mut has_retreated = false;
    run.seek(0);
    while run.construction().is_none()
        && run.position() < MOST_STEPS
        && let Some(step) = run.step()
    {
        has_retreated |= matches!(step, TourStep::Retreat { .. });
        match step {
            // A search that found its tour without a retreat has more to teach beyond it.
            TourStep::Place { status: Status::Tour, .. } if has_retreated => break,
            TourStep::Place { status: Status::Tour, .. } => {}
            _ => {
                if let Some(lesson) = lesson(run, step) {
                    pools[lesson as usize].push((run.position(), ask));
                }
            }
        }
    }
    let moments = choose(&mut pools, &mut Dice(seed));
    let questions = moments.into_iter().filter_map(|moment| question(run, moment)).collect();
    run.seek(0);
    questions
}

/// What a position teaches. The earlier ones are asked more often.
enum Lesson {
    /// The knight passes over a move of lower rank.
    PassOver,
    /// It takes up the move order where it left off.
    Resume,
    Prune,
    /// Warnsdorff's rule must break a tie.
    Tie,
    /// It takes the first move that stays on the board.
    FirstMove,
    /// Every move from here has been tried.
    Exhausted,
    DeadEnd,
}

const LESSONS: usize = Lesson::DeadEnd as usize + 1;

fn lesson(run: &dyn TourRun, step: TourStep) -> Option<Lesson> {
    let (exits, choice) = (exits(run)?, choice(run));
    let candidates = run.candidates();
    let fewest = candidates.iter().map(|candidate| candidate.onward).min();
    let tied = candidates.iter().filter(|candidate| Some(candidate.onward) == fewest).count();
    Some(match step {
        TourStep::Place { status: Status::Pruned, .. } => Lesson::Prune,
        TourStep::Place { status: Status::DeadEnd, .. } => Lesson::DeadEnd,
        TourStep::Retreat { .. } if choice.is_none() => Lesson::Exhausted,
        TourStep::Retreat { .. } => Lesson::Resume,
        _ if candidates.len() == 1 || candidates.len() > MOST_WEIGHED => return None,
        _ if tied > 1 => Lesson::Tie,
        _ if choice == exits.first().map(|exit| exit.square) => Lesson::FirstMove,
        _ => Lesson::PassOver,
    })
}

fn branches(run: &dyn TourRun) -> Vec<Branch> {
    run.history().map_or(Vec::new(), |history| history.frame(run.route().moves()).branches)
}

/// The squares a move from the knight, if it is on the board, in the move order.
fn exits(run: &dyn TourRun) -> Option<Vec<Exit>> {
    let knight = run.route().last()?;
    let branches = branches(run);
    let exit = |(offset, rank)| {
        let square = jump(run.size(), knight, offset)?;
        let is_tried =
            |branch: &Branch| branch.square == square && branch.state == BranchState::Tried;
        Some(Exit { square, rank, tried: branches.iter().any(is_tried) })
    };
    Some(run.problem().order.offsets().into_iter().zip(1..).filter_map(exit).collect())
}

/// Where the knight goes next, unless it is pruned.
fn choice(run: &dyn TourRun) -> Option<Square> {
    let weighed = run.candidates().into_iter().find(|candidate| candidate.chosen);
    let untried = branches(run).into_iter().find(|branch| branch.state == BranchState::Untried);
    weighed.map(|candidate| candidate.square).or(untried.map(|branch| branch.square))
}

fn question(run: &mut dyn TourRun, (position, ask): Moment) -> Option<Question> {
    run.seek(position);
    let next = match run.step() {
        Some(TourStep::Place { square, .. }) => Some(square),
        _ => None,
    };
    run.seek(position);
    let (knight, exits) = (run.route().last()?, exits(run)?);
    let best = exits.iter().copied().find(|exit| Some(exit.square) == next);
    let mut question = Question::new(position, ask, only(knight));
    for &exit in &exits {
        question.trap(only(exit.square), mistake(run, exit, best));
    }
    (question.mark, question.target, question.exits) = (Some(knight), next.map(only), exits);
    question.if_outside = Mistake::NoKnightsMove;
    question.if_passing = Mistake::MoveLeft { best: best.map_or(0, |best| best.rank) };
    Some(question)
}

/// Why the knight does not take `exit`, when it takes `best` or none.
fn mistake(run: &dyn TourRun, exit: Exit, best: Option<Exit>) -> Mistake {
    let branch = branches(run).into_iter().find(|branch| branch.square == exit.square);
    match (run.cell(exit.square), branch, best) {
        (-1, ..) => Mistake::Blocked,
        (number @ 1.., ..) => Mistake::Visited { number: number as u64 },
        (_, Some(Branch { placed, .. }), _) if exit.tried => Mistake::Tried { placed },
        (_, _, None) => Mistake::Pruned,
        (_, Some(_), Some(best)) => Mistake::Later { rank: exit.rank, best: best.rank },
        (_, None, Some(best)) => outweighed(run, exit, best),
    }
}

fn outweighed(run: &dyn TourRun, exit: Exit, best: Exit) -> Mistake {
    let (problem, candidates) = (run.problem(), run.candidates());
    let [onward, fewest] = [exit, best].map(|exit| {
        let weighed = candidates.iter().find(|candidate| candidate.square == exit.square);
        weighed.map_or(0, |&Candidate { onward, .. }| onward)
    });
    let ways_home = neighbours(problem.size, problem.start).filter(|&to| run.cell(to) == 0);
    let [distance, greatest] = [exit, best].map(|exit| remoteness(problem.size, exit.square));
    if problem.closed && ways_home.eq([exit.square]) {
        Mistake::LastWayHome
    } else if onward > fewest {
        Mistake::MoreOnward { onward, fewest }
    } else if problem.ties == Ties::Outermost && distance < greatest {
        Mistake::TieNearer
    } else {
        Mistake::TieLater { rank: exit.rank, best: best.rank }
    }
}

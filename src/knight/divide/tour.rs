//! The recursion. Equal tasks share one answer, so even a vast board needs few tours.

use super::block::tour_block;
use super::renumbering::Renumbering;
use super::seam::{Link, inside, outside};
use super::task::{Division, Task, TourForm};
use crate::board::{Size, Square};
use crate::knight::{Path, Route};
use std::cell::OnceCell;
use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

/// The answer to a [`Task`]. It gives each square a place, from 0.
#[derive(Debug)]
pub(super) struct Tour {
    pub size: Size,
    pub form: TourForm,
    pub blocks: u64,
    pub make: Make,
    /// The places of a few evenly spaced squares, kept once they have been drawn.
    pub thumbnail: OnceCell<Vec<u64>>,
}

#[derive(Debug)]
pub(super) enum Make {
    Block(Path),
    Joined { division: Division, halves: [Rc<Tour>; 2], renumberings: [Renumbering; 2] },
}

impl Tour {
    /// Divide, conquer, combine.
    pub fn solve(task: Task, known: &mut HashMap<Task, Rc<Tour>>) -> Rc<Tour> {
        if let Some(tour) = known.get(&task) {
            return Rc::clone(tour);
        }
        let (blocks, make) = match task.divide() {
            None => {
                let mut path = Path::new(task.size);
                let squares = tour_block(&task).expect("every block has a tour");
                squares.into_iter().for_each(|square| path.push(square));
                (1, Make::Block(path))
            }
            Some((division, tasks)) => {
                let halves = tasks.map(|half| Self::solve(half, known));
                let renumberings = join(&division, &halves);
                (
                    halves[0].blocks + halves[1].blocks,
                    Make::Joined { division, halves, renumberings },
                )
            }
        };
        let Task { size, form, .. } = task;
        let tour = Rc::new(Self { size, form, blocks, make, thumbnail: OnceCell::new() });
        known.insert(task, Rc::clone(&tour));
        tour
    }

    pub fn place(&self, square: Square) -> u64 {
        match &self.make {
            Make::Block(path) => path.number(square) - 1,
            Make::Joined { division, halves, renumberings } => {
                let half = division.cut.half(square);
                renumberings[half].apply(halves[half].place(inside(division.halves[half], square)))
            }
        }
    }

    /// The inverse of [`Tour::place`].
    pub fn square(&self, place: u64) -> Square {
        match &self.make {
            Make::Block(path) => path.square(place + 1),
            Make::Joined { division, halves, renumberings } => {
                let found = (0..2).find_map(|half| Some((half, renumberings[half].undo(place)?)));
                let (half, place) = found.expect("every place comes from one of the halves");
                outside(division.halves[half], halves[half].square(place))
            }
        }
    }

    /// The places just before and after this one, as if each path were closed into a loop.
    pub fn around(&self, place: u64) -> [u64; 2] {
        let Range { start, end } = self.loop_of(place);
        [
            if place == start { end - 1 } else { place - 1 },
            if place + 1 == end { start } else { place + 1 },
        ]
    }

    fn loop_of(&self, place: u64) -> Range<u64> {
        let area = self.size.area();
        match self.form {
            TourForm::TwoLoops if place < area / 2 => 0..area / 2,
            TourForm::TwoLoops => area / 2..area,
            _ => 0..area,
        }
    }
}

/// The combine step. The knight follows the host's tour as far as a door, crosses over, goes all
/// the way round the guest's loop, and crosses back to the other end of the door.
fn join(division: &Division, halves: &[Rc<Tour>; 2]) -> [Renumbering; 2] {
    let (host, guest) = (division.host, 1 - division.host);
    let places = |half: usize, link: Link| {
        link.map(|square| halves[half].place(inside(division.halves[half], square)))
    };
    let mut detours = Vec::from_iter(division.seam.swaps().map(|swap| {
        let ([a, b], [c, d]) = (places(host, swap[host]), places(guest, swap[guest]));
        if a < b { (b, c, d) } else { (a, d, c) }
    }));
    // There are at most two.
    if detours.first() > detours.last() {
        detours.reverse();
    }

    let mut renumberings: [Renumbering; 2] = Default::default();
    let (mut from_host, mut from_guest) = (0, 0);
    for (resume, entry, exit) in detours {
        renumberings[host].send(from_host..resume, from_host + from_guest, false);
        from_host = resume;
        let round = halves[guest].loop_of(entry);
        let reversed = halves[guest].around(entry)[1] == exit;
        renumberings[guest].send_loop(round.clone(), entry, from_host + from_guest, reversed);
        from_guest += round.end - round.start;
    }
    renumberings[host].send(from_host..halves[host].size.area(), from_host + from_guest, false);
    renumberings
}

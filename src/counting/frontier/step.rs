//! One step of a sweep: a vertex, and the ways to decide its remaining edges.

use super::pairing::Slot;
use crate::counting::graph::{Edge, Vertex};
use std::ops::RangeInclusive;

/// How many chosen edges meet each frontier vertex, in two bits a slot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Degrees(u64);

impl Degrees {
    pub fn of(self, slot: Slot) -> u8 {
        (self.0 >> (2 * slot)) as u8 & 3
    }

    pub fn raised(self, slot: Slot, by: u8) -> Self {
        Self(self.0 + (u64::from(by) << (2 * slot)))
    }

    fn without(self, slot: Slot) -> Self {
        Self(self.0 & !(3 << (2 * slot)))
    }
}

/// Where a vertex is kept in a state. The two slots differ only for gates, which have a degree
/// each but are one hub to the paths.
#[derive(Clone, Copy, Debug)]
pub struct Seat {
    pub vertex: Vertex,
    pub degree_slot: Slot,
    pub path_slot: Slot,
}

/// An undecided edge, seen from the vertex being swept.
#[derive(Clone, Debug)]
pub struct Exit {
    pub to: Seat,
    /// The degrees that the far end may have after this step, if it is to reach its own in the end.
    pub allowed: RangeInclusive<u8>,
}

/// No exit, one or two.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    /// One bit for each exit taken.
    exits: u16,
    taken: u8,
    gain: Degrees,
    /// Two edges through the swept vertex act on the paths as one link between their far ends.
    pub link: Option<[Slot; 2]>,
}

#[derive(Clone, Debug)]
pub struct Step {
    pub seat: Seat,
    /// The degrees with which the vertex may be left.
    allowed: RangeInclusive<u8>,
    exits: Vec<Exit>,
    pub choices: Vec<Choice>,
    /// The degrees that mean "every vertex is full", if this step is late enough for that.
    pub complete: Option<Degrees>,
}

impl Step {
    pub fn new(seat: Seat, allowed: RangeInclusive<u8>, exits: Vec<Exit>) -> Self {
        let mut choices = vec![Choice { exits: 0, taken: 0, gain: Degrees::default(), link: None }];
        for (i, Exit { to: first, .. }) in exits.iter().enumerate() {
            let gain = Degrees::default().raised(first.degree_slot, 1);
            let link = Some([seat.path_slot, first.path_slot]);
            choices.push(Choice { exits: 1 << i, taken: 1, gain, link });
            for (j, Exit { to: second, .. }) in exits[..i].iter().enumerate() {
                let gain = gain.raised(second.degree_slot, 1);
                let link = Some([first.path_slot, second.path_slot]);
                choices.push(Choice { exits: 1 << i | 1 << j, taken: 2, gain, link });
            }
        }
        Self { seat, allowed, exits, choices, complete: None }
    }

    /// Each choice that `before` allows: its number, the degree that it gives the swept vertex, and
    /// the degrees after it.
    pub fn options(&self, before: Degrees) -> impl Iterator<Item = (u8, u8, Degrees)> {
        let (mut required, mut forbidden) = (0, 0);
        for (i, exit) in self.exits.iter().enumerate() {
            let degree = before.of(exit.to.degree_slot);
            required |= u16::from(degree < *exit.allowed.start()) << i;
            forbidden |= u16::from(degree >= *exit.allowed.end()) << i;
        }
        let (own, rest) = (before.of(self.seat.degree_slot), before.without(self.seat.degree_slot));
        (0..).zip(&self.choices).filter_map(move |(number, choice)| {
            let degree = own + choice.taken;
            let fits = choice.exits & (required | forbidden) == required;
            let after = Degrees(rest.0 + choice.gain.0);
            (fits && self.allowed.contains(&degree)).then_some((number, degree, after))
        })
    }

    /// The edges of a choice, each with its lesser vertex first.
    pub fn edges(&self, choice: u8) -> impl Iterator<Item = Edge> {
        let (from, taken) = (self.seat.vertex, self.choices[usize::from(choice)].exits);
        let exits = self.exits.iter().enumerate().filter(move |(i, _)| taken >> i & 1 == 1);
        exits.map(move |(_, exit)| [from.min(exit.to.vertex), from.max(exit.to.vertex)])
    }
}

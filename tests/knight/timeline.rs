//! What a timeline saves in steps and spends in memory, measured on a solver that only counts.

use ellboard::timeline::{Replay, Timeline};
use std::cell::Cell;
use std::rc::Rc;

const COPY_BYTES: usize = 100;

#[derive(Clone, Default)]
struct Counter {
    position: u64,
    /// The steps taken by all the copies together.
    work: Rc<Cell<u64>>,
}

impl Replay for Counter {
    fn position(&self) -> u64 {
        self.position
    }

    fn advance(&mut self, target: u64) {
        self.work.update(|work| work + target - self.position);
        self.position = target;
    }

    fn is_solved(&self) -> bool {
        false
    }

    fn is_finished(&self) -> bool {
        false
    }

    fn bytes(&self) -> usize {
        COPY_BYTES
    }
}

fn steps_to_seek(timeline: &mut Timeline<Counter>, target: u64) -> u64 {
    timeline.now().work.set(0);
    timeline.seek(target);
    assert_eq!(timeline.now().position, target);
    timeline.now().work.get()
}

#[test]
fn a_seek_starts_from_the_nearest_known_position() {
    let mut timeline = Timeline::with_budget(Counter::default(), 10, usize::MAX);
    let steps = [95, 97, 97, 23, 84].map(|target| steps_to_seek(&mut timeline, target));
    assert_eq!(steps, [95, 2, 0, 3, 4]);
}

#[test]
fn checkpoints_are_halved_when_they_pass_the_budget() {
    let mut timeline = Timeline::with_budget(Counter::default(), 10, 4 * COPY_BYTES);
    let copies = [9, 10, 30, 40, 60, 80].map(|target| {
        timeline.seek(target);
        timeline.bytes() / COPY_BYTES
    });
    assert_eq!(copies, [1, 2, 4, 3, 4, 3]);
    assert_eq!(steps_to_seek(&mut timeline, 79), 39);
}

#[test]
fn two_checkpoints_outlast_any_budget() {
    let mut timeline = Timeline::with_budget(Counter::default(), 10, 0);
    timeline.seek(85);
    assert_eq!((timeline.bytes(), steps_to_seek(&mut timeline, 84)), (2 * COPY_BYTES, 4));
}

#[test]
fn after_one_step_back_the_next_is_cheap() {
    let mut timeline = Timeline::new(Counter::default());
    timeline.seek(60_000);
    assert_eq!(steps_to_seek(&mut timeline, 59_999), 59_999);
    assert!(steps_to_seek(&mut timeline, 59_998) < 300);
    assert!((2..20).contains(&(timeline.bytes() / COPY_BYTES)));
}

#[test]
fn a_long_seek_back_replays_little_of_the_run() {
    let mut timeline = Timeline::new(Counter::default());
    timeline.seek(10_000_000);
    assert!(steps_to_seek(&mut timeline, 9_000_000) < 100_000);
}

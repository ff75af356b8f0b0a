//! Compares the work of three ways to find a knight's tour: `cargo run --example methods`.

use ellboard::board::{Size, Square};
use ellboard::knight::{Method, Problem, tour};
use ellboard::refusal::Refusal;

fn main() -> Result<(), Refusal> {
    for method in [Method::Backtracking, Method::Pruned, Method::Warnsdorff] {
        let mut run = tour(Problem::new(Size::new(6, 6), Square::new(0, 0)), method)?;
        let outcome = run.solve(u64::MAX);
        println!("{method:?}: {outcome:?} after {} placements", run.stats().placed);
    }
    Ok(())
}

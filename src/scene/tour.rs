//! The visible part of a knight's path.

use super::raster::{Lattice, Patch};
use super::{Palette, Viewport, construction};
use crate::board::{Region, Square};
use crate::knight::TourRun;
use crate::sort::sort_by_numbers;

/// A visited square, and the square that the knight came from.
pub struct Landing {
    pub number: u64,
    pub square: Square,
    pub from: Square,
}

/// The moves that land in `region`, in order. The first move comes from its own square.
pub fn visible(run: &dyn TourRun, region: Region) -> Vec<Landing> {
    let route = run.route();
    let landing = |square| {
        let number = Some(route.number(square)).filter(|&number| number > 0)?;
        Some(Landing { number, square, from: route.square((number - 1).max(1)) })
    };
    let mut landings: Vec<_> = region.squares().filter_map(landing).collect();
    sort_by_numbers(&mut landings, |landing| {
        [(landing.number >> 32) as u32, landing.number as u32]
    });
    landings
}

/// Paints a view whose moves are too small to draw: each square has the colour of its number.
pub fn paint(run: &dyn TourRun, view: Viewport, palette: &Palette, pixels: &mut Vec<[u8; 4]>) {
    let lattice = Lattice::new(view, run.size(), 2.0);
    let goal = run.goal() as f64;
    let (rows, cols) = (&lattice.rows.starts, &lattice.cols.starts);
    let mut numbers = vec![0; lattice.len()];
    run.route().sample(rows, cols, &mut numbers);
    let patch = |number| {
        let colour = if number == 0 { palette.bare } else { palette.along(number as f64 / goal) };
        Patch { colour, ..Patch::default() }
    };
    let mut patches: Vec<_> = numbers.into_iter().map(patch).collect();
    if let Some(tour) = run.construction() {
        construction::outline(tour, &lattice, &mut patches);
    }
    lattice.paint(&patches, palette.line, pixels);
}

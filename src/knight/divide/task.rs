//! The divide step: what is asked of a region, and what it asks of its halves in turn.

use super::seam::{Link, Stitch, TourCut, TourSeam, inside};
use crate::board::{Region, Size, Square};
use crate::knight::existence::Lines;
use crate::sort::sort_by_numbers;
use serde::Serialize;

/// The kind of tour that covers a region.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum TourForm {
    /// A closed tour: the usual case.
    Closed,
    /// A path from the knight's start, on a board that has no closed tour.
    Open,
    /// On a strip of three lines, a path with its ends side by side.
    Hairpin,
    /// On a strip of four lines, two loops that cover half of the squares each.
    TwoLoops,
}

/// A tour to be found. Squares count from the region's own top-left square, so equal tasks have
/// equal answers wherever they lie on the board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Task {
    pub size: Size,
    pub form: TourForm,
    /// Where the tour begins, which is the top-left square if that is of no concern.
    pub start: Square,
    /// Moves that the tour must make, because later joins will remove them.
    pub doors: Vec<Link>,
}

/// How a region is cut in two and joined again.
#[derive(Clone, Copy, Debug)]
pub(super) struct Division {
    pub cut: TourCut,
    pub halves: [Region; 2],
    pub seam: TourSeam,
    /// The half that holds the start. The other half, the guest, becomes a detour in its tour.
    pub host: usize,
}

const TOP_LEFT: Square = Square::new(0, 0);

impl Task {
    /// A closed tour where the board has one, since that serves every start.
    pub fn whole(size: Size, start: Square, closes: bool) -> Self {
        let (form, start) =
            if closes { (TourForm::Closed, TOP_LEFT) } else { (TourForm::Open, start) };
        Self { size, form, start, doors: Vec::new() }
    }

    /// Cuts the longer side near its middle, unless the region is small enough to be a block.
    pub fn divide(&self) -> Option<(Division, [Task; 2])> {
        let Self { size: Size { rows, cols }, start, .. } = *self;
        let (between, length, breadth, start_line) = if cols > rows {
            (Lines::Cols, cols, rows, start.col)
        } else {
            (Lines::Rows, rows, cols, start.row)
        };
        let guest_length = self.guest_length(length, breadth)?;
        let host = usize::from(2 * start_line >= length);
        let cut = TourCut { between, at: [length - guest_length, guest_length][host] };
        let halves = cut.halves(Region::whole(self.size));
        let (guest_form, stitch) = match breadth {
            3 => (TourForm::Hairpin, [Stitch::GapInSecond, Stitch::GapInFirst][host]),
            4 => (TourForm::TwoLoops, Stitch::Double),
            _ => (TourForm::Closed, Stitch::Single),
        };
        let seam = TourSeam { corner: Square::new(halves[1].row, halves[1].col), between, stitch };

        let tasks = [0, 1].map(|half| {
            let region = halves[half];
            let (mut doors, gap): (Vec<Link>, Vec<Link>) = (self.doors.iter().copied())
                .chain(seam.swaps().flatten())
                .filter(|&[a, _]| region.contains(a))
                .map(|link| link.map(|square| inside(region, square)))
                .partition(|[a, b]| a.is_knights_move_from(*b));
            sort_by_numbers(&mut doors, |[a, b]| [a.row, a.col, b.row, b.col]);
            let (form, start) = if half == host {
                (self.form, inside(region, start))
            } else {
                (guest_form, gap.first().map_or(TOP_LEFT, |[_, corner]| *corner))
            };
            Task { size: region.size(), form, start, doors }
        });
        Some((Division { cut, halves, seam, host }, tasks))
    }

    /// The guest takes at most half, so that the start stays with the host. Its length is a
    /// multiple of a unit that suits its form, and leaves the host enough for a tour of its own.
    fn guest_length(&self, length: u32, breadth: u32) -> Option<u32> {
        let (unit, least_guest, least_host) = match (breadth, self.form) {
            (3, TourForm::Hairpin) => (4, 4, 4),
            (3, _) => (4, 4, 9),
            (4, TourForm::TwoLoops) => (3, 3, 3),
            (4, _) => (3, 3, 5),
            _ => (2, 6, 6),
        };
        let most = (length / 2).min(length.checked_sub(least_host)?);
        Some(most - most % unit).filter(|&guest| guest >= least_guest)
    }
}

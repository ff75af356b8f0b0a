//! The visible part of a tour that is being built from smaller ones. Each piece has a colour.

use super::raster::{Lattice, Patch};
use super::{Palette, Viewport};
use crate::board::{Region, Size, Square};
use crate::knight::{Construction, TourPart};

/// A piece's place on the palette's wheel of twelve.
pub fn colour(part: TourPart) -> Option<usize> {
    part.piece.map(|piece| ((5 * piece.id + 8) % 12) as usize)
}

/// The blocks in a region, and what is not yet split into blocks.
pub fn parts(tour: &dyn Construction, region: Region) -> Vec<TourPart> {
    let mut parts = Vec::new();
    tour.visit(region, 1, &mut |part| parts.push(part));
    parts
}

/// Every move with an end in a block that overlaps `region`, with the colour of its piece.
pub fn moves(tour: &dyn Construction, region: Region) -> Vec<([Square; 2], usize)> {
    let mut moves = Vec::new();
    for part in parts(tour, region) {
        let Some(colour) = colour(part) else { continue };
        tour.visit_links(part.region, &mut |square, links| {
            let unseen = |&other: &Square| square < other || !part.region.contains(other);
            moves.extend(
                links.into_iter().flatten().filter(unseen).map(|other| ([square, other], colour)),
            );
        });
    }
    moves
}

/// Paints a view whose moves are too small to draw: each block has the colour of its piece.
pub fn paint(
    tour: &dyn Construction,
    size: Size,
    view: Viewport,
    palette: &Palette,
    pixels: &mut Vec<[u8; 4]>,
) {
    let lattice = Lattice::new(view, size, 2.0);
    let mut patches = vec![Patch::default(); lattice.len()];
    tour.visit(lattice.region(), 8 * lattice.block, &mut |part| {
        let colour = colour(part).map_or(palette.bare, |place| palette.wheel[place]);
        lattice.fill(&mut patches, part.region, Patch::of(colour));
    });
    outline(tour, &lattice, &mut patches);
    lattice.paint(&patches, palette.line, pixels);
}

/// Inks the borders of the recursion's regions, the larger ones darker.
pub(super) fn outline(tour: &dyn Construction, lattice: &Lattice, patches: &mut [Patch]) {
    let mut shapes = vec![0; lattice.len()];
    for blocks in [8, 32, 128] {
        let mut shape = 0;
        tour.visit(lattice.region(), blocks * lattice.block, &mut |part| {
            shape += 1;
            lattice.fill(&mut shapes, part.region, shape);
        });
        lattice.outline(patches, &shapes, 36);
    }
}

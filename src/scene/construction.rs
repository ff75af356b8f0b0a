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
    let (rows, cols) = (&lattice.rows.starts, &lattice.cols.starts);
    let mut patches = vec![Patch::default(); rows.len() * cols.len()];
    let mut shapes = vec![0; patches.len()];
    let mut shape = 0;
    tour.visit(lattice.region(), 8 * lattice.block, &mut |part| {
        let Region { row, col, .. } = part.region;
        let colour = colour(part).map_or(palette.bare, |place| palette.wheel[place]);
        shape += 1;
        for down in lattice.rows.within(row, part.region.rows) {
            for across in lattice.cols.within(col, part.region.cols) {
                patches[down * cols.len() + across].colour = colour;
                shapes[down * cols.len() + across] = shape;
            }
        }
    });
    lattice.outline(&mut patches, &shapes, 45);
    lattice.paint(&patches, palette.line, pixels);
}

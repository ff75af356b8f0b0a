//! Tiles an 8×8 board and prints it as the classic program does: `cargo run --example tiling`.

use ellboard::board::{Size, Square};
use ellboard::check::Kind;
use ellboard::run::Run;
use ellboard::text::{FirstMove, Format, Grid, write};
use ellboard::tiling::{Tiling, Visit};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let size = Size::new(8, 8);
    let mut run = Tiling::new(size, Square::new(2, 2), Visit::DepthFirst)?;
    run.solve(u64::MAX);

    let cells = run.cells().into_iter().map(i32::try_from).collect::<Result<Vec<_>, _>>()?;
    let grid = Grid { kind: Kind::Tiling, size, cells: &cells };
    print!("{}", write(grid, Format::Classic, FirstMove::One)?);
    Ok(())
}

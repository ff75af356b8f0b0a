//! Computes the branch counts of the closed tours of 8×8, and writes them into the source tree.

use ellboard::counting::{DEFAULT_MEMORY, stored};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/counting/closed-8x8.bin");
    let table = stored::compute(DEFAULT_MEMORY)?;
    std::fs::write(path, &table)?;
    let verdict = if table == stored::TABLE { "unchanged" } else { "changed" };
    println!("{path}: {} bytes, {verdict}", table.len());
    Ok(())
}

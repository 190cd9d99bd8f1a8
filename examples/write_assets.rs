//! Writes the lists of deals in `assets/`. They are the same in every run.

use std::fs;
use std::path::Path;

fn main() -> anyhow::Result<()> {
    let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets");
    for (name, list) in hailstone::self_play::deal_lists() {
        fs::write(assets.join(name), list)?;
    }
    Ok(())
}

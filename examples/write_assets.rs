//! Writes the lists of fair deals and daily puzzles in `assets/`. They are the same in every run.

use std::fs;
use std::path::Path;

use hailstone::self_play::{deal_lists, puzzle_list};

fn main() -> anyhow::Result<()> {
    let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets");
    let [won, lost] = deal_lists();
    fs::write(assets.join("won-deals.csv"), won)?;
    fs::write(assets.join("lost-deals.csv"), lost)?;
    fs::write(assets.join("puzzles.csv"), puzzle_list()?)?;
    Ok(())
}

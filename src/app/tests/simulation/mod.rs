//! The real app against a model of a channel, in virtual time. Users act at random, calls go wrong,
//! and the bot is killed between any two steps, stays down for hours or has a backup restored. `checks.rs`
//! has what must hold throughout, `aftermath.rs` what must hold after a long outage or a restore, and
//! `resting.rs` what must hold once the trouble is over.
//!
//! `SEEDS=0..100000 cargo test --release --lib simulation` runs more, or just the one that failed.

mod aftermath;
mod checks;
mod network;
mod record;
mod resting;
mod users;
mod world;

use std::ops::Range;
use std::panic::catch_unwind;

use world::World;

const STEPS: usize = 60;

fn seeds() -> Range<u64> {
    let setting = std::env::var("SEEDS").unwrap_or("0..300".into());
    let (first, end) = setting
        .split_once("..")
        .expect("SEEDS is a range such as 0..300");
    first.parse().unwrap()..end.parse().unwrap()
}

fn simulate(seed: u64) -> checks::Tally {
    let mut world = World::new(seed);
    for _ in 0..STEPS {
        users::act(&mut world);
        let pause = world.random_pause();
        world.run_for(pause);
    }
    world.network.is_mended = true;
    world.run_until_quiet();
    resting::check(&mut world);
    world.tally
}

fn simulate_all(seeds: impl Iterator<Item = u64>) -> checks::Tally {
    let mut total = checks::Tally::default();
    for seed in seeds {
        let Ok(tally) = catch_unwind(|| simulate(seed)) else {
            panic!("run it again with SEEDS={seed}..{}", seed + 1);
        };
        total.add(tally);
    }
    total
}

#[test]
fn whatever_goes_wrong_the_channel_comes_right() {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let share = |core| std::thread::spawn(move || simulate_all(seeds().skip(core).step_by(cores)));
    let mut total = checks::Tally::default();
    for thread in Vec::from_iter((0..cores).map(share)) {
        total.add(thread.join().unwrap());
    }
    println!("Checked {total:?}");
    assert!(
        total.has_some_of_each() || seeds().count() < 100,
        "{total:?}"
    );
}

use dashu_int::ops::BitTest;
use proptest::prelude::*;

use super::*;
use crate::rules::published;
use crate::testing::seeded;

fn assert_agrees_with_plain_loop(start: &UBig) {
    let trajectory = Trajectory::of(start).unwrap();
    let mut points = trajectory.outline.iter().peekable();
    let mut n = start.clone();
    let mut steps = 0;
    let mut peak = start.clone();
    let mut peak_step = 0;
    loop {
        if let Some(point) = points.next_if(|point| point.step == steps) {
            assert!(
                (point.log10 - log10(&n)).abs() < 1e-6,
                "{start} at step {steps}"
            );
        }
        if n.is_one() {
            break;
        }
        n = if &n % 2u8 == 0 {
            n / 2u8
        } else {
            n * 3u8 + 1u8
        };
        steps += 1;
        if n > peak {
            peak = n.clone();
            peak_step = steps;
        }
    }
    assert!(points.next().is_none());
    assert_eq!(
        (trajectory.steps, trajectory.peak_step, trajectory.peak),
        (steps, peak_step, peak),
        "{start}"
    );
}

/// Builds a start whose path begins as `rises` says: for each halving in turn, `true` means that a 3n+1 step
/// comes just before it.
fn start_that_follows(rises: &[bool]) -> UBig {
    let mut start = UBig::ZERO;
    let mut reached = UBig::ZERO;
    let mut factor = UBig::ONE;
    for (bit, &rise) in rises.iter().enumerate() {
        if reached.bit(0) != rise {
            start.set_bit(bit);
            reached += &factor;
        }
        if rise {
            reached = step(reached);
            factor *= 3u8;
        }
        reached >>= 1;
    }
    start + (UBig::ONE << rises.len())
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn agrees_with_the_plain_loop(bytes in prop::collection::vec(any::<u8>(), 1..400)) {
        assert_agrees_with_plain_loop(&(UBig::from_le_bytes(&bytes) + 1u8));
    }

    #[test]
    fn agrees_on_powers_and_their_neighbours(base in 2u8..=3, k in 1usize..2500, offset in 0u8..3) {
        assert_agrees_with_plain_loop(&(UBig::from(base).pow(k) + offset - 1u8));
    }

    #[test]
    fn agrees_when_the_peak_comes_late(fall in 0usize..600, climb in 0usize..2000) {
        let rises = [vec![false; fall], vec![true; climb]].concat();
        assert_agrees_with_plain_loop(&start_that_follows(&rises));
    }
}

#[test]
fn agrees_on_a_path_that_hovers_in_near_ties() {
    for length in [700, 5000, 26_000] {
        let mut height = 0.0;
        let hover = |_| {
            let rise = height <= 0.0;
            height += if rise { 1.5f64.log2() } else { -1.0 };
            rise
        };
        assert_agrees_with_plain_loop(&start_that_follows(
            &(0..length).map(hover).collect::<Vec<_>>(),
        ));
    }
}

#[test]
fn agrees_with_the_published_peaks() {
    for (start, peak) in published(include_str!("../../../tests/reference/path-records.tsv")) {
        assert_eq!(
            Trajectory::of(&start.parse().unwrap())
                .unwrap()
                .peak
                .to_string(),
            peak
        );
    }
}

#[test]
fn agrees_with_the_published_mersenne_steps() {
    for (p, steps) in published(include_str!("../../../tests/reference/mersenne-steps.tsv")) {
        assert_eq!(
            Trajectory::of(&UBig::ones(p.parse().unwrap()))
                .unwrap()
                .steps
                .to_string(),
            steps
        );
    }
}

#[test]
fn a_long_path_is_sampled_without_losing_its_peak() {
    let trajectory = Trajectory::of(&UBig::ones(100_000)).unwrap();
    assert_eq!(trajectory.steps, 1_344_926);
    assert!((1000..2100).contains(&trajectory.outline.len()));
    let highest = trajectory
        .outline
        .iter()
        .max_by(|a, b| a.log10.total_cmp(&b.log10))
        .unwrap();
    assert_eq!(highest.step, trajectory.peak_step);
}

#[test]
fn a_second_thread_changes_nothing_whether_its_guess_is_low_close_or_too_high() {
    let mut random = fastrand::Rng::with_seed(1);
    for percent_odd in [0, 20, 48, 50, 80, 100] {
        let rises = Vec::from_iter((0..40_000).map(|_| random.u8(..100) < percent_odd));
        let start = start_that_follows(&rises);
        let [alone, shared] = [1, 3].map(|threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
            let path = pool.unwrap().install(|| Trajectory::of(&start).unwrap());
            (path.steps, path.peak_step, path.peak)
        });
        assert!(alone == shared, "{percent_odd}% odd");
    }
}

//! Works out the count of steps, the exact peak and an outline of the Collatz path from a start of any size.
//!
//! While the number is large, it is brought down by whole blocks of steps (see [`descent`]). The rest of the
//! path is followed one step at a time.

mod descent;
mod outline;

use dashu_int::UBig;
use descent::{Descent, step};
use outline::Outline;
pub use outline::{Point, log10};

const NUMBERS_IN_ENDING: usize = 6;

pub struct Trajectory {
    pub steps: u64,
    pub peak: UBig,
    pub peak_step: u64,
    /// Samples of the path for a chart: at most about 2,000 points in order, among them the start, the peak
    /// and the end.
    pub outline: Vec<Point>,
    /// The last few numbers before 1.
    pub ending: Vec<u64>,
}

impl Trajectory {
    /// Follows the Collatz path from `start` to 1. Returns `None` for 0, which never reaches 1.
    pub fn of(start: &UBig) -> Option<Trajectory> {
        if start.is_zero() {
            return None;
        }
        let mut outline = Outline::new();
        let Descent {
            mut n,
            mut steps,
            mut peak,
            mut peak_step,
        } = Descent::from(start, &mut outline);
        let mut ending = Vec::new();
        while !n.is_one() {
            ending.extend(u64::try_from(&n));
            outline.offer(steps, || log10(&n));
            n = step(n);
            steps += 1;
            if n > peak {
                peak = n.clone();
                peak_step = steps;
            }
        }
        let landmarks = [(0, log10(start)), (peak_step, log10(&peak)), (steps, 0.0)];
        let outline = outline.including(landmarks.map(|(step, log10)| Point { step, log10 }));
        ending.drain(..ending.len().saturating_sub(NUMBERS_IN_ENDING));
        Some(Trajectory {
            steps,
            peak,
            peak_step,
            outline,
            ending,
        })
    }

    /// The peak, as a point of `outline`.
    pub fn top(&self) -> Point {
        Point {
            step: self.peak_step,
            log10: log10(&self.peak),
        }
    }
}

/// The numbers from `start` to 1.
pub fn terms(start: UBig) -> impl Iterator<Item = UBig> {
    std::iter::successors(Some(start), |n| (*n > UBig::ONE).then(|| step(n.clone())))
}

/// The first number that is on the path of each of `starts`. From there on, their paths are the same.
pub fn meeting_point(starts: &[u64]) -> UBig {
    let paths = Vec::from_iter(
        starts
            .iter()
            .map(|&start| Vec::from_iter(terms(start.into()))),
    );
    let is_shared = |n: &&UBig| paths.iter().all(|path| path.contains(n));
    let first_shared = paths.iter().flatten().find(is_shared);
    first_shared.cloned().unwrap_or(UBig::ONE)
}

#[cfg(test)]
mod tests;

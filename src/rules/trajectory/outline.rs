//! Evenly spaced samples of a path whose length is not known beforehand.

use dashu_int::UBig;
use dashu_int::ops::BitTest;

const MAX_POINTS: usize = 2048;

/// The size of the number after `step` steps.
#[derive(Clone, Copy, Debug)]
pub struct Point {
    pub step: u64,
    pub log10: f64,
}

pub struct Outline {
    points: Vec<Point>,
    stride: u64,
    next_step: u64,
}

impl Outline {
    pub fn new() -> Self {
        Self {
            points: Vec::new(),
            stride: 1,
            next_step: 0,
        }
    }

    /// Keeps the point at `step` if the next sample is due, and only then calls `log10`. When the outline is
    /// full, it drops every second point and samples less often from then on.
    pub fn offer(&mut self, step: u64, log10: impl FnOnce() -> f64) {
        if step < self.next_step {
            return;
        }
        if self.points.len() == MAX_POINTS {
            self.points = self.points.iter().step_by(2).copied().collect();
            self.stride = 2 * step / MAX_POINTS as u64;
        }
        self.points.push(Point {
            step,
            log10: log10(),
        });
        self.next_step = step + self.stride;
    }

    pub fn including(self, landmarks: [Point; 3]) -> Vec<Point> {
        let mut points = [&landmarks[..], &self.points].concat();
        points.sort_by_key(|point| point.step);
        points.dedup_by_key(|point| point.step);
        points
    }
}

pub fn log10(n: &UBig) -> f64 {
    let dropped_bits = n.bit_len().saturating_sub(64);
    (n >> dropped_bits).to_f64().value().log10() + dropped_bits as f64 * std::f64::consts::LOG10_2
}

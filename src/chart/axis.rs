//! The scales of a chart's axes, their ticks at round numbers, and labels that use no words.

use crate::text::{Argument, BigNumber, Language};

/// The most digits of a peak that are written in full. A longer peak would not fit across the chart, so it is
/// rounded.
const MAX_PEAK_DIGITS: usize = 21;

pub struct Axis {
    pub end: f64,
    pub ticks: Vec<(f64, String)>,
}

/// How the size of a number becomes a height.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scale {
    Linear,
    Log,
}

impl Scale {
    pub fn for_peak(log10: f64) -> Self {
        if log10 < 2.3 {
            Scale::Linear
        } else {
            Scale::Log
        }
    }

    pub fn height(self, log10: f64) -> f64 {
        match self {
            Scale::Linear => 10f64.powf(log10),
            Scale::Log => log10,
        }
    }

    pub fn axis(self, peak_log10: f64, language: Language) -> Axis {
        match self {
            Scale::Linear => Axis::counting(self.height(peak_log10).round() as u64),
            Scale::Log => Axis::new(peak_log10, |power, _| match power {
                ..=3 => language.number(10u64.pow(power as u32)),
                _ => power_of_ten(power),
            }),
        }
    }
}

impl Axis {
    /// Makes a linear axis from 0 to `last`. Its labels use SI prefixes and no decimal mark: 500, 2k, 1500k,
    /// 20M.
    pub fn counting(last: u64) -> Self {
        Self::new(last.max(1) as f64, |n, gap| match gap {
            1_000_000.. if n > 0 => format!("{}M", n / 1_000_000),
            1000.. if n > 0 => format!("{}k", n / 1000),
            _ => n.to_string(),
        })
    }

    /// Makes an axis from 0 to `end` with at most six ticks. The gap between ticks is 1, 2 or 5 times a power
    /// of ten. `label` is given a tick's value and that gap, and returns the tick's text.
    fn new(end: f64, label: impl Fn(u64, u64) -> String) -> Self {
        let mut gaps = (0..15).flat_map(|power| [1, 2, 5].map(|lead| lead * 10u64.pow(power)));
        let gap = gaps
            .find(|&gap| end / (gap as f64) < 6.0)
            .unwrap_or(u64::MAX);
        let ticks =
            (0..=end as u64 / gap).map(|tick| ((tick * gap) as f64, label(tick * gap, gap)));
        Self {
            end,
            ticks: ticks.collect(),
        }
    }
}

/// Writes `peak` in full, as in `9,232`, or rounded if it is too long, as in `≈ 3 × 10⁴⁷`. `log10` is the
/// peak's logarithm.
pub fn peak_label(peak: &BigNumber, log10: f64, language: Language) -> String {
    if peak.digits <= MAX_PEAK_DIGITS {
        return peak.text(language);
    }
    let lead = 10f64.powf(log10.fract()).round();
    if (2.0..10.0).contains(&lead) {
        format!("≈ {lead} × {}", power_of_ten(log10 as u64))
    } else {
        format!("≈ {}", power_of_ten(log10.round() as u64))
    }
}

fn power_of_ten(power: u64) -> String {
    let raised = |digit: char| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit.to_digit(10)? as usize);
    "10".chars()
        .chain(power.to_string().chars().filter_map(raised))
        .collect()
}

#[cfg(test)]
mod tests {
    use dashu_int::UBig;

    use super::*;
    use crate::rules::trajectory::log10;

    fn labels(axis: Axis) -> String {
        axis.ticks
            .into_iter()
            .map(|(_, label)| label)
            .collect::<Vec<_>>()
            .join(" ")
    }

    #[test]
    fn ticks_are_few_and_round() {
        let up_to =
            |peak: f64| labels(Scale::for_peak(peak.log10()).axis(peak.log10(), Language::ENGLISH));
        assert_eq!(up_to(1.0), "0 1");
        assert_eq!(up_to(16.0), "0 5 10 15");
        assert_eq!(up_to(9232.0), "1 10 100 1,000");
        assert_eq!(up_to(3e10), "1 100 10⁴ 10⁶ 10⁸ 10¹⁰");
        assert_eq!(up_to(1e47), "1 10¹⁰ 10²⁰ 10³⁰ 10⁴⁰");
        assert_eq!(labels(Axis::counting(1600)), "0 500 1000 1500");
        assert_eq!(labels(Axis::counting(1_600_000)), "0 500k 1000k 1500k");
        assert_eq!(labels(Axis::counting(44_000_000)), "0 10M 20M 30M 40M");
    }

    #[test]
    fn a_long_peak_is_rounded_to_its_first_digit() {
        let label = |lead: u8, zeros| {
            let peak = UBig::from(lead) * UBig::from(10u8).pow(zeros);
            peak_label(&BigNumber::of(&peak), log10(&peak), Language::ENGLISH)
        };
        assert_eq!(label(92, 2), "9,200");
        assert_eq!(
            [10, 14, 26, 94, 96].map(|lead| label(lead, 29)),
            ["≈ 10³⁰", "≈ 10³⁰", "≈ 3 × 10³⁰", "≈ 9 × 10³⁰", "≈ 10³¹"]
        );
    }
}

//! The published starts that set a record, by beating every smaller start.

use std::ops::RangeInclusive;

use dashu_int::UBig;

/// What starts are compared by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measure {
    Steps,
    Peak,
}

impl Measure {
    /// The starts that set a record, in rising order. No record below the last of them is missing.
    fn record_starts(self) -> impl Iterator<Item = u128> {
        let list = match self {
            Measure::Steps => include_str!("../../assets/delay-record-starts.txt"),
            Measure::Peak => include_str!("../../assets/path-record-starts.txt"),
        };
        // The line that credits the list is no number, and so is left out.
        list.lines().filter_map(|line| line.parse().ok())
    }

    /// Whether `start` is known to beat every smaller start.
    pub fn is_record(self, start: &UBig) -> bool {
        self.record_starts().any(|record| *start == record.into())
    }

    /// Returns the best start in `range`, if the list settles it. The last record up to the range's end beats
    /// every start below it, and no later start in the range beats it. So it is the best, if it is in the range.
    pub fn published_best(self, range: RangeInclusive<u64>) -> Option<u64> {
        let end = u128::from(*range.end());
        if self.record_starts().last()? < end {
            return None;
        }
        let up_to_end = self.record_starts().take_while(|&record| record <= end);
        let record = u64::try_from(up_to_end.last()?).ok()?;
        range.contains(&record).then_some(record)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::range::{highest_peak, longest_path};
    use crate::rules::trajectory::Trajectory;

    #[test]
    fn the_lists_agree_with_the_search_at_and_just_below_each_record() {
        for (measure, limit) in [(Measure::Steps, 100_000_000), (Measure::Peak, 7_000_000)] {
            let records = measure.record_starts().skip(1).map(|start| start as u64);
            for record in records.take_while(|&record| record < limit) {
                for range in [1..=record - 1, 1..=record, record / 2..=record + 1] {
                    let found = match measure {
                        Measure::Steps => longest_path(range.clone(), 2).start,
                        Measure::Peak => highest_peak(range.clone()),
                    };
                    assert_eq!(measure.published_best(range), Some(found), "{measure:?}");
                }
            }
        }
    }

    #[test]
    fn each_record_beats_the_one_before_it() {
        for (measure, count) in [(Measure::Steps, 148), (Measure::Peak, 98)] {
            let scores = Vec::from_iter(measure.record_starts().map(|start| {
                let path = Trajectory::of(&start.into()).unwrap();
                match measure {
                    Measure::Steps => path.steps.into(),
                    Measure::Peak => path.peak,
                }
            }));
            assert_eq!(scores.len(), count);
            assert!(scores.is_sorted_by(|earlier, later| earlier < later));
        }
    }

    #[test]
    fn a_list_settles_no_range_that_lacks_a_record_or_ends_beyond_it() {
        let last = 14_727_207_461_063_895_711;
        assert_eq!(Measure::Steps.published_best(1..=last), Some(last));
        assert_eq!(Measure::Steps.published_best(1..=last + 1), None);
        assert_eq!(Measure::Steps.published_best(28..=53), None);
        assert!(Measure::Peak.published_best(1..=u64::MAX).is_some());
    }
}

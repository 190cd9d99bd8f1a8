//! Charts of a Collatz path or of a game's numbers, as PNG attachments.

mod axis;
mod canvas;

use anyhow::Result;
use canvas::{Chart, Look};

use crate::protocol::message::Attachment;
use crate::rules::trajectory::{Point, Trajectory};
use crate::text::{BigNumber, Language, tr};

/// The emoji for each side, indexed by seat. They match the colour and shape of that side's markers in a
/// game's chart.
pub const SIDE_MARKS: [&str; 2] = ["🔵", "🟧"];

/// What a game's chart points out.
#[derive(Default)]
pub struct Marks {
    pub branch: Option<Branch>,
    /// How many moves had been made before the mistake. The number that they led to gets a red ring.
    pub mistake: Option<usize>,
}

/// A line of play that was not taken.
pub struct Branch {
    pub after_moves: usize,
    /// The numbers of the line, beginning with the one at which it leaves the game that was played.
    pub numbers: Vec<u128>,
}

pub fn of_trajectory(
    trajectory: &Trajectory,
    start: &BigNumber,
    peak: &BigNumber,
    language: Language,
) -> Result<Attachment> {
    let steps = trajectory.steps;
    let step = trajectory.peak_step;
    let chart = Chart {
        points: &trajectory.outline,
        branch: &[],
        mistake: None,
        peak_step: step,
        peak,
        look: Look::Trajectory,
        language,
    };
    let alt_text = tr!(
        language,
        "chart-path-alt",
        start = start,
        steps = steps,
        peak = peak,
        step = step
    );
    Ok(Attachment::Chart {
        png: chart.png()?,
        alt_text,
    })
}

/// Draws the chart of a game whose two sides moved in turn. `path` holds the game's numbers from the start.
/// Returns `None` if no move was made.
pub fn of_game(path: &[u128], marks: &Marks, language: Language) -> Result<Option<Attachment>> {
    let numbered = (0..).zip(path.iter().copied());
    let highest = numbered.max_by_key(|&(step, n)| (n, std::cmp::Reverse(step)));
    let ([start, .., end], Some((peak_step, peak))) = (path, highest) else {
        return Ok(None);
    };
    let branch = marks
        .branch
        .as_ref()
        .map(|branch| points(branch.after_moves, &branch.numbers));
    let peak = BigNumber::of(&peak.into());
    let chart = Chart {
        points: &points(0, path),
        branch: &branch.unwrap_or_default(),
        mistake: marks.mistake,
        peak_step,
        peak: &peak,
        look: Look::Game,
        language,
    };
    let alt_text = tr!(
        language,
        "chart-game-alt",
        start = start,
        end = end,
        moves = path.len() - 1,
        peak = peak
    );
    Ok(Some(Attachment::Chart {
        png: chart.png()?,
        alt_text,
    }))
}

fn points(first_step: usize, numbers: &[u128]) -> Vec<Point> {
    let point = |(step, &n): (u64, &u128)| Point {
        step,
        log10: (n as f64).log10(),
    };
    (first_step as u64..).zip(numbers).map(point).collect()
}

#[cfg(test)]
mod tests {
    use dashu_int::UBig;

    use super::*;
    use crate::text::{BigNumber, Language};

    fn pixels_coloured(file: &Attachment, colour: plotters::style::RGBColor) -> usize {
        let mut reader = png::Decoder::new(std::io::Cursor::new(file.bytes()))
            .read_info()
            .unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut pixels).unwrap();
        pixels
            .chunks(3)
            .filter(|pixel| *pixel == [colour.0, colour.1, colour.2])
            .count()
    }

    #[test]
    fn a_trajectory_is_a_small_png_with_its_peak_marked() {
        for start in [
            1u8.into(),
            2u8.into(),
            27u8.into(),
            UBig::ONE << 64,
            UBig::ones(100_000),
        ] {
            let trajectory = Trajectory::of(&start).unwrap();
            let file = of_trajectory(
                &trajectory,
                &BigNumber::of(&start),
                &BigNumber::of(&trajectory.peak),
                Language::ENGLISH,
            )
            .unwrap();
            assert!(file.bytes().len() < 60_000, "{} bytes", file.bytes().len());
            assert!(pixels_coloured(&file, canvas::PEAK) > 200);
        }
    }

    #[test]
    fn a_branch_is_drawn_even_where_it_is_higher_and_longer_than_the_game() {
        let green = |numbers: &[u128]| {
            let branch = Branch {
                after_moves: 0,
                numbers: numbers.into(),
            };
            let marks = Marks {
                branch: Some(branch),
                mistake: None,
            };
            let chart = of_game(&[15, 11, 1], &marks, Language::ENGLISH);
            pixels_coloured(&chart.unwrap().unwrap(), canvas::BRANCH)
        };
        assert_eq!(green(&[]), 0);
        assert!(green(&[15, 23, 35, 13, 19, 7, 11, 1]) > 2000);
    }

    #[test]
    fn a_mistake_is_ringed() {
        let red = |mistake| {
            let marks = Marks {
                branch: None,
                mistake,
            };
            let chart = of_game(&[15, 11, 1], &marks, Language::ENGLISH);
            pixels_coloured(&chart.unwrap().unwrap(), canvas::MISTAKE)
        };
        assert!(red(None) == 0 && red(Some(1)) > 200);
    }

    #[test]
    fn each_side_moves_in_its_own_colour() {
        let sides = |path: &[u128]| {
            canvas::SIDES.map(|side| {
                pixels_coloured(
                    &of_game(path, &Marks::default(), Language::ENGLISH)
                        .unwrap()
                        .unwrap(),
                    side,
                ) > 0
            })
        };
        assert_eq!(sides(&[4, 2]), [true, false]);
        assert_eq!(sides(&[4, 2, 1]), [true, true]);
        assert_eq!(
            of_game(&[4], &Marks::default(), Language::ENGLISH).unwrap(),
            None
        );
    }
}

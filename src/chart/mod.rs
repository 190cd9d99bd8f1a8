//! Charts of a Collatz path or of a game's numbers, as PNG attachments.

mod axis;
mod canvas;

use std::cmp::Reverse;

use anyhow::{Context, Result};
use canvas::{Chart, Look};

use crate::protocol::message::Attachment;
use crate::rules::trajectory::{Point, Trajectory};
use crate::text::{BigNumber, Language, tr};

/// The emoji for each side of a game, indexed by seat, or for each path of a comparison. They match the colour
/// and shape of the markers in the chart.
pub const SIDE_MARKS: [&str; 4] = ["🔵", "🟧", "🔺", "⭐"];

pub fn of_trajectory(
    trajectory: &Trajectory,
    start: &BigNumber,
    peak: &BigNumber,
    language: Language,
) -> Result<Attachment> {
    let steps = trajectory.steps;
    let step = trajectory.peak_step;
    let chart = Chart {
        paths: &[&trajectory.outline],
        ringed: None,
        top: trajectory.top(),
        peak,
        look: Look::Paths,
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

/// Draws one chart with the path from each of `starts`, of which there may be as many as [`SIDE_MARKS`].
pub fn of_comparison(
    starts: &[u64],
    paths: &[Trajectory],
    language: Language,
) -> Result<Attachment> {
    let highest = paths
        .iter()
        .max_by_key(|path| (&path.peak, Reverse(path.peak_step)));
    let highest = highest.context("there is no path to draw")?;
    let peak = BigNumber::of(&highest.peak);
    let chart = Chart {
        paths: &Vec::from_iter(paths.iter().map(|path| &path.outline[..])),
        ringed: None,
        top: highest.top(),
        peak: &peak,
        look: Look::Paths,
        language,
    };
    let starts = language.list(starts);
    Ok(Attachment::Chart {
        png: chart.png()?,
        alt_text: tr!(
            language,
            "chart-comparison-alt",
            starts = starts,
            peak = peak
        ),
    })
}

/// Draws the chart of a game whose two sides moved in turn. `path` holds the game's numbers from the start.
/// The marker of `ringed_move`, which is counted from 0, gets a ring. Returns `None` if no move was made.
pub fn of_game(
    path: &[u128],
    ringed_move: Option<usize>,
    language: Language,
) -> Result<Option<Attachment>> {
    let numbered = (0..).zip(path.iter().copied());
    let highest = numbered.max_by_key(|&(step, n)| (n, Reverse(step)));
    let ([start, .., end], Some((peak_step, peak))) = (path, highest) else {
        return Ok(None);
    };
    let peak = BigNumber::of(&peak.into());
    let points = points(path);
    let chart = Chart {
        paths: &[&points],
        // The first point is the start, so a move's marker is at the point after its own index.
        ringed: ringed_move.map(|index| index + 1),
        top: points[peak_step as usize],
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

fn points(numbers: &[u128]) -> Vec<Point> {
    let point = |(step, &n): (u64, &u128)| Point {
        step,
        log10: (n as f64).log10(),
    };
    (0..).zip(numbers).map(point).collect()
}

#[cfg(test)]
mod tests {
    use dashu_int::UBig;
    use plotters::style::RGBColor;

    use super::*;
    use crate::text::{BigNumber, Language};

    fn pixels(file: &Attachment) -> Vec<RGBColor> {
        let mut reader = png::Decoder::new(std::io::Cursor::new(file.bytes()))
            .read_info()
            .unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut bytes).unwrap();
        let colour = |pixel: &[u8]| RGBColor(pixel[0], pixel[1], pixel[2]);
        bytes.chunks(3).map(colour).collect()
    }

    fn pixels_coloured(file: &Attachment, colour: RGBColor) -> usize {
        let pixels = pixels(file).into_iter();
        pixels.filter(|&pixel| pixel == colour).count()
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
    fn a_comparison_has_a_colour_for_each_path_even_one_with_no_steps() {
        for starts in [&[27, 31][..], &[1, 2, 3], &[6, u64::MAX, 1, 27]] {
            let paths = starts
                .iter()
                .map(|&start| Trajectory::of(&start.into()).unwrap());
            let chart = of_comparison(starts, &Vec::from_iter(paths), Language::ENGLISH).unwrap();
            for (place, colour) in canvas::COLOURS.into_iter().enumerate() {
                let is_drawn = pixels_coloured(&chart, colour) > 50;
                assert_eq!(is_drawn, place < starts.len(), "{starts:?} {place}");
            }
        }
    }

    #[test]
    fn the_ring_is_around_the_marker_of_its_move() {
        for (ringed_move, side) in [(0, 0), (1, 1), (2, 0)] {
            let chart = of_game(&[15, 23, 35, 53], Some(ringed_move), Language::ENGLISH);
            let pixels = pixels(&chart.unwrap().unwrap());
            let ring = Vec::from_iter((0..pixels.len()).filter(|&at| pixels[at] == canvas::RING));
            let (xs, ys): (Vec<usize>, Vec<usize>) =
                ring.iter().map(|at| (at % 800, at / 800)).unzip();
            let middle =
                |all: Vec<usize>| (all.iter().min().unwrap() + all.iter().max().unwrap()) / 2;
            assert_eq!(pixels[middle(ys) * 800 + middle(xs)], canvas::COLOURS[side]);
        }
    }

    #[test]
    fn each_side_moves_in_its_own_colour() {
        let sides = |path: &[u128]| {
            [canvas::COLOURS[0], canvas::COLOURS[1]].map(|side| {
                pixels_coloured(
                    &of_game(path, None, Language::ENGLISH).unwrap().unwrap(),
                    side,
                ) > 0
            })
        };
        assert_eq!(sides(&[4, 2]), [true, false]);
        assert_eq!(sides(&[4, 2, 1]), [true, true]);
        assert_eq!(of_game(&[4], None, Language::ENGLISH).unwrap(), None);
    }
}

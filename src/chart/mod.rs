//! Pictures of a path.

mod axis;
mod canvas;

use anyhow::Result;
use canvas::{Chart, Look};

use crate::protocol::message::Attachment;
use crate::rules::trajectory::{Point, Trajectory};
use crate::text::{big, counted, grouped};

/// What stands for each side's colour and marker in the text beside a game's chart.
pub const SIDE_MARKS: [&str; 2] = ["🔵", "🟧"];

pub fn of_trajectory(trajectory: &Trajectory, start: &str, peak: &str) -> Result<Attachment> {
    let (steps, peak_step) = (counted(trajectory.steps, "step"), grouped(trajectory.peak_step));
    let chart = Chart {
        points: &trajectory.outline,
        peak_step: trajectory.peak_step,
        peak_label: format!("peak {} at step {peak_step}", brief(peak)),
        look: Look::Trajectory,
    };
    let alt_text =
        format!("Line chart of the path from {start} to 1 in {steps}. It peaks at {peak} at step {peak_step}.");
    Ok(Attachment::Chart { png: chart.png()?, alt_text })
}

/// The numbers of a game whose two sides moved in turn. `None` before the first move.
pub fn of_game(path: &[u128]) -> Result<Option<Attachment>> {
    let numbered = (0..).zip(path.iter().copied());
    let highest = numbered.clone().max_by_key(|&(step, n)| (n, std::cmp::Reverse(step)));
    let ([start, .., end], Some((peak_step, peak))) = (path, highest) else { return Ok(None) };
    let points: Vec<Point> = numbered.map(|(step, n)| Point { step, log10: (n as f64).log10() }).collect();
    let peak = big(&peak.into());
    let chart = Chart { points: &points, peak_step, peak_label: format!("peak {}", brief(&peak)), look: Look::Game };
    let alt_text = format!(
        "Line chart of the game from {} to {} in {}, peaking at {peak}. \
         The first player's moves are blue circles and the second's are orange squares.",
        grouped(start),
        grouped(end),
        counted(path.len() - 1, "move"),
    );
    Ok(Some(Attachment::Chart { png: chart.png()?, alt_text }))
}

/// A number as `big` shows it, or just its length if that would not fit across the chart.
fn brief(shown: &str) -> String {
    match shown.split_once('(') {
        Some((_, length)) => format!("of {}", length.trim_end_matches(')')),
        None if shown.len() > 27 => format!("of {} digits", shown.replace(',', "").len()),
        None => shown.into(),
    }
}

#[cfg(test)]
mod tests {
    use dashu_int::UBig;

    use super::*;

    fn pixels_coloured(file: &Attachment, colour: plotters::style::RGBColor) -> usize {
        let mut reader = png::Decoder::new(std::io::Cursor::new(file.bytes())).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut pixels).unwrap();
        pixels.chunks(3).filter(|pixel| *pixel == [colour.0, colour.1, colour.2]).count()
    }

    #[test]
    fn a_flight_is_a_small_png_with_its_peak_marked() {
        for start in [1u8.into(), 2u8.into(), 27u8.into(), UBig::ONE << 64, UBig::ones(100_000)] {
            let trajectory = Trajectory::of(&start).unwrap();
            let file = of_trajectory(&trajectory, &big(&start), &big(&trajectory.peak)).unwrap();
            assert!(file.bytes().len() < 60_000, "{} bytes", file.bytes().len());
            assert!(pixels_coloured(&file, canvas::PEAK) > 200);
        }
    }

    #[test]
    fn each_side_moves_in_its_own_colour() {
        let sides =
            |path: &[u128]| canvas::SIDES.map(|side| pixels_coloured(&of_game(path).unwrap().unwrap(), side) > 0);
        assert_eq!(sides(&[4, 2]), [true, false]);
        assert_eq!(sides(&[4, 2, 1]), [true, true]);
        assert_eq!(of_game(&[4]).unwrap(), None);
    }
}

//! Paints a chart. The picture is twice the size at which a phone shows it. It has a background of its own,
//! so that it reads the same on dark and light themes. It has no words, so one small font serves every
//! language.

use std::sync::LazyLock;

use anyhow::{Context, Result, ensure};
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::register_font;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::axis::{Axis, Scale, peak_label};
use crate::rules::trajectory::Point;
use crate::text::{BigNumber, DIGIT_SPACE, Language};

const WIDTH: i32 = 800;
const HEIGHT: i32 = 440;
// The edges of the plot. The room above it is for the peak's label, and the left edge depends on the ticks.
const RIGHT: i32 = WIDTH - 56;
const TOP: i32 = 72;
const BOTTOM: i32 = HEIGHT - 64;
const MARGIN: i32 = 20;
/// The most points that a path can have and still be drawn with markers. With more, the markers would run
/// together.
const MAX_MARKERS: usize = 45;

const BACKGROUND: RGBColor = RGBColor(30, 31, 36);
const GRID: RGBColor = RGBColor(62, 64, 72);
const LABELS: RGBColor = RGBColor(196, 199, 206);
pub const PEAK: RGBColor = RGBColor(255, 255, 255);
pub const RING: RGBColor = RGBColor(236, 238, 242);
/// The colours of the two sides: blue and orange, which colour-blind readers can tell apart.
pub const SIDES: [RGBColor; 2] = [RGBColor(85, 172, 238), RGBColor(244, 144, 12)];

const FONT: &str = "Inter";
const FONT_FILE: &[u8] = include_bytes!("../../assets/Inter-Medium.otf");
static FONT_IS_LOADED: LazyLock<bool> =
    LazyLock::new(|| register_font(FONT, FontStyle::Normal, FONT_FILE).is_ok());

type Canvas<'a> = DrawingArea<BitMapBackend<'a>, Shift>;

pub struct Chart<'a> {
    pub points: &'a [Point],
    /// The index in `points` of a point that gets a ring.
    pub ringed: Option<usize>,
    pub peak_step: u64,
    pub peak: &'a BigNumber,
    pub look: Look,
    pub language: Language,
}

#[derive(PartialEq)]
pub enum Look {
    Trajectory,
    /// A game, in which each side's moves have their own colour and shape of marker.
    Game,
}

impl Chart<'_> {
    pub fn png(&self) -> Result<Vec<u8>> {
        ensure!(*FONT_IS_LOADED, "the embedded font is damaged");
        let width = WIDTH as u32;
        let height = HEIGHT as u32;
        let mut pixels = vec![0; (3 * width * height) as usize];
        self.paint(&BitMapBackend::with_buffer(&mut pixels, (width, height)).into_drawing_area())?;

        let mut png = Vec::new();
        let mut encoder = png::Encoder::new(&mut png, width, height);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_deflate_compression(png::DeflateCompression::Level(1));
        encoder.set_filter(png::Filter::Up);
        encoder.write_header()?.write_image_data(&pixels)?;
        Ok(png)
    }

    fn paint(&self, canvas: &Canvas) -> Result<()> {
        let peak = self
            .points
            .iter()
            .find(|point| point.step == self.peak_step)
            .context("no peak")?;
        let all = self.points.iter();
        let top = all.clone().map(|point| point.log10).fold(0.0, f64::max);
        let scale = Scale::for_peak(top);
        let across = Axis::counting(all.map(|point| point.step).max().unwrap_or(0));
        let up = scale.axis(top, self.language);
        let widths = up
            .ticks
            .iter()
            .map(|(_, label)| width(label, canvas))
            .collect::<Result<Vec<_>>>()?;
        let left = 2 * MARGIN + widths.into_iter().max().unwrap_or(0);
        let x = |step: f64| left + (step / across.end * f64::from(RIGHT - left)).round() as i32;
        let y = |height: f64| BOTTOM - (height / up.end * f64::from(BOTTOM - TOP)).round() as i32;
        let spot = |point: &Point| (x(point.step as f64), y(scale.height(point.log10)));

        canvas.fill(&BACKGROUND)?;
        for (height, label) in &up.ticks {
            canvas.draw(&Rectangle::new(
                [(left, y(*height) - 1), (RIGHT, y(*height) + 1)],
                GRID.filled(),
            ))?;
            canvas.draw_text(
                &drawable(label),
                &font(&LABELS, HPos::Right),
                (left - MARGIN, y(*height) + 3),
            )?;
        }
        for (step, label) in &across.ticks {
            canvas.draw(&Rectangle::new(
                [(x(*step) - 1, BOTTOM), (x(*step) + 1, BOTTOM + 9)],
                GRID.filled(),
            ))?;
            canvas.draw_text(label, &font(&LABELS, HPos::Center), (x(*step), BOTTOM + 33))?;
        }

        if let Some(point) = self.ringed.and_then(|place| self.points.get(place)) {
            paint_ring(canvas, spot(point))?;
        }
        self.paint_path(canvas, &self.points.iter().map(spot).collect::<Vec<_>>())?;
        // A ringed peak keeps its own marker, which shows whose move it was.
        if self.ringed.map(|place| place as u64) != Some(self.peak_step) {
            canvas.draw(&Circle::new(spot(peak), 9, PEAK.filled()))?;
        }
        paint_peak_label(
            canvas,
            spot(peak),
            &peak_label(self.peak, peak.log10, self.language),
        )
    }

    fn paint_path(&self, canvas: &Canvas, spots: &[(i32, i32)]) -> Result<()> {
        let side = |index: usize| {
            if self.look == Look::Game {
                index % 2
            } else {
                0
            }
        };
        let has_markers = spots.len() <= MAX_MARKERS;
        // The path is drawn one segment at a time, because a thick polyline grows spikes at sharp turns.
        for (index, segment) in spots.windows(2).enumerate() {
            let stroke = SIDES[side(index)].stroke_width(if has_markers { 4 } else { 3 });
            canvas.draw(&PathElement::new(segment, stroke))?;
        }
        if !has_markers {
            return Ok(());
        }
        for (index, &(x, y)) in spots.iter().skip(1).enumerate() {
            match side(index) {
                0 => canvas.draw(&Circle::new((x, y), 7, SIDES[0].filled()))?,
                _ => canvas.draw(&Rectangle::new(
                    [(x - 7, y - 7), (x + 7, y + 7)],
                    SIDES[1].filled(),
                ))?,
            }
        }
        Ok(())
    }
}

fn paint_ring(canvas: &Canvas, centre: (i32, i32)) -> Result<()> {
    canvas.draw(&Circle::new(centre, 19, RING.filled()))?;
    Ok(canvas.draw(&Circle::new(centre, 15, BACKGROUND.filled()))?)
}

fn paint_peak_label(canvas: &Canvas, (x, y): (i32, i32), label: &str) -> Result<()> {
    let width = width(label, canvas)?;
    let left = (x - width / 2).min(WIDTH - MARGIN - width).max(MARGIN);
    Ok(canvas.draw_text(&drawable(label), &font(&PEAK, HPos::Left), (left, y - 38))?)
}

fn width(label: &str, canvas: &Canvas) -> Result<i32> {
    Ok(canvas
        .estimate_text_size(&drawable(label), &font(&LABELS, HPos::Left))?
        .0 as i32)
}

/// Replaces each `DIGIT_SPACE` in `label` with a plain space, which is the only space that the font has.
fn drawable(label: &str) -> String {
    label.replace(DIGIT_SPACE, " ")
}

fn font(colour: &RGBColor, align: HPos) -> TextStyle<'_> {
    TextStyle::from((FONT, 36))
        .color(colour)
        .pos(Pos::new(align, VPos::Center))
}

#[cfg(test)]
mod tests {
    use ab_glyph::{Font, FontRef, GlyphId};
    use dashu_int::UBig;

    use super::*;
    use crate::rules::trajectory::log10;

    #[test]
    fn the_font_has_every_character_of_every_label_in_every_language() {
        let font = FontRef::try_from_slice(FONT_FILE).unwrap();
        for (language, power) in
            Language::all().flat_map(|language| (0..200).map(move |power| (language, power)))
        {
            let peak = UBig::from(3u8).pow(power);
            let axes = [
                Scale::for_peak(log10(&peak)).axis(log10(&peak), language),
                Axis::counting(1 << (power / 8)),
            ];
            let ticks = axes
                .into_iter()
                .flat_map(|axis| axis.ticks)
                .map(|(_, label)| label);
            for label in ticks.chain([peak_label(&BigNumber::of(&peak), log10(&peak), language)]) {
                assert!(
                    drawable(&label)
                        .chars()
                        .all(|letter| font.glyph_id(letter) != GlyphId(0)),
                    "{label}"
                );
            }
        }
    }
}

//! Paints a chart. The picture is twice the size at which a phone shows it. It has a background of its own,
//! so that it reads the same on dark and light themes. It has no words, so one small font serves every
//! language.

use std::f64::consts::PI;
use std::sync::LazyLock;

use anyhow::{Result, ensure};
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
/// The colours of a game's sides, or of the paths in a comparison. The first two are blue and orange, which
/// colour-blind readers can tell apart. Each colour also has a marker of its own shape.
pub const COLOURS: [RGBColor; 4] = [
    RGBColor(85, 172, 238),
    RGBColor(244, 144, 12),
    RGBColor(240, 84, 110),
    RGBColor(255, 226, 110),
];
/// How many markers a long path in a comparison has, if it reaches across the whole chart.
const SPACED_MARKERS: usize = 7;

const FONT: &str = "Inter";
const FONT_FILE: &[u8] = include_bytes!("../../assets/Inter-Medium.otf");
static FONT_IS_LOADED: LazyLock<bool> =
    LazyLock::new(|| register_font(FONT, FontStyle::Normal, FONT_FILE).is_ok());

type Canvas<'a> = DrawingArea<BitMapBackend<'a>, Shift>;
/// A pixel's place in the picture.
type Spot = (i32, i32);

pub struct Chart<'a> {
    pub paths: &'a [&'a [Point]],
    /// The index of a point that gets a ring, in the first path.
    pub ringed: Option<usize>,
    /// The highest point of any path.
    pub top: Point,
    pub peak: &'a BigNumber,
    pub look: Look,
    pub language: Language,
}

#[derive(PartialEq)]
pub enum Look {
    /// Each path has a colour and a shape of marker of its own.
    Paths,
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
        let scale = Scale::for_peak(self.top.log10);
        let steps = self.paths.iter().copied().flatten().map(|point| point.step);
        let across = Axis::counting(steps.max().unwrap_or(0));
        let up = scale.axis(self.top.log10, self.language);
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

        let paths = self
            .paths
            .iter()
            .map(|path| path.iter().map(spot).collect());
        let paths: Vec<Vec<Spot>> = paths.collect();
        let ring = self.ringed.and_then(|place| paths.first()?.get(place));
        if let Some(&centre) = ring {
            paint_ring(canvas, centre)?;
        }
        self.paint_paths(canvas, &paths)?;
        // A ringed peak keeps its own marker, which shows whose move it was.
        let top = spot(&self.top);
        if ring != Some(&top) {
            canvas.draw(&Circle::new(top, 9, PEAK.filled()))?;
        }
        let label = peak_label(self.peak, self.top.log10, self.language);
        paint_peak_label(canvas, top, &label)
    }

    fn paint_paths(&self, canvas: &Canvas, paths: &[Vec<Spot>]) -> Result<()> {
        let longest = paths.iter().map(Vec::len).max().unwrap_or(0);
        let is_short = longest <= MAX_MARKERS;
        let mut markers = Vec::new();
        for (place, spots) in paths.iter().enumerate() {
            // A path is drawn one segment at a time, because a thick polyline grows spikes at sharp turns.
            for (index, segment) in spots.windows(2).enumerate() {
                let kind = match self.look {
                    Look::Paths => place,
                    Look::Game => index % 2,
                };
                let stroke = COLOURS[kind].stroke_width(if is_short { 4 } else { 3 });
                canvas.draw(&PathElement::new(segment, stroke))?;
                if is_short && paths.len() == 1 {
                    markers.push((segment[1], kind, 7));
                }
            }
            if paths.len() > 1 {
                // Each path's markers are shifted along, so that they do not hide another path's.
                let gap = longest.div_ceil(SPACED_MARKERS);
                let spaced = spots.iter().skip(place * gap / paths.len()).step_by(gap);
                let marked = spaced.chain(spots.first()).chain(spots.last());
                markers.extend(marked.map(|&spot| (spot, place, 11)));
            }
        }
        for (spot, kind, radius) in markers {
            paint_marker(canvas, spot, kind, radius)?;
        }
        Ok(())
    }
}

/// Paints a circle, a square, a triangle or a star, for a `kind` from 0 to 3.
fn paint_marker(canvas: &Canvas, (x, y): Spot, kind: usize, radius: i32) -> Result<()> {
    let fill = COLOURS[kind].filled();
    let corners = [(x - radius, y - radius), (x + radius, y + radius)];
    match kind {
        0 => canvas.draw(&Circle::new((x, y), radius, fill))?,
        1 => canvas.draw(&Rectangle::new(corners, fill))?,
        2 => canvas.draw(&TriangleMarker::new((x, y), radius * 3 / 2, fill))?,
        _ => {
            let star = (0..10).map(|corner| {
                let reach = f64::from(radius) * if corner % 2 == 0 { 1.7 } else { 0.7 };
                let (across, up) = (f64::from(corner) * PI / 5.0).sin_cos();
                (x + (reach * across) as i32, y - (reach * up) as i32)
            });
            canvas.draw(&Polygon::new(Vec::from_iter(star), fill))?
        }
    }
    Ok(())
}

fn paint_ring(canvas: &Canvas, centre: Spot) -> Result<()> {
    canvas.draw(&Circle::new(centre, 19, RING.filled()))?;
    Ok(canvas.draw(&Circle::new(centre, 15, BACKGROUND.filled()))?)
}

fn paint_peak_label(canvas: &Canvas, (x, y): Spot, label: &str) -> Result<()> {
    let width = width(label, canvas)?;
    let left = (x - width / 2).min(WIDTH - MARGIN - width).max(MARGIN);
    Ok(canvas.draw_text(&drawable(label), &font(&PEAK, HPos::Left), (left, y - 38))?)
}

fn width(label: &str, canvas: &Canvas) -> Result<i32> {
    Ok(canvas
        .estimate_text_size(&drawable(label), &font(&LABELS, HPos::Left))?
        .0 as i32)
}

/// Replaces each [`DIGIT_SPACE`] in `label` with a plain space, which is the only space that the font has.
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

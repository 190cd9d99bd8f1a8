//! A table in any style, with any cells in its other columns, gives exactly its starts or is refused.

use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

#[derive(Clone, Copy, Debug)]
enum Style {
    Separated(u8, csv::QuoteStyle),
    Markdown,
    CompactMarkdown,
    Grid,
    LinedUp,
    Spaced,
}

#[derive(Debug)]
struct Sheet {
    /// The name of the column of starts, if it is a name that the reader knows.
    known_name: Option<&'static str>,
    starts: Vec<u64>,
    /// The table's rows, beginning with its heading.
    rows: Vec<Vec<String>>,
}

fn style() -> impl Strategy<Value = Style> {
    let delimiter = prop::sample::select(&b",;\t|"[..]);
    let quotes = prop::sample::select(vec![csv::QuoteStyle::Necessary, csv::QuoteStyle::Always]);
    prop_oneof![
        4 => (delimiter, quotes).prop_map(|(delimiter, quotes)| Style::Separated(delimiter, quotes)),
        1 => Just(Style::Markdown),
        1 => Just(Style::CompactMarkdown),
        1 => Just(Style::Grid),
        1 => Just(Style::LinedUp),
        1 => Just(Style::Spaced),
    ]
}

/// A cell for a column other than the starts. It is never a total's label or a comment, because the reader
/// leaves such rows out on purpose.
fn other_cell() -> impl Strategy<Value = String> {
    prop_oneof![
        "",
        "[0-9]{1,3}",
        "[0-9]{1,2}[.,/ -][0-9]{1,3}",
        "#red|#N/A|#5|//x|```|sep=;|NaN|n|restart|Ann Lee|Room 5|\\[5\\]|2026-03-06",
        "([ab57,;|*`'\"\t\n-]|a b){1,6}",
    ]
}

fn sheet() -> impl Strategy<Value = Sheet> {
    let start = prop_oneof![1u64..8, 1u64..2000, 1u64..];
    let row = (start, prop::collection::vec(other_cell(), 3));
    let headings = prop::collection::vec("id|name|rank|my note|restarts", 3);
    let names = [
        Some("start"),
        Some("Starts"),
        Some("n"),
        Some("start_value"),
        None,
    ];
    let name = prop::sample::select(names.to_vec());
    let rows = prop::collection::vec(row, 1..6);
    (headings, name, rows, 1usize..=3, 0usize..=3).prop_map(
        |(headings, known_name, rows, others, place)| {
            let with_start = |cells: &[String], start: String| {
                let mut row = cells[..others].to_vec();
                row.insert(place.min(others), start);
                row
            };
            let heading = with_start(&headings, known_name.unwrap_or("Zahl").into());
            let data = rows
                .iter()
                .map(|(start, cells)| with_start(cells, start.to_string()));
            Sheet {
                known_name,
                rows: [heading].into_iter().chain(data).collect(),
                starts: rows.iter().map(|(start, _)| *start).collect(),
            }
        },
    )
}

/// Whether `sheet` can be written in `style`. Where spaces separate cells, a cell can neither be empty nor
/// hold the separator.
fn fits(sheet: &Sheet, style: Style) -> bool {
    let mut cells = sheet.rows.iter().flatten();
    match style {
        Style::LinedUp => cells.all(|cell| !cell.trim().is_empty() && !cell.contains(['\t', '\n'])),
        Style::Spaced => cells.all(|cell| !cell.is_empty() && !cell.contains(char::is_whitespace)),
        _ => true,
    }
}

fn written(sheet: &Sheet, style: Style) -> String {
    let drawn = |bar: &str| {
        Vec::from_iter(sheet.rows.iter().map(|row| {
            let cells = row
                .iter()
                .map(|cell| cell.replace('\n', " ").replace('|', "\\|"));
            let line = format!("{bar}{}{bar}", Vec::from_iter(cells).join(bar));
            line.trim().to_string()
        }))
    };
    match style {
        Style::Separated(delimiter, quotes) => {
            let mut writer = csv::WriterBuilder::new()
                .delimiter(delimiter)
                .quote_style(quotes)
                .from_writer(Vec::new());
            for row in &sheet.rows {
                writer.write_record(row).unwrap();
            }
            String::from_utf8(writer.into_inner().unwrap()).unwrap()
        }
        Style::Markdown => {
            let mut lines = drawn(" | ");
            lines.insert(1, "|---|---|".into());
            format!("We tried 5 starts:\n\n{}\n\nAll reach 1.", lines.join("\n"))
        }
        Style::CompactMarkdown => {
            let mut lines = drawn("|");
            lines.insert(1, "|-|-|".into());
            lines.join("\n")
        }
        Style::Grid => drawn(" | ").join("\n+----+----+\n"),
        Style::LinedUp | Style::Spaced => {
            let padded = |cell: &String| {
                let cell = cell.replace(['\n', '\t'], "-");
                match style {
                    Style::LinedUp => format!("{cell:32}"),
                    _ => format!("{} ", cell.replace(' ', "-")),
                }
            };
            let rows = sheet.rows.iter();
            let lines = rows.map(|row| {
                String::from_iter(row.iter().map(padded))
                    .trim_end()
                    .to_string()
            });
            Vec::from_iter(lines).join("\n")
        }
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_table_gives_exactly_its_starts_or_is_refused(
        sheet in sheet(),
        style in style(),
        has_count in any::<bool>(),
        is_asked_for in any::<bool>(),
    ) {
        let file = written(&sheet, style);
        let column = is_asked_for.then_some(sheet.known_name.unwrap_or("zahl"));
        let is_known = sheet.known_name.is_some() || is_asked_for;
        match starts(file.as_bytes(), Layout { has_count, column }) {
            Ok(found) => prop_assert_eq!(found, sheet.starts, "{}", file),
            Err(error) => prop_assert!(!is_known || !fits(&sheet, style), "{error:?}\n{file}"),
        }
    }
}

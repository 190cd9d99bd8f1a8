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
}

#[derive(Debug)]
struct Sheet {
    starts: Vec<u64>,
    /// The heading first.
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
    ]
}

/// Anything but the label of a total, which is left out on purpose.
fn other_cell() -> impl Strategy<Value = String> {
    prop_oneof![
        "",
        "[0-9]{1,3}",
        "[0-9]{1,2}[.,/ -][0-9]{1,3}",
        "#red|# a note|#N/A|#5|//x|```|sep=;|NaN|start|n|restart|Ann Lee|Room 5|\\[5\\]",
        "([ab57,;|#*`'\" \t\n-]|start){1,6}",
    ]
}

fn sheet() -> impl Strategy<Value = Sheet> {
    let start = prop_oneof![1u64..8, 1u64..2000, 1u64..];
    let row = (start, prop::collection::vec(other_cell(), 3));
    let headings = prop::collection::vec("id|name|n|my note|#|restarts", 3);
    let rows = prop::collection::vec(row, 1..6);
    (headings, "start|Start", rows, 1usize..=3, 0usize..=3).prop_map(
        |(headings, name, rows, others, place)| {
            let with_start = |cells: &[String], start: String| {
                let mut row = cells[..others].to_vec();
                row.insert(place.min(others), start);
                row
            };
            let heading = with_start(&headings, name);
            let data = rows
                .iter()
                .map(|(start, cells)| with_start(cells, start.to_string()));
            Sheet {
                rows: [heading].into_iter().chain(data).collect(),
                starts: rows.iter().map(|(start, _)| *start).collect(),
            }
        },
    )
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
        Style::LinedUp => {
            let padded = |cell: &String| format!("{:32}", cell.replace(['\n', '\t'], " "));
            let lines = sheet
                .rows
                .iter()
                .map(|row| String::from_iter(row.iter().map(padded)));
            Vec::from_iter(lines).join("\n")
        }
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_table_gives_exactly_its_starts_or_is_refused(
        sheet in sheet(),
        style in style(),
        layout in prop::sample::select(vec![COUNTED, PLAIN, column("start")]),
    ) {
        let file = written(&sheet, style);
        match starts(file.as_bytes(), layout) {
            Ok(found) => prop_assert_eq!(found, sheet.starts, "{}", file),
            // Only spaces can leave a doubt about where a cell ends.
            Err(error) => prop_assert!(matches!(style, Style::LinedUp), "{error:?}\n{file}"),
        }
    }
}

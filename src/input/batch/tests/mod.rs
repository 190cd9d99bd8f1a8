mod left_out;
mod lists;
mod printed_tables;
mod single_columns;
mod table_styles;
mod tables;

use super::error::MAX_STARTS;
use super::*;
use crate::text::Language;

const SIMPLEST: &str =
    "The simplest file has this heading, and then one start a line:\n```\nstart\n6\n27\n```";
const COUNTED: Layout = Layout {
    has_count: true,
    column: None,
};
const PLAIN: Layout = Layout {
    has_count: false,
    ..COUNTED
};

fn column(wanted: &str) -> Layout<'_> {
    Layout {
        column: Some(wanted),
        ..COUNTED
    }
}

fn starts(file: &[u8], layout: Layout) -> Result<Vec<u64>, BatchError> {
    read_file(file, layout).map(|(starts, _)| starts)
}

fn notices(file: &str, layout: Layout) -> String {
    let (_, skipped) = read_file(file.as_bytes(), layout).unwrap();
    skipped.notice(Language::ENGLISH).unwrap_or_default()
}

fn refusal(file: &str, layout: Layout) -> String {
    message(read_file(file.as_bytes(), layout).expect_err(file))
}

fn message(error: BatchError) -> String {
    error.message(Switches::COMMAND_LINE, Language::ENGLISH)
}

#[track_caller]
fn assert_reads(file: &str, layout: Layout, expected: &[u64]) {
    assert_eq!(
        starts(file.as_bytes(), layout).as_deref(),
        Ok(expected),
        "{file}"
    );
}

#[track_caller]
fn assert_refused(file: &str, layout: Layout, beginning: &str) {
    let message = refusal(file, layout);
    assert!(message.starts_with(beginning), "{file}: {message}");
}

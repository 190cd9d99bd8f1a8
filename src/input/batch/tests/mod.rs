mod lists;
mod single_columns;
mod table_styles;
mod tables;

use super::error::MAX_STARTS;
use super::*;
use crate::text::Language;

const COUNTED: Layout = Layout {
    has_count: true,
    column: None,
    switches: Switches {
        no_count: "--no-count",
        column: "--column ",
    },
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
    let notices = read_file(file.as_bytes(), layout).unwrap().1;
    crate::text::lines(
        notices
            .iter()
            .map(|notice| notice.message(layout.switches, Language::ENGLISH)),
    )
}

fn refusal(file: &str, layout: Layout) -> String {
    read_file(file.as_bytes(), layout)
        .unwrap_err()
        .message(Language::ENGLISH)
}

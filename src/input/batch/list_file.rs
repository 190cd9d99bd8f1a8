//! A file whose starts are one list: in square brackets, or on the line after their count.

use super::cells::{heads_the_starts, is_start_heading, is_text, is_whole_number};
use super::error::BatchError;
use super::layout::Layout;
use super::line::{Line, filled_lines};
use super::list::{inside_brackets, read_bracketed, read_items, read_list};
use super::notice::{Batch, Notice};
use crate::input::encoding::numbered_lines;

pub struct ListFile<'a> {
    titles: Vec<Line<'a>>,
    count: Option<Line<'a>>,
    list: List<'a>,
}

enum List<'a> {
    /// What is inside the brackets, which may take several lines.
    Bracketed(String),
    OneLine(Line<'a>),
    /// Such as `100 200 300`, which only its count shows to be several starts.
    LikeOneNumber(Line<'a>),
}

impl<'a> ListFile<'a> {
    pub fn find(text: &'a str, layout: Layout) -> Option<Self> {
        let is_title = |line: &Line| is_text(line.cell) && !line.cell.starts_with('[');
        let titles = Vec::from_iter(filled_lines(text).take_while(is_title));
        let mut lines = filled_lines(text).skip(titles.len());
        let first = lines.next()?;
        if let Some(list) = List::bracketed_from(first, text) {
            return Some(Self {
                titles,
                count: None,
                list,
            });
        }
        let count: u64 = first.cell.parse().ok()?;
        let has_heading = titles.iter().any(|line| heads_the_starts(line.cell, None));
        if !layout.has_count || has_heading {
            return None;
        }
        let second = lines.next()?;
        let list = match List::bracketed_from(second, text) {
            Some(list) => list,
            None => {
                let is_last = lines.next().is_none();
                let is_a_row = titles
                    .iter()
                    .any(|title| are_rows_of_a_table(title, &second));
                if count == 1 || !is_last || is_a_row {
                    return None;
                }
                List::on(second)?
            }
        };
        Some(Self {
            titles,
            count: Some(first),
            list,
        })
    }

    pub fn read(&self, layout: Layout) -> Result<Batch, BatchError> {
        let starts = match &self.list {
            List::Bracketed(inside) => read_bracketed(inside)?,
            List::OneLine(line) => read_list(line.text)?,
            List::LikeOneNumber(line) => read_items(line.cell.split(is_group_mark))?,
        };
        let titles = self.titles.iter().map(|line| line.text);
        let mut notices = Vec::from_iter(Notice::skipped(titles));
        if let Some(count) = self.count {
            count.check_count(starts.len(), layout.switches)?;
            let has_title = !notices.is_empty();
            if has_title || matches!(self.list, List::LikeOneNumber(_)) {
                notices.push(Notice::FirstIsCount { line: count.number });
            }
        }
        Ok((starts, notices))
    }
}

impl<'a> List<'a> {
    fn bracketed_from(first: Line, text: &str) -> Option<Self> {
        if !first.cell.starts_with('[') {
            return None;
        }
        let rest = numbered_lines(text).skip(first.number - 1);
        let joined = Vec::from_iter(rest.map(|(_, line)| line)).join(" ");
        Some(Self::Bracketed(inside_brackets(&joined)?.into()))
    }

    /// `None` if the line can only be one start.
    fn on(line: Line<'a>) -> Option<Self> {
        if !is_whole_number(line.cell) {
            let has_several = line
                .cell
                .contains(|mark| is_group_mark(mark) || mark == ';');
            return has_several.then_some(Self::OneLine(line));
        }
        let has_thousands = line
            .cell
            .split(is_group_mark)
            .any(|group| group.starts_with('0'));
        (line.could_be_a_row() && !has_thousands).then_some(Self::LikeOneNumber(line))
    }
}

/// Then the "count" between them is a row with one cell filled.
fn are_rows_of_a_table(title: &Line, line: &Line) -> bool {
    let share = |delimiter: char| title.cell.contains(delimiter) && line.text.contains(delimiter);
    let is_heading = title.cell.split_whitespace().any(is_start_heading);
    let is_row_or_heading = is_heading || title.cell.contains(char::is_numeric);
    ['\t', ';', '|', ','].into_iter().any(share) || is_row_or_heading && is_text(line.cell)
}

fn is_group_mark(mark: char) -> bool {
    matches!(mark, ',' | ' ' | '\t')
}

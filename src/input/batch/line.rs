//! One line of a file that is no table.

use super::cells::{bare_cell, is_comment, read_number};
use super::error::{BatchError, Location};
use super::notice::Switches;
use crate::input::encoding::numbered_lines;
use crate::input::number::{NumberError, is_grouped};

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
    pub cell: &'a str,
}

impl Line<'_> {
    /// Whether it reads both as one number with its digits grouped, and as several cells.
    pub fn could_be_a_row(&self) -> bool {
        self.cell.contains([',', ' ']) && !self.text.contains('"') && is_grouped(self.cell)
    }

    pub fn count(&self) -> Result<u64, BatchError> {
        match read_number(self.cell) {
            Ok(count) => Ok(count),
            Err(NumberError::Zero) => Ok(0),
            Err(error) => Err(BatchError::BadNumber(
                Location::Line(self.number),
                self.cell.into(),
                error,
            )),
        }
    }

    /// Whether its count is that of the starts that were found after it.
    pub fn check_count(&self, found: usize, switches: Switches) -> Result<(), BatchError> {
        let count = self.count()?;
        if count == found as u64 {
            return Ok(());
        }
        Err(BatchError::WrongCount {
            line: self.number,
            count,
            found,
            could_be_a_row: self.cell.contains([',', ' ']),
            switches,
        })
    }

    /// A comment or a rule.
    pub fn is_remark(&self) -> bool {
        is_comment(self.cell) || !self.cell.contains(char::is_alphanumeric)
    }
}

pub fn filled_lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    numbered_lines(text)
        .map(|(number, text)| Line {
            number,
            text,
            cell: bare_cell(text),
        })
        .filter(|line| !line.cell.is_empty())
}

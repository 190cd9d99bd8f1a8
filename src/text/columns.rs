//! Words lined up in columns that fit a phone.

use unicode_width::UnicodeWidthStr;

/// The width of a code block on a phone's screen, in characters.
const PHONE_WIDTH: usize = 31;
/// The numbers of columns to try, of which the first that fits is used. 10 and 5 come first, and suit a list
/// of consecutive numbers best.
const COLUMN_COUNTS: [usize; 5] = [10, 5, 4, 3, 2];
/// The most rows in a block, which is about one screen of a phone.
const MAX_ROWS: usize = 25;
const MAX_CHARACTERS: usize = 1200;

pub struct ColumnBlock {
    pub block: String,
    /// How many of the words `block` holds. Any later words did not fit.
    pub count: usize,
}

impl ColumnBlock {
    pub fn of(words: impl Iterator<Item = String>) -> Self {
        let mut words: Vec<String> = words.take(COLUMN_COUNTS[0] * MAX_ROWS).collect();
        let cell = words.iter().map(|word| word.width()).max().unwrap_or(0) + 1;
        let fits = |columns: &usize| columns * cell <= PHONE_WIDTH + 1;
        let columns = COLUMN_COUNTS.into_iter().find(fits).unwrap_or(1);
        let rows = MAX_ROWS.min(MAX_CHARACTERS / (columns * cell));
        words.truncate(rows * columns);

        let block = code_block(words.chunks(columns), &vec![cell - 1; columns]);
        Self {
            block,
            count: words.len(),
        }
    }
}

/// Lays `rows` out in a code block, in which each column is as wide as its widest cell.
pub fn table<const COLUMNS: usize>(rows: &[[String; COLUMNS]]) -> String {
    let widest = |column: usize| {
        rows.iter()
            .map(|row| row[column].width())
            .max()
            .unwrap_or(0)
    };
    let widths: [usize; COLUMNS] = std::array::from_fn(widest);
    code_block(rows.iter().map(|row| &row[..]), &widths)
}

/// Writes `rows` in a code block, with each cell at the right of its column.
fn code_block<'a>(rows: impl Iterator<Item = &'a [String]>, widths: &[usize]) -> String {
    let padded = |(cell, width): (&String, &usize)| " ".repeat(width - cell.width()) + cell;
    let mut block = String::from("```\n");
    for row in rows {
        block += &Vec::from_iter(row.iter().zip(widths).map(padded)).join(" ");
        block.push('\n');
    }
    block + "```"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_letters_count_twice_and_long_words_get_fewer_columns() {
        let block = |words: &str| ColumnBlock::of(words.split(' ').map(String::from)).block;
        assert_eq!(block("8 짝 10"), "```\n 8 짝 10\n```");
        assert_eq!(
            block("32 clap-clap clap 40"),
            "```\n       32 clap-clap      clap\n       40\n```"
        );
    }
}

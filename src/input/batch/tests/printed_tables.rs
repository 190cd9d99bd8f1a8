//! Columns of numbers, as a program prints them, give exactly their starts or are refused.

use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

/// Generates rows of two or three numbers, and the index of the column that holds the starts. Most of the
/// numbers have three digits, so that a row such as `12 345` could be mistaken for one grouped number.
fn numbers() -> impl Strategy<Value = (Vec<Vec<u64>>, usize)> {
    let number = || prop_oneof![1 => 1u64..10, 3 => 100u64..1000, 1 => 1u64..100_000];
    (2usize..=3).prop_flat_map(move |width| {
        let row = prop::collection::vec(number(), width);
        (prop::collection::vec(row, 1..5), 0..width)
    })
}

/// Lays `rows` out as R prints a table: each column is as wide as its longest cell, cells are aligned to the
/// right, and one space separates the columns.
fn lined_up(rows: &[Vec<String>]) -> String {
    let width = |place: usize| rows.iter().map(|row| row[place].len()).max().unwrap();
    let lines = rows.iter().map(|row| {
        let cells = row.iter().enumerate();
        let padded = cells.map(|(place, cell)| format!("{cell:>0$}", width(place)));
        Vec::from_iter(padded).join(" ")
    });
    Vec::from_iter(lines).join("\n")
}

fn as_text(rows: &[Vec<u64>]) -> Vec<Vec<String>> {
    let cells = |row: &Vec<u64>| row.iter().map(u64::to_string).collect();
    rows.iter().map(cells).collect()
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn rows_under_a_count_give_the_column_that_is_asked_for(
        (rows, place) in numbers(),
        separator in "[ ,;\t]|  ",
    ) {
        let lines = Vec::from_iter(as_text(&rows).iter().map(|row| row.join(&separator)));
        let file = format!("{}\n{}", rows.len(), lines.join("\n"));
        let expected = Vec::from_iter(rows.iter().map(|row| row[place]));
        let wanted = (place + 1).to_string();
        prop_assert_eq!(starts(file.as_bytes(), column(&wanted)), Ok(expected), "{}", file);
        // Under a count, commas group digits, so such a file may be read as one column. With any other
        // separator, a file for which no column is asked must be refused.
        prop_assert!(separator == "," || starts(file.as_bytes(), COUNTED).is_err(), "{}", file);
    }

    #[test]
    fn a_lined_up_table_with_or_without_row_numbers_is_never_misread(
        (rows, place) in numbers(),
        others in prop::collection::vec("k|x|len|steps|stopping", 3),
        name in "n|seed|start",
        has_row_numbers in any::<bool>(),
        is_alone in any::<bool>(),
        is_asked_for in any::<bool>(),
    ) {
        let expected = Vec::from_iter(rows.iter().map(|row| row[place]));
        let mut table = as_text(&rows);
        table.insert(0, others[..rows[0].len()].into());
        table[0][place] = name.clone();
        for (rank, row) in table.iter_mut().enumerate() {
            if is_alone && has_row_numbers {
                *row = vec![row[place].clone()];
            }
            if has_row_numbers {
                row.insert(0, if rank == 0 { String::new() } else { rank.to_string() });
            }
        }
        let file = lined_up(&table);
        let layout = if is_asked_for { column(&name) } else { COUNTED };
        match starts(file.as_bytes(), layout) {
            Ok(found) => prop_assert_eq!(found, expected, "{}", file),
            Err(error) => prop_assert!(has_row_numbers || !is_asked_for, "{error:?}\n{file}"),
        }
    }
}

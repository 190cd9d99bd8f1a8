use super::*;

#[test]
fn files_as_people_save_them_read_like_a_clean_one() {
    let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(order).collect::<Vec<_>>()
    };
    let files: [&[u8]; 10] = [
        b"3\n2\n27\n1000000\n",
        b"\xef\xbb\xbf3\r\n2\r\n27\r\n1000000",
        b"3\r2\r27\r1000000\r\x1a",
        b"\n  3 \n\n\t2\n 27  \n\n1000000\n\n\n",
        b"Starts for 2026-03-06\n-----\n3\n2\n27\n1,000,000\n",
        b"sep=;\n\"3\";;\n\"2\";\"\"\n;;\n27,,\n\"1,000,000\",\n",
        b"Gr\xf6\xdfen\n3\n2.0\n27\n1 000 000\n",
        b"```text\n3\n+2\n3^3\n1.00E+06\n```\n",
        &utf16("\u{feff}3\r\n2\r\n27\r\n1000000\r\n", u16::to_le_bytes),
        &utf16("\u{feff}3\n2\n27\n1000000", u16::to_be_bytes),
    ];
    for file in files {
        assert_eq!(
            starts(file, COUNTED),
            Ok(vec![2, 27, 1_000_000]),
            "{}",
            decode(file)
        );
    }
    assert_eq!(starts(b"n\n2\n27\n", PLAIN), Ok(vec![2, 27]));
    assert_eq!(starts(b"0\n", COUNTED), Ok(vec![]));
}

#[test]
fn a_wrong_count_names_both_figures() {
    let expected = "The count on line 2 is 5, but the file has 2 starts after it. \
                        For a plain list with no count, add `--no-count`.";
    assert_eq!(refusal("Title\n5\n2\n3\n", COUNTED), expected);
}

#[test]
fn a_bad_line_is_named_by_number() {
    assert!(refusal("3\r\n2\r\n\r\nsix\r\n7", COUNTED).starts_with("Line 4: `six` has letters"));
    assert!(refusal("1\n0", COUNTED).starts_with("Line 2: `0` is zero"));
    assert!(refusal("1\n2,3", COUNTED).starts_with("Line 2: `2,3` is ambiguous"));
    assert!(refusal("1\n2026-03-06", COUNTED).starts_with("Line 2: `2026-03-06` is ambiguous"));
    assert!(refusal("1\n18446744073709551616", COUNTED).ends_with("the limit here is 2^64 − 1."));
    for first in ["2O", "NaN", "n/a", "#DIV/0!"] {
        assert!(refusal(&format!("{first}\n3"), PLAIN).starts_with(&format!("Line 1: `{first}`")));
    }
}

#[test]
fn the_limits_are_exact() {
    assert_eq!(
        starts("7\n".repeat(MAX_STARTS).as_bytes(), PLAIN)
            .unwrap()
            .len(),
        100_000
    );
    assert!(refusal(&"7\n".repeat(MAX_STARTS + 1), PLAIN).contains("100,000"));
    let full = format!("7{}", "\n".repeat(MAX_BYTES - 1));
    assert_eq!(starts(full.as_bytes(), PLAIN), Ok(vec![7]));
    assert!(refusal(&(full + "\n"), PLAIN).contains("4 MiB"));
}

#[test]
fn a_line_that_could_be_a_number_or_a_row_stays_a_number_with_a_notice() {
    for (file, number, first_column) in [("27,111", 27_111, 27), ("100 200", 100_200, 100)] {
        assert_eq!(starts(file.as_bytes(), PLAIN), Ok(vec![number]));
        assert!(
            notices(file, PLAIN).contains(&format!("as {number}"))
                && notices(file, PLAIN).contains("--column 1")
        );
        assert_eq!(
            starts(
                file.as_bytes(),
                Layout {
                    column: Some("1"),
                    ..COUNTED
                }
            ),
            Ok(vec![first_column])
        );
    }
    assert!(refusal("26,100\n27,111", COUNTED).ends_with("For a table, add `--column 1`."));
    assert!(refusal("5\n1,000\n2,500", COUNTED).starts_with("The count on line 1 is 5"));
    assert!(refusal("1,000\n2,500\n3,00x", PLAIN).starts_with("Line 3"));
    assert!(refusal("2 3 6", PLAIN).contains("more than one number"));
}

#[test]
fn under_the_heading_start_every_line_is_a_start() {
    let cases = [
        ("start\n2\n27\n97", COUNTED),
        ("start\n2\n27\n97", PLAIN),
        ("start\n2\n27\n97", column("start")),
        ("start\n2\n27\n97", column("1")),
        ("Week 4\n\"Starts\",\n------\n2,\n27,\n97,", COUNTED),
        ("# start\n# by hand\n2\n27\n97", COUNTED),
        ("Größe\n2\n27\n97", column("GRÖßE")),
        ("n\n2\n27\n97", column("n")),
    ];
    for (file, layout) in cases {
        assert_eq!(
            starts(file.as_bytes(), layout),
            Ok(vec![2, 27, 97]),
            "{file}"
        );
    }
    assert_eq!(starts(b"start\n6\n27", COUNTED), Ok(vec![6, 27]));
    assert_eq!(
        starts(b"start\n1,234\n2,345", column("start")),
        Ok(vec![1234, 2345])
    );
    for bad in ["six", "NaN", "2.5", "2,5"] {
        let message = refusal(&format!("start\n{bad}\n{bad}\n1\n27"), COUNTED);
        assert!(
            message.starts_with(&format!("Line 2: `{bad}`")),
            "{message}"
        );
    }
}

#[test]
fn under_any_other_title_the_first_number_is_the_count() {
    for title in ["n", "numbers", "Starts for today", "Starts, by week"] {
        let file = format!("{title}\n2\n27\n97");
        for layout in [COUNTED, column("1")] {
            assert_eq!(starts(file.as_bytes(), layout), Ok(vec![27, 97]), "{file}");
        }
        assert_eq!(
            starts(file.as_bytes(), PLAIN),
            Ok(vec![2, 27, 97]),
            "{file}"
        );
        let wrong = format!("{title}\n6\n27\n97");
        assert!(refusal(&wrong, COUNTED).starts_with("The count on line 2 is 6"));
    }
}

#[test]
fn a_first_number_that_could_be_either_gets_a_notice() {
    let as_count = "as the count. If it is a start, add `--no-count`.";
    assert!(notices("n\n2\n27\n97", COUNTED).ends_with(&format!("line 2 {as_count}")));
    assert_eq!(
        notices("2\n27\n97", column("1")),
        format!("Took the number on line 1 {as_count}")
    );
    let skipped = "Skipped the line `start` above the numbers.";
    assert_eq!(
        notices("start\n2\n27\n97", COUNTED),
        format!(
            "{skipped}\nTook the number on line 2 as a start, since it is under the heading `start`. \
             If it is the count, delete the heading."
        )
    );
    assert_eq!(notices("start\n6\n27\n97", COUNTED), skipped);
    assert_eq!(notices("start\n2\n27\n97", PLAIN), skipped);
    assert_eq!(notices("```\n2\n27\n97\n```", COUNTED), "");
}

#[test]
fn a_single_column_does_not_answer_to_the_name_of_another() {
    let expected = "There is no column `start`. The file has 1.";
    assert_eq!(refusal("steps\n2\n8\n111", column("start")), expected);
    assert_eq!(starts(b"2\n6\n27", column("start")), Ok(vec![6, 27]));
}

#[test]
fn a_workbook_is_named_as_one() {
    for file in [
        &b"PK\x03\x04\x14\0\n1\n27"[..],
        b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
    ] {
        assert_eq!(starts(file, COUNTED), Err(BatchError::Workbook));
    }
    assert_eq!(starts(b"PK,start\n1,27", COUNTED), Ok(vec![27]));
}

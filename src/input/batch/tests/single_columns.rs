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
        b"```text\n3\n+2\n3^3\n1.000000E+06\n```\n",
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
    assert_refused("Title\n5\n2\n3\n", COUNTED, expected);
}

#[test]
fn a_bad_line_is_named_by_number() {
    assert!(refusal("3\r\n2\r\n\r\nsix\r\n7", COUNTED).starts_with("Line 4: `six` has letters"));
    assert!(refusal("1\n0", COUNTED).starts_with("Line 2: `0` is zero"));
    assert!(refusal("1\n2,3", COUNTED).starts_with("Line 2: `2,3` is ambiguous"));
    assert!(refusal("1\n2026-03-06", COUNTED).starts_with("Line 2: `2026-03-06` is ambiguous"));
    assert!(refusal("1\n18446744073709551616", COUNTED).contains("the limit here is 2^64 − 1."));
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
fn lines_that_could_be_numbers_or_rows_are_refused_with_both_readings() {
    for layout in [COUNTED, PLAIN] {
        assert_eq!(
            refusal("100 200\n201 210", layout),
            format!(
                "Line 1: `100 200` could be one number, `100200`, or a row of a table, `100 | 200`. \
                 A table needs the option `--column`.\n{SIMPLEST}"
            )
        );
        for file in [
            "27,111",
            "27,111.0\n97,118.0",
            "Results\n26,100\n27,111",
            "n\n100 200",
        ] {
            assert!(
                refusal(file, layout).contains("could be one number"),
                "{file}"
            );
        }
    }
    assert_reads("100 200\n201 210", column("1"), &[100, 201]);
    assert_reads("26,100\n27,111", column("2"), &[100, 111]);
    assert_reads("start\n100 200", column("1"), &[100]);
}

#[test]
fn neither_a_count_nor_a_name_settles_plain_spaces() {
    for (file, layout) in [
        ("2\n1 313\n2 871", COUNTED),
        ("3\n1 313\n2 871", COUNTED),
        ("n\n2\n1 313\n2 871", COUNTED),
        ("1\n100 200 300", COUNTED),
        ("  start\n1 871\n2 937", column("start")),
        ("Zahl\n100 200", column("zahl")),
    ] {
        let message = refusal(file, layout);
        assert!(message.contains("could be one number"), "{message}");
    }
    assert_reads("  start\n1 871\n2 937", column("2"), &[871, 937]);
}

#[test]
fn a_start_with_an_exponent_is_refused_if_it_may_have_been_rounded() {
    for rounded in [
        "9.89345E+11",
        "9.89345e+11",
        "9,89345E+11",
        "1E+05",
        "1.00E+06",
        "\"9,89345E+11\"",
    ] {
        for file in [
            format!("start\n{rounded}"),
            format!("id;start\n1;{rounded}"),
        ] {
            assert!(
                refusal(&file, COUNTED).contains("may have been rounded"),
                "{file}"
            );
        }
    }
    assert!(refusal("[6, 1.2e+07]", COUNTED).contains("may have been rounded"));
    let exact = "start\n1e+05\n2.7E+01\n2.700000000000000000e+01\n1.5e6";
    assert_reads(exact, COUNTED, &[100_000, 27, 27, 1_500_000]);
}

#[test]
fn a_last_line_of_zero_is_refused() {
    for layout in [COUNTED, PLAIN] {
        assert_refused("6\n27\n0\n", layout, "Line 3: `0` is zero");
    }
}

#[test]
fn a_zero_or_quotes_show_a_line_to_be_one_number_and_a_count_or_a_heading_settles_commas() {
    assert_reads("2\n100,200\n201,210", COUNTED, &[100_200, 201_210]);
    assert_reads("2\n100 200\n201 010", COUNTED, &[100_200, 201_010]);
    assert_reads("100 200\n201 010", PLAIN, &[100_200, 201_010]);
    assert_reads("100 200\n7", PLAIN, &[100_200, 7]);
    assert_reads("\"27,111\"", PLAIN, &[27_111]);
    assert_reads("start\n27,111", COUNTED, &[27_111]);
    assert_reads("start\n27,111", column("1"), &[27_111]);
    assert_reads("Zahl\n100,200", column("zahl"), &[100_200]);
    assert_refused("5\n1,000\n2,500", COUNTED, "The count on line 1 is 5");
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
    for bad in ["six", "NaN", "2.5"] {
        let message = refusal(&format!("start\n{bad}\n{bad}\n1\n27"), COUNTED);
        assert!(
            message.starts_with(&format!("Line 2: `{bad}`")),
            "{message}"
        );
    }
}

#[test]
fn under_any_other_title_the_first_number_is_the_count() {
    for title in ["Zahlen", "Week 4", "Starts for today", "Starts, by week"] {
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
fn under_a_listed_name_there_is_no_count_and_a_first_number_that_could_be_one_is_asked_about() {
    for name in ["n", "Numbers", "seed", "Start value", "starting_number"] {
        assert_reads(&format!("{name}\n6\n27\n97"), COUNTED, &[6, 27, 97]);
        let either = format!("{name}\n2\n27\n97");
        assert_refused(
            &either,
            COUNTED,
            "The number on line 2 could be a start, or the count",
        );
        assert_reads(&either, PLAIN, &[2, 27, 97]);
    }
}

#[test]
fn a_line_that_begins_with_a_number_is_a_title_only_if_a_count_or_a_heading_shows_it() {
    assert_reads("2026 results\n2\n6\n27", COUNTED, &[6, 27]);
    assert_reads("2026 results\nstart\n6\n27", PLAIN, &[6, 27]);
    assert_refused("27 apples\n6\n97", PLAIN, "Line 1: `27 apples`");
}

#[test]
fn titles_are_noted_and_a_heading_or_a_fence_is_not() {
    let skipped = "Skipped 2 lines:\nLine 1: `Week 4`\nLine 4: `# late`";
    assert_eq!(notices("Week 4\nstart\n6\n# late\n27", COUNTED), skipped);
    assert_eq!(notices("```\n2\n27\n97\n```", COUNTED), "");
}

#[test]
fn a_single_column_does_not_answer_to_the_name_of_another() {
    for file in ["steps\n2\n8\n111", "2\n6\n27"] {
        assert_refused(
            file,
            column("start"),
            "There is no column `start`. The file has 1.",
        );
    }
}

#[test]
fn a_legacy_encoding_matters_only_in_a_start_or_the_wanted_heading() {
    let table = b"Gr\xf6\xdfe;start\nJos\xe9;27\n\xc6;6";
    assert_eq!(starts(table, COUNTED), Ok(vec![27, 6]));
    assert_eq!(starts(table, column("Größe")), Err(BatchError::NotUtf8));
    let files: [&[u8]; 3] = [
        b"2\n1\xa0000\n6",
        b"1\0\n\x006\0",
        b"n\0,\0x\0\n\x006\0,\0y\0",
    ];
    for file in files {
        assert_eq!(starts(file, COUNTED), Err(BatchError::NotUtf8));
    }
    let other_column = starts(b"Zahl;id\n1\xa0000;1", COUNTED);
    assert!(matches!(other_column, Err(BatchError::WhichColumn(_))));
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

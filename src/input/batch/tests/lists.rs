use super::*;

#[test]
fn a_typed_list_is_split_unless_its_commas_could_be_grouping() {
    for list in ["2 3 6", "2,3,6", "2, 3;6,", "`2；3，6`"] {
        assert_eq!(read_list(list), Ok(vec![2, 3, 6]));
    }
    assert_eq!(
        read_list("100, 200 300 1,000,000 2^4"),
        Ok(vec![100, 200, 300, 1_000_000, 16])
    );
    let refusal = |list| message(read_list(list).unwrap_err());
    assert!(refusal("100,200,300").contains("or several: `100, 200, 300`"));
    assert!(refusal("1 000").starts_with("Entry 2: `000` is zero"));
    assert_eq!(read_list("1,050"), Ok(vec![1050]));
}

#[test]
fn a_typed_list_may_begin_with_its_count() {
    for list in ["3 2 3 6", " 3, 2, 3, 6", "3 [2, 3, 6]", "3 2..3 6"] {
        assert_eq!(read_counted_list(list), Ok(vec![2, 3, 6]), "{list}");
    }
    let refusal = |list| message(read_counted_list(list).unwrap_err());
    assert!(refusal("4 2 3 6").starts_with("The count is 4, but the list after it has 3."));
    assert!(refusal("2..4").starts_with("Entry 1: `2..4`"));
}

#[test]
fn a_typed_list_may_hold_ranges() {
    assert_eq!(read_list("27 1..3, 6..5"), Ok(vec![27, 1, 2, 3, 5, 6]));
    assert_eq!(read_list("1-3 2^3-1"), Ok(vec![1, 2, 3, 7]));
    assert!(message(read_list("10-2").unwrap_err()).contains("a range, a date or a sum"));
    assert_eq!(
        ["1..100000", "1..100000 5", "1..2^64-1"].map(|list| read_list(list).is_ok()),
        [true, false, false]
    );
}

#[test]
fn a_narrow_space_between_groups_of_digits_joins_them() {
    let narrow = |text: &str| text.replace('~', "\u{202f}");
    assert_eq!(read_list(&narrow("9~232")), Ok(vec![9232]));
    assert_eq!(
        read_list(&narrow("1~000~000 27, 9~232,5")),
        Ok(vec![1_000_000, 27, 9232, 5])
    );
    assert_eq!(read_list(&narrow("1~000..1~001")), Ok(vec![1000, 1001]));
    assert_eq!(
        read_list(&narrow("2~7~; 100~;~200")),
        Ok(vec![2, 7, 100, 200])
    );
    for (file, layout) in [
        ("2\n9~232\n27", COUNTED),
        ("9~232\n27", PLAIN),
        ("n steps\n9~232 34\n27 111", COUNTED),
    ] {
        assert_eq!(
            starts(narrow(file).as_bytes(), layout),
            Ok(vec![9232, 27]),
            "{file}"
        );
    }
}

#[test]
fn inside_square_brackets_commas_always_separate() {
    let lists = [
        "[100,200,300]",
        "[100, 200, 300]\n",
        "[100 200 300]",
        "['100', \"200\", 300.0,];",
        "[\r\n  100,\r\n  200,\r\n  300\r\n]",
        "```\n[100, 200,\n 300]\n```",
    ];
    for list in lists {
        assert_eq!(read_list(list), Ok(vec![100, 200, 300]), "{list}");
        let titled = format!("start\n{list}");
        let counted = format!("3\n{list}");
        for (file, layout) in [
            (list, COUNTED),
            (list, PLAIN),
            (&titled, PLAIN),
            (&counted, COUNTED),
        ] {
            assert_eq!(
                starts(file.as_bytes(), layout),
                Ok(vec![100, 200, 300]),
                "{file}"
            );
        }
    }
    assert_eq!(starts(b"[27]", COUNTED), Ok(vec![27]));
    for (file, expected) in [
        ("[6, 7,\n 8, six,\n 9, 10]", "Entry 4: `six`"),
        ("[6,,7]", "Entry 2: the start is missing."),
        ("[\"1,234\"]", "Entry 1: `\"1`"),
        ("[]", "The list has no numbers"),
    ] {
        let message = refusal(file, PLAIN);
        assert!(message.starts_with(expected), "{file}: {message}");
    }
    for nested in ["[100,200]\n[300,400]", "[[6, 8, 16],\n [7, 16, 52]]"] {
        assert!(starts(nested.as_bytes(), PLAIN).is_err());
    }
    assert!(
        refusal("1\n[100,200]", COUNTED)
            .starts_with("The count on line 1 is 1, but the file has 2")
    );
}

#[test]
fn after_a_count_the_starts_may_share_a_line() {
    for file in [
        "3\n6 7 27",
        "3\n6,7,27\n\n",
        "3\r\n6; 7; 27",
        "3\n6\t7\t27",
        "My long title\n3\n6 7 27",
    ] {
        assert_eq!(
            starts(file.as_bytes(), COUNTED),
            Ok(vec![6, 7, 27]),
            "{file}"
        );
    }
    assert_eq!(notices("3\n6 7 27", COUNTED), "");
    assert_eq!(starts(b"3\n100 200 300", COUNTED), Ok(vec![100, 200, 300]));
    assert_reads("n\n3\n6 7 27", COUNTED, &[6, 7, 27]);
    assert_eq!(starts(b"1\n100,200,300", COUNTED), Ok(vec![100_200_300]));
    assert_eq!(starts(b"2\n1,234", PLAIN), Ok(vec![2, 1234]));
    assert_eq!(starts(b"start\n---\n2\n1,234", COUNTED), Ok(vec![2, 1234]));
    for one_start in ["1,050", "\"1,234\"", "2 + 3", "1 million"] {
        let message = refusal(&format!("2\n{one_start}"), COUNTED);
        assert!(
            message.contains("the file has 1 start after it"),
            "{message}"
        );
    }
    assert!(
        refusal("My long title\n4\n6 7 27", COUNTED).contains("is 4, but the file has 3 starts")
    );
    assert!(refusal("My long title\n3\n6 7 x", COUNTED).starts_with("Entry 3: `x`"));
    let long = |count: usize| format!("{count}\n{}", "7 ".repeat(count));
    assert_eq!(
        starts(long(MAX_STARTS).as_bytes(), COUNTED),
        Ok(vec![7; MAX_STARTS])
    );
    assert!(refusal(&long(MAX_STARTS + 1), COUNTED).contains("100,000"));
}

#[test]
fn a_row_with_one_cell_filled_is_no_count() {
    assert_eq!(starts(b"n,steps\n2,\n27,111", COUNTED), Ok(vec![2, 27]));
    assert_eq!(
        starts(b"note\tn\nok\t6\n\t2\nok\t27", COUNTED),
        Ok(vec![6, 2, 27])
    );
}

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

#[test]
fn files_as_people_save_them_read_like_a_clean_one() {
    let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(order).collect::<Vec<_>>()
    };
    let files: [&[u8]; 11] = [
        b"3\n2\n27\n1000000\n",
        b"\xef\xbb\xbf3\r\n2\r\n27\r\n1000000",
        b"3\r2\r27\r1000000\r\x1a",
        b"\n  3 \n\n\t2\n 27  \n\n1000000\n\n\n",
        b"Starts for 2026-03-06\n-----\n3\n2\n27\n1,000,000\n",
        b"sep=;\n\"3\";;\n\"2\";\"\"\n;;\n27,,\n\"1,000,000\",\n",
        b"Gr\xf6\xdfen\n3\n2.0\n27\n1\xa0000\xa0000\n",
        b"```text\n3\n+2\n3^3\n1.00E+06\n```\n",
        &utf16("\u{feff}3\r\n2\r\n27\r\n1000000\r\n", u16::to_le_bytes),
        &utf16("\u{feff}3\n2\n27\n1000000", u16::to_be_bytes),
        &utf16("3\n2\n27\n1000000", u16::to_le_bytes),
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
fn a_typed_list_is_split_unless_its_commas_could_be_grouping() {
    for list in ["2 3 6", "2,3,6", "2, 3;6,", "`2；3，6`"] {
        assert_eq!(read_list(list), Ok(vec![2, 3, 6]));
    }
    assert_eq!(
        read_list("100, 200 300 1,000,000 2^4"),
        Ok(vec![100, 200, 300, 1_000_000, 16])
    );
    assert!(
        read_list("100,200,300")
            .unwrap_err()
            .message(Language::ENGLISH)
            .contains("ambiguous")
    );
    assert!(
        read_list("1 000")
            .unwrap_err()
            .message(Language::ENGLISH)
            .starts_with("Entry 2: `000` is zero")
    );
}

#[test]
fn tables_as_people_save_them_need_no_count_and_no_flag() {
    let files = [
        "Name,Start\nA,27\nB,1000\n",
        "27,111\n1000,11",
        "# An OEIS b-file, 2026\n#\n27 111\n1000 11\n\n# The end\n",
        "sep=;\nId;Steps, in all;Starting value\n1;111;27\n2;111;1.000,00\n",
        "Results for 2026,,\n,,\nName,\"Start\",Note\n\"Doe, J\",27,\nB,\"1,000\",\"said \"\"hi\"\"\"\n",
        "```csv\nn,steps\n27,111\n1000,111\n```",
        "date\tinteger\tratio\r\n2026-03-06\t27\t2.5\r\n2026-03-07\t1 000\t0.5\r\n",
        "My long title here\n  n    steps\n 27      111\n1000     111\n",
        "| Name | Start |\n|---|---|\n| A | 27 |\n| B | 1,000 |\n",
        ",x,y\n0,27,111\n1,1000,111\n",
        "Name,Start\nA,27\nB,1000\nTotal,1027\n",
        "Name,Start\n\"two\nlines\",27\nB,1000\n",
        "Name,Start\nA 5\" nail,27\nA 6\" nail,1000\n",
        "# steps n\n111 27\n111 1000\n",
    ];
    for (file, layout) in files
        .into_iter()
        .flat_map(|file| [(file, COUNTED), (file, PLAIN)])
    {
        assert_eq!(
            starts(file.as_bytes(), layout),
            Ok(vec![27, 1000]),
            "{file}"
        );
    }
    assert_eq!(starts(b"1 0\n2 1\n3 7", COUNTED), Ok(vec![1, 2, 3]));
    assert_eq!(starts(b"26,10\n27,111", COUNTED), Ok(vec![26, 27]));
}

#[test]
fn what_was_skipped_and_which_column_was_taken_is_said() {
    let expected = "Skipped the line `Name,Start` above the numbers.\nTook column 2, `Start`. For another, give its number or name, as in `--column 1`.";
    assert_eq!(notices("Name,Start\nA,27\nB,6", COUNTED), expected);
    assert_eq!(
        (
            starts(b"Integer\n45", PLAIN),
            notices("Integer\n45", PLAIN).as_str()
        ),
        (
            Ok(vec![45]),
            "Skipped the line `Integer` above the numbers."
        )
    );
    assert!(notices("A,27\nB,6\nSum,33", COUNTED).starts_with("Skipped line 3"));
    assert_eq!(notices("2\n27\n6", COUNTED), "");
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
fn a_column_is_chosen_by_name_or_number_and_its_bad_cells_are_named() {
    assert_eq!(
        ["STEPS", "2"].map(|wanted| starts(b"n,steps\n27,111\n3,7", column(wanted))),
        [Ok(vec![111, 7]), Ok(vec![111, 7])]
    );
    assert_eq!(
        refusal("n,steps\n27,111", column("3")),
        "There is no column `3`. The file has 2."
    );
    assert_eq!(
        refusal("Name,Start\nA,\nB,6", COUNTED),
        "Line 2: the start is missing."
    );
    assert_eq!(
        refusal("Name;Start;x\nA;5;1\n\nB;;2\nC;7;3", COUNTED),
        "Line 4: the start is missing."
    );
    for bad in ["six", "NaN", "#DIV/0!", "12/4"] {
        assert!(
            refusal(&format!("Start,Name\n{bad},A\n6,B\n7,C"), COUNTED)
                .starts_with(&format!("Line 2: `{bad}`")),
            "{bad}"
        );
    }
}

#[test]
fn a_typed_list_may_hold_ranges() {
    assert_eq!(read_list("27 1..3, 6..5"), Ok(vec![27, 1, 2, 3, 5, 6]));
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
fn rules_and_comments_do_not_count_towards_the_limit() {
    for between in ["+---+---+\n", "# a\n# b\n"] {
        let table = |rows: usize| {
            format!(
                "| a | n |\n{}",
                format!("| x | 7 |\n{between}").repeat(rows)
            )
        };
        assert_eq!(
            starts(table(MAX_STARTS).as_bytes(), COUNTED),
            Ok(vec![7; MAX_STARTS])
        );
        for too_many in [MAX_STARTS + 1, 110_000] {
            assert_eq!(
                refusal(&table(too_many), COUNTED),
                "There are too many starts: the limit is 100,000."
            );
        }
    }
}

#[test]
fn a_total_is_skipped_above_a_closing_comment() {
    let file = b"name,n\nA,27\nB,6\nTotal,33\n# The end\n";
    assert_eq!(starts(file, COUNTED), Ok(vec![27, 6]));
}

#[test]
fn an_empty_cell_keeps_its_place() {
    let files = [
        "| name | n | steps |\n|---|---|---|\n|  | 27 | 5 |\n| B | 6 | 8 |",
        "|name|n|steps|\n||27|5|\n|B|6||",
        "name | n | steps\n--- | --- | ---\n | 27 | 5\n| B | 6 | 8 |",
        " name | n  | steps\n------+----+------\n      | 27 |     5\n B    |  6 |     8",
        "name|n|steps|note\n|27|5|\nB|6|8|x",
        "|n|steps\n1|27|5\n2|6|8",
    ];
    for file in files {
        assert_eq!(starts(file.as_bytes(), COUNTED), Ok(vec![27, 6]), "{file}");
    }
    let no_start = "| n | steps |\n|---|---|\n|  | 5 |\n| 6 | 8 |";
    assert_eq!(refusal(no_start, COUNTED), "Line 3: the start is missing.");
}

#[test]
fn quotes_and_escaped_bars_in_markdown_are_text() {
    let file = b"|a|b|n|\n|-|-|-|\n|\"x|1|27|\n|y\\|2|3|6|\n|z\"|4|7|";
    assert_eq!(starts(file, COUNTED), Ok(vec![27, 6, 7]));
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
fn bad_starts_are_refused_and_no_other_column_is_answered() {
    let cases = [
        ("id,start\n1,2.5\n2,3.5", "Line 2: `2.5`"),
        ("id;Start\n1;2,5\n2;3,5\n3;4", "Line 2: `2,5`"),
        ("n,start\n1,4\n2,-3\n3,-5", "Line 3: `-3`"),
        ("id,start\n1,NaN\n2,NaN", "Line 2: `NaN`"),
        ("id,start\n1,\n2,", "Line 2: the start is missing"),
        ("name,start\nAnn,2.5\nBob,3.5", "Line 2: `2.5`"),
        ("id start\n1 2.5\n2 3.5", "Line 2: `2.5`"),
        ("id,seed\n1,2.5\n2,3.5", "Line 2: `2.5`"),
        ("Rows,2\nid,start\n1,six\n2,ten", "Line 3: `six`"),
    ];
    for (file, expected) in cases {
        for layout in [COUNTED, PLAIN] {
            let message = refusal(file, layout);
            assert!(message.starts_with(expected), "{file}: {message}");
        }
    }
    assert_eq!(
        starts(b"id,start\n1,2.5\n2,3.5", column("id")),
        Ok(vec![1, 2])
    );
}

#[test]
fn a_heading_that_names_the_starts_settles_a_table() {
    let files = [
        "start,note\n2,\n27,\n97,",
        "note;start\n;2\n;27\n;97",
        "start,code\n2,007\n27,008\n97,009",
        "start,note\n2,x\n27,a;5\n97,b;8",
        "start,note\n2,restart\n27,1\n97,3",
        "restarts,start\n5,2\n6,27\n7,97",
        "| # | start | note |\n|-|-|-|\n| 1 | 2 | |\n| 2 | 27 | |\n| 3 | 97 | |",
        "#\tid\tstart\n1\t2\n2\t27\n3\t97",
        "| start |\n|---|\n| 2 |\n| 27 |\n| 97 |",
        "| n |\n|---|\n| 2 |\n| 27 |\n| 97 |",
    ];
    for file in files {
        for layout in [COUNTED, PLAIN] {
            assert_eq!(
                starts(file.as_bytes(), layout),
                Ok(vec![2, 27, 97]),
                "{file}"
            );
        }
    }
    let named = b"Zahl,Notiz\n2,\n27,\n97,";
    assert_eq!(starts(named, column("zahl")), Ok(vec![2, 27, 97]));
}

#[test]
fn a_title_that_speaks_of_starts_is_no_heading() {
    let files = [
        "Collatz starts\nname,n\nA,1000\nB,2000",
        "Collatz; starts\nn,steps\n1000,111\n2000,112",
        "Starts today\nAnn 1000\nBob 2000",
        "Starts, by week\n1,000\n2,000",
        "# columns: id, start\nname,Zahl\nA,1000\nB,2000",
    ];
    for file in files {
        assert_eq!(
            starts(file.as_bytes(), PLAIN),
            Ok(vec![1000, 2000]),
            "{file}"
        );
    }
}

#[test]
fn under_a_heading_a_comment_with_a_start_is_a_row() {
    let files = [
        "team,start\n#red,3\nblue,7",
        "team,n\nred,3\n# late, and unpaid\n#blue,7\n# The end",
        "Farbe,Zahl\n#red,3\n#blue,7",
        "# team,start\n#red,3\n//blue,7",
        "team start\n#red 3\nblue 7",
        "team,start\n#red,3\nblue,7\nTotal,10",
        "team,start\n#red,3\nblue,7\n# total,10\n# mean,5",
        "start,team\n3,red\n# dropped,5\n7,blue",
        "# author, me\n# year, 2026\nred,3\nblue,7",
    ];
    for file in files {
        assert_eq!(starts(file.as_bytes(), COUNTED), Ok(vec![3, 7]), "{file}");
    }
    assert!(refusal("team,start\n#red,2.5\nblue,7", COUNTED).starts_with("Line 2: `2.5`"));
}

#[test]
fn a_markdown_table_may_have_emphasis_and_sentences_around_it() {
    let files = [
        "| **Name** | **Start** |\n|:--|--:|\n| A | **27** |\n| B | `6` |\n| **Total** | **33** |",
        "| id | `n` |\n|-|-|\n| 1 | *27* |\n| 2 | __`6`__ |",
        "We tried 2; 3; 4, and 5 starts:\n\n| Zahl | x |\n|-|-|\n| 27 | 1 |\n| 6 | 2 |\n\n27 took 111 steps.",
        "Here are the starts:\n\n| Zahl |\n|-|\n| 27 |\n| 6 |\nThat is all.",
        "n | steps\n-|-\n27 | 111\n6 | 8\nTotal | 119\n\nBoth reach 1.",
    ];
    for file in files {
        for layout in [COUNTED, PLAIN] {
            assert_eq!(starts(file.as_bytes(), layout), Ok(vec![27, 6]), "{file}");
        }
    }
    assert!(
        notices(files[3], COUNTED).contains("Skipped the line `That is all.` below the table.")
    );
    assert!(refusal("| n |\n|-|\n| 27 |\n| 6** |", COUNTED).starts_with("Line 4: `6**`"));
    assert!(refusal("| n |\n|-|\n| 27 |\n| six |", COUNTED).starts_with("Line 4: `six`"));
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
        ("[100,200]\n[300,400]", "Line 1: `[100,200]`"),
        ("[[6, 8, 16],\n [7, 16, 52]]", "Line 1: `[[6, 8, 16]`"),
    ] {
        let message = refusal(file, PLAIN);
        assert!(message.starts_with(expected), "{file}: {message}");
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
    assert!(notices("2\n1,234", COUNTED).starts_with("Took the number on line 1 as the count."));
    assert_eq!(starts(b"1\n100 200 300", COUNTED), Ok(vec![100_200_300]));
    assert_eq!(starts(b"2\n1,234", PLAIN), Ok(vec![2, 1234]));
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

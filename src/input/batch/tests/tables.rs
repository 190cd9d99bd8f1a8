use super::*;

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
        "Starts, by week\nAnn,1000\nBob,2000",
        "Starts\n1.5\t1000\n2.5\t2000",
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
fn a_row_in_which_another_number_may_have_slid_into_place_is_refused() {
    let cases = [
        ("name,start\nBob,6\nAnn,1,234", 3),
        ("start,name\n1,234,Ann\n6,Bob", 2),
        ("name start\nBob 6\nCy 7\nRoom 5 27", 4),
        ("note start id\n 27 1\nok 6 2", 2),
        ("id name start\n1 Ann Lee 27\n2 Bo Ray 6", 2),
        ("start name\n9 Ann\n27 Cy Lee\n6 Bo Ray", 2),
    ];
    for (file, line) in cases {
        let message = refusal(file, COUNTED);
        let expected = format!("Line {line}: the cells do not match the heading");
        assert!(message.starts_with(&expected), "{file}: {message}");
    }
}

#[test]
fn an_uneven_row_is_read_where_its_start_is_clear() {
    let files = [
        "start,steps\n27,111,long\n6,8",
        "start,steps\n27,111,9232\n6,8,16",
        "id start note\n1 27 far\n2 6",
        "name start\nAnn Lee 27\nBo Ray 6",
        "start note\n27 took 5 minutes\n6 easy",
    ];
    for file in files {
        assert_eq!(starts(file.as_bytes(), COUNTED), Ok(vec![27, 6]), "{file}");
    }
}

#[test]
fn where_spaces_line_a_table_up_the_start_is_what_stands_under_its_name() {
    let files = [
        "id  start  steps\n    27     111\n2   6      8",
        "name     id  start\nAnn Lee  5   27\nBob      7   6\nTotal    12  33",
        "id  start  note\n1   27     a long way\n2   6\n",
        "Results 2026\n   start  steps\n3     27    111\n8      6      8",
        "name    start  note\nRoom 5  27\nHall    6      \"\n",
    ];
    for file in files {
        for layout in [COUNTED, PLAIN, column("start")] {
            assert_eq!(starts(file.as_bytes(), layout), Ok(vec![27, 6]), "{file}");
        }
    }
    for (file, column) in [
        ("#  start\n1  27\n12 6", 2),
        ("#  start  steps\n      27    111", 1),
    ] {
        assert!(
            notices(file, COUNTED).contains(&format!("Took column {column}, `start`")),
            "{file}"
        );
    }
    let no_start = "start  steps\n6      8\n       111";
    assert_eq!(refusal(no_start, COUNTED), "Line 3: the start is missing.");
}

#[test]
fn a_number_that_stands_under_the_name_by_chance_is_not_taken() {
    let files = [
        "number start steps\n1 1000 111\n2 2000 112",
        "number  start  steps\n1  1000  111\n2  2000  112",
        "Collatz start values\n      n  steps\n   1000    111\n   2000    112",
        "Steps from each start\n1000  111\n2000  112",
        "Start  of the list\n2\n1000\n2000",
    ];
    for file in files {
        assert_eq!(
            starts(file.as_bytes(), COUNTED),
            Ok(vec![1000, 2000]),
            "{file}"
        );
    }
}

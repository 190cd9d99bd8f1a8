use super::*;

const ASKS: &str = "Which column of the table holds the starts?";
const CHOOSE: &str = "Give its number in the option `--column`.";

#[test]
fn tables_as_people_save_them_need_no_count_and_no_flag() {
    let files = [
        "Name,Start\nA,27\nB,1000\n",
        "sep=;\nId;Steps, in all;Starting value\n1;111;27\n2;111;1.000,00\n",
        "Results for 2026,,\n,,\nName,\"Start\",Note\n\"Doe, J\",27,\nB,\"1,000\",\"said \"\"hi\"\"\"\n",
        "```csv\nn,steps\n27,111\n1000,111\n```",
        "date\tinteger\tratio\r\n2026-03-06\t27\t2.5\r\n2026-03-07\t1 000\t0.5\r\n",
        "My long title here\n  n    steps\n 27      111\n1000     111\n",
        "name     start value\nAnn Lee  27\nBob      1,000\nTotal    1,027",
        "| Name | Start |\n|---|---|\n| A | 27 |\n| B | 1,000 |\n",
        "Name,Start\n\"two\n\nlines\",27\nB,1000\n",
        "Name,Start\nA 5\" nail,27\nA 6\" nail,1000\n",
        "# steps n\n# by hand\n111 27\n111 1000\n",
        "seed,42\nid,start\n1,27\n2,1000",
        "start,2025,2026\n27,1,2\n1000,3,4",
        ",start\n0,27\n1,1000",
        "start, note\n27, far\n1000, near",
    ];
    for file in files {
        assert_reads(file, COUNTED, &[27, 1000]);
        assert_reads(file, PLAIN, &[27, 1000]);
    }
}

#[test]
fn the_column_is_the_one_asked_for_or_else_the_one_that_its_name_or_its_numbers_single_out() {
    assert_reads("n,steps\n27,111\n3,7", column("STEPS"), &[111, 7]);
    assert_reads("n,steps\n27,111\n3,7", column("2"), &[111, 7]);
    assert_reads("n,start\n1,97\n2,73", COUNTED, &[97, 73]);
    assert_reads("restarts,number\n3,97\n5,73", COUNTED, &[97, 73]);
    assert_reads("id,Starting_Number\n3,97\n5,73", COUNTED, &[97, 73]);
    assert_reads("Name,Zahl,Tag\nA,97,2026-03-06\nB,73,", COUNTED, &[97, 73]);
    assert_reads("Zahl,ok\n6,n\n97,y\n73,n", COUNTED, &[6, 97, 73]);
}

#[test]
fn any_other_table_is_refused_with_its_columns() {
    assert_eq!(
        refusal("rank,sample,steps\n1,97,118\n2,73,115", COUNTED),
        format!(
            "{ASKS}\n1. `rank`: `1`\n2. `sample`: `97`\n3. `steps`: `118`\n{CHOOSE}\n{SIMPLEST}"
        )
    );
    assert_eq!(
        refusal("Ann,27\nBob,6", PLAIN),
        format!("{ASKS}\n1. `Ann`\n2. `27`\n{CHOOSE}\n{SIMPLEST}")
    );
    for file in [
        "n,seed\n1,27\n2,6",
        "start,Start\n1,27\n2,6",
        "id,Zahl\n1,NaN\n2,#DIV/0!",
        "id,Zahl\n1,2.5\n2,-3",
        ",name\n1,Ann\n2,Bob",
        "1 0\n2 1\n3 7",
        "27,111\n6,8",
        "name  Zahl\nAnn  27\nBob  6",
    ] {
        assert_refused(file, COUNTED, ASKS);
        assert_refused(file, PLAIN, ASKS);
    }
    for list in ["6 7 27", "2, 3, 6,\n7, 9, 18", "2, 3, 6\n7, 9, 18"] {
        assert!(refusal(list, PLAIN).ends_with(SIMPLEST));
        assert!(starts(format!("[{list}]").as_bytes(), PLAIN).is_ok());
    }
    assert_refused(
        "n,steps\n27,111",
        column("3"),
        "There is no column `3`. The file has 2.\n1. `n`",
    );
}

#[test]
fn a_table_with_no_heading_is_read_once_its_column_is_given() {
    for file in [
        "27,111\n6,8",
        "# An OEIS b-file, 2026\n#\n27 111\n6 8\n\n# The end\n",
        "Results 2026\n27;Ann\n6;Bob\nTotal;33",
        "Steps to reach one\n27  111\n6  8",
    ] {
        assert_reads(file, column("1"), &[27, 6]);
    }
    assert_refused("Ann,NaN\nBob,6", column("2"), "Line 1: `NaN`");
    assert_refused("Ann 27\nBob x\nCy 6", column("2"), "Line 2: `x`");
}

#[test]
fn a_count_above_rows_with_no_heading_is_checked_and_skipped() {
    assert_reads("2\n1 313\n2 871", column("2"), &[313, 871]);
    assert_reads("2\n27,111\n97,118", column("1"), &[27, 97]);
    assert_reads("Week 4\n2\n6\t8\n27\t111", column("1"), &[6, 27]);
    assert_reads("3\n100 200 300", column("1"), &[100, 200, 300]);
    assert_eq!(notices("2\n6 8\n27 111", column("1")), "");
    for file in ["3\n27,111\n97,118", "3\n6 8\n27 111"] {
        assert_refused(
            file,
            column("1"),
            "The count on line 1 is 3, but the file has 2",
        );
    }
}

#[test]
fn a_heading_with_mixed_gaps_is_split_at_every_space_only_if_every_row_then_fits() {
    for file in [
        "  k  len seed\n  1    7 3\n  2  111 27",
        "k  len seed\n1 7 3\n2 111 27",
    ] {
        assert_reads(file, column("seed"), &[3, 27]);
        assert_reads(file, column("3"), &[3, 27]);
        assert_refused(
            file,
            COUNTED,
            &format!("{ASKS}\n1. `k`: `1`\n2. `len`: `7`\n3. `seed`"),
        );
    }
    assert_reads("start  stopping time\n6 171  261", column("start"), &[6171]);
    assert_reads(
        "player name  start  peak\nAnn  27  9 232",
        column("start"),
        &[27],
    );
    assert_refused("n  len start\n1  7 3\n2  111 27", COUNTED, ASKS);
    assert_refused("id  start value\n1  7 313\n2  8 871", COUNTED, ASKS);
    assert_reads(
        "id  start value\n1  3 000\n2  7 050",
        COUNTED,
        &[3000, 7050],
    );
    assert_reads(
        "start  full name\n3  Ann Lee\n27  Bob Ray",
        COUNTED,
        &[3, 27],
    );
    assert_reads(
        "name  start value\nRoom 5  3\nRoom 6  27",
        COUNTED,
        &[3, 27],
    );
}

#[test]
fn a_bad_start_is_named_by_its_line_and_no_other_column_is_answered() {
    for (file, expected) in [
        ("id,start\n1,2.5\n2,3.5", "Line 2: `2.5`"),
        ("id;Start\n1;2,5\n2;3,5\n3;4", "Line 2: `2,5`"),
        ("n,start\n1,4\n2,-3", "Line 3: `-3`"),
        ("id,start\n1,NaN\n2,NaN", "Line 2: `NaN`"),
        ("id,seed\n1,12/4", "Line 2: `12/4`"),
        ("Rows,2\nid,start\n1,six\n2,ten", "Line 3: `six`"),
        (
            "Name;Start\n\"A\nB\";5\n\n\nC;\nD;7",
            "Line 6: the start is missing",
        ),
        ("| n |\n|-|\n| 27 |\n| six |", "Line 4: `six`"),
        (
            "#>   start\n#>   <int>\n#> 9    73\n#>10    54",
            "Line 2: `<int>`",
        ),
        (
            "name,start\n\"Ann,27\n\"Bob,6\nCy,7",
            "Line 2: I cannot tell what the start is",
        ),
        (
            "start,name\n27,\"Ann\n6,Bob",
            "Line 2: I cannot tell what the start is",
        ),
    ] {
        assert_refused(file, COUNTED, expected);
        assert_refused(file, PLAIN, expected);
    }
}

#[test]
fn a_row_in_which_another_number_may_have_slid_into_place_is_refused() {
    for (file, line) in [
        ("name,start\nAnn,1,234\nBob,2,500", 2),
        ("start,note\n6,\n1,234,", 3),
        ("name, start\nAnn, 1,234\nBob, 6", 2),
        ("name start\nBob 6\nRoom 5 27", 3),
        ("note start id\n 27 1\nok 6 2", 2),
        ("id  start  steps\n    27     111\n2   6      8", 2),
        ("  start stopping time\n1    27           111", 2),
        ("  seed   x\n1   27 111\n2   97 118", 2),
        ("   start  stopping time\n1     27            111", 2),
        ("   start  steps\n3     27    111\n8      6      8", 2),
    ] {
        assert_refused(
            file,
            COUNTED,
            &format!("Line {line}: I cannot tell what the start is"),
        );
    }
}

#[test]
fn the_heading_settles_the_separator() {
    assert_reads(
        "start  steps\n6,171  261\n2,463  208",
        COUNTED,
        &[6171, 2463],
    );
    assert_reads("start steps\n6,171 261\n2,463 208", COUNTED, &[6171, 2463]);
    assert_reads("start,note\n27,a;5\n97,b|8", COUNTED, &[27, 97]);
    assert_reads("\"a;b\",Zahl\nx,27\ny,97", COUNTED, &[27, 97]);
    assert_reads("6,171  261\n2,463  208", column("1"), &[6171, 2463]);
}

#[test]
fn an_empty_cell_keeps_its_place() {
    for file in [
        "|name|n|steps|\n||27|5|\n|B|6||",
        " name | n  | steps\n------+----+------\n      | 27 |     5\n B    |  6 |     8",
        "|n|steps\n1|27|5\n2|6|8",
        "note;start\n;27\n;6",
        "Zahl,Notiz\n27,\n6,",
        "id,start,note\n1,27\n2,6,far",
    ] {
        assert_reads(file, COUNTED, &[27, 6]);
    }
}

#[test]
fn comments_repeated_headings_and_totals_are_left_out() {
    for file in [
        "name,start\nAnn,27\n# exported,2026\nBob,6",
        "Run,Number\n0,27\nRun,Number\n1,6",
        "Run,Number\n0,27\n\u{feff}Run,Number\n1,6",
        "team,start\n#red,27\n//blue,6",
        "name,n\nA,27\nB,6\nTotal,33\n# The end\n",
        "id,name,n\n1,A,27\n2,B,6\n,Sum:,33\n,Average,16.5",
        "start,difficulty\n27,hard\n6,average",
        "name,start\nMean,27\nBob,6",
    ] {
        assert_reads(file, COUNTED, &[27, 6]);
    }
    assert_eq!(
        notices("Week 4\nname,n\nA,27\nTotal,27", COUNTED),
        "Skipped 2 lines:\nLine 1: `Week 4`\nLine 4: `Total,27`"
    );
    assert_eq!(notices("name,n\nA,27", COUNTED), "");
}

#[test]
fn a_title_that_speaks_of_starts_is_no_heading() {
    for file in [
        "Collatz starts\nname,n\nA,1000\nB,2000",
        "Collatz; starts\nn,steps\n1000,111\n2000,112",
        "Starts, by week\n1,000\n2,000",
        "Collatz starts\n1 000\n2 000",
        "Starts,,\nName,Zahl,\nA,1000,\nB,2000,",
        "Collatz start\n      n  steps\n   1000    111\n   2000    112",
        "Start  of the list\n1000\n2000",
    ] {
        assert_reads(file, PLAIN, &[1000, 2000]);
    }
}

#[test]
fn a_markdown_table_may_have_emphasis_and_sentences_around_it() {
    let files = [
        "| **Name** | **Start** |\n|:--|--:|\n| A | **27** |\n| B | `6` |\n| **Total** | **33** |",
        "We tried 2; 3; 4, and 5 starts:\n\n| Zahl | x |\n|-|-|\n| 27 | a |\n| 6 | b |\n\n27 took 111 steps.",
        "Here are the starts:\n\n| Zahl |\n|-|\n| 27 |\n| 6 |\nThat is all.",
        "n | steps\n-|-\n27 | 111\n6 | 8\nTotal | 119\n\nBoth reach 1.",
        "|a|b|n|\n|-|-|-|\n|\"x|1|27|\n|y\\|2|3\"|6|",
    ];
    for file in files {
        assert_reads(file, COUNTED, &[27, 6]);
    }
    assert!(notices(files[2], COUNTED).contains("Line 7: `That is all.`"));
}

#[test]
fn rules_and_comments_do_not_count_towards_the_limit() {
    let table = |rows: usize| format!("| a | n |\n{}", "| x | 7 |\n+---+---+\n# a\n".repeat(rows));
    assert_eq!(
        starts(table(MAX_STARTS).as_bytes(), COUNTED),
        Ok(vec![7; MAX_STARTS])
    );
    for too_many in [MAX_STARTS + 1, 110_000] {
        let read = starts(table(too_many).as_bytes(), COUNTED);
        assert_eq!(read, Err(BatchError::TooManyStarts));
    }
}

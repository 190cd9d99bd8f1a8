//! Nothing that could be a row is left out in silence, and a refusal says only what is true.

use super::*;

#[test]
fn the_notice_names_each_comment_and_placeholder_among_the_rows() {
    let table = "rank,start\n# 1,27\n# 2,6\n3,7";
    assert_reads(table, COUNTED, &[7]);
    assert_eq!(
        notices(table, COUNTED),
        "Skipped 2 lines:\nLine 2: `# 1,27`\nLine 3: `# 2,6`"
    );
    for (file, line) in [
        ("start\n27\n-\n6", "Line 3: `-`"),
        ("start\n27\n+\n6", "Line 3: `+`"),
        ("start\n27\n---\n6", "Line 3: `---`"),
        ("start\n27\n########\n6", "Line 3: `########`"),
        ("start\n27\n\"\"\n6", "Line 3: `\"\"`"),
        ("name,start\nAnn,27\n---,---\nBob,6", "Line 3: `---,---`"),
        ("start\n27\n6\n--", "Line 4: `--`"),
        ("2\n27\n\"-\"\n6", "Line 3: `\"-\"`"),
        ("name,start\nAnn,27\n-,-\nBob,6", "Line 3: `-,-`"),
        ("| start |\n|---|\n| 27 |\n| - |\n| 6 |", "Line 4: `| - |`"),
    ] {
        assert_reads(file, COUNTED, &[27, 6]);
        assert_eq!(notices(file, COUNTED), format!("Skipped 1 line:\n{line}"));
    }
    let markdown = "| 3n+1 | start |\n| --- | --- |\n| 82 | 27 |";
    assert_eq!(notices(markdown, COUNTED), "");
    assert_eq!(notices("start\n-----\n27\n\n,,\n6\n\x1a", COUNTED), "");
    assert_eq!(
        notices("|a|start|\n|--|--|\n|x|27|\n+-+--+\n|y|6|", COUNTED),
        ""
    );
    assert_eq!(
        notices("1\n# 5 6\n7 8", column("2")),
        "Skipped 1 line:\nLine 2: `# 5 6`"
    );
}

#[test]
fn a_long_notice_counts_every_line_and_names_the_last() {
    let file = format!("{}start\n6\n-\n27", "# title\n".repeat(20));
    let notice = notices(&file, COUNTED);
    assert!(notice.starts_with("Skipped 21 lines:\n…\nLine 14: `# title`"));
    assert!(notice.ends_with("Line 23: `-`"));
}

#[test]
fn a_hash_may_name_a_column() {
    for file in [
        "# | start\n1 | 27",
        "#  | start\n1  | 27",
        "# , start\n1 , 27",
    ] {
        assert_reads(file, column("start"), &[27]);
        assert_reads(file, COUNTED, &[27]);
    }
}

#[test]
fn a_range_or_a_date_is_refused_however_its_digits_and_dashes_are_written() {
    for cell in [
        "1000-200",
        "1,000-200",
        "\"1,000/4\"",
        "2024−01−05",
        "1_000–200",
        "１０００－２００",
    ] {
        let message = refusal(&format!("start\n{cell}"), COUNTED);
        assert!(message.contains("a range, a date or a sum"), "{message}");
    }
}

#[test]
fn rows_below_what_may_be_their_count_are_refused_with_both_readings() {
    assert_refused(
        "2\n1 313\n2 871",
        PLAIN,
        "Line 2: `1 313` could be one number, `1313`, or a row of a table, `1 | 313`.",
    );
    assert_reads("start\n27\n837 799", COUNTED, &[27, 837_799]);
}

#[test]
fn a_line_that_cannot_be_read_is_quoted_above_a_form_that_works() {
    for (file, line) in [
        (
            "n=6 steps=8",
            "Line 1: I cannot tell what the start is in `n=6 steps=8`.",
        ),
        (
            "name,start\n# 1,27",
            "Line 2: I cannot tell what the start is in `# 1,27`.",
        ),
        ("no digits", "The file has no numbers in it."),
    ] {
        assert_eq!(refusal(file, COUNTED), format!("{line}\n{SIMPLEST}"));
    }
    assert_reads(SIMPLEST.split("```").nth(1).unwrap(), COUNTED, &[6, 27]);
}

#[test]
fn no_column_is_suggested() {
    let message = refusal("6: 8\n7: 16", COUNTED);
    assert!(message.contains("Give its number in the option `--column`."));
}

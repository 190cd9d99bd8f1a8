use tempfile::TempDir;

use crate::{feed, offline};

#[test]
fn prints_only_the_answers_from_a_file_or_standard_input() {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("starts.txt"), "4\n2\n3\n6\n1\n").unwrap();
    let expected = (0, "Alice 1\nAlice 7\nBob 8\nBob 0\n".into(), String::new());
    assert_eq!(
        feed(offline(folder.path(), &["batch", "starts.txt"]), b""),
        expected
    );
    assert_eq!(
        feed(offline(folder.path(), &["batch"]), b"4\r\n2\r\n3\r\n6\r\n1"),
        expected
    );
    assert_eq!(
        feed(
            offline(folder.path(), &["batch", "--no-count"]),
            b"2\n3\n6\n1\n"
        ),
        expected
    );
}

#[test]
fn a_bad_batch_prints_no_answer_at_all() {
    let folder = TempDir::new().unwrap();
    let cases: [(&[&str], &str, &str); 3] = [
        (
            &["batch"],
            "3\n2\nx\n6",
            "hailstone: Line 3: `x` has letters",
        ),
        (
            &["batch"],
            "2\n3\n6\n7",
            "hailstone: The count on line 1 is 2, but the file has 3 starts",
        ),
        (
            &["batch", "missing.txt"],
            "",
            "hailstone: Cannot read missing.txt",
        ),
    ];
    for (arguments, input, message) in cases {
        let (code, output, errors) = feed(offline(folder.path(), arguments), input.as_bytes());
        assert!(
            code == 1 && output.is_empty() && errors.starts_with(message),
            "{errors}"
        );
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let folder = TempDir::new().unwrap();
    let mut child = offline(folder.path(), &["batch", "--no-count"]);
    drop(child.stdout.take());
    assert_eq!(
        feed(child, "27\n".repeat(100_000).as_bytes()),
        (0, String::new(), String::new())
    );
}

#[test]
fn a_table_is_answered_on_standard_output_and_explained_on_standard_error() {
    let folder = TempDir::new().unwrap();
    let run = |arguments: &[&str]| {
        feed(
            offline(folder.path(), arguments),
            b"Week 4\nName,Start,Age\nA,27,2\nB,6,3\n",
        )
    };
    let (code, output, notices) = run(&["batch"]);
    assert!(
        code == 0
            && output == "Alice 111\nBob 8\n"
            && notices.contains("Skipped 1 line:\nLine 1: `Week 4`"),
        "{notices}"
    );
    assert_eq!(
        run(&["batch", "--column", "age", "--details"]).1,
        "start,steps,peak,winner\n2,1,2,Alice\n3,7,16,Alice\n"
    );
}

#[test]
fn the_usual_shapes_of_a_file_need_no_flag() {
    let folder = TempDir::new().unwrap();
    for file in ["3\n6 7 27\n", "[6, 7, 27]\n", "start\n6\n7\n27\n"] {
        let (code, output, _) = feed(offline(folder.path(), &["batch"]), file.as_bytes());
        assert_eq!(
            (code, output.as_str()),
            (0, "Bob 8\nBob 16\nAlice 111\n"),
            "{file}"
        );
    }
}

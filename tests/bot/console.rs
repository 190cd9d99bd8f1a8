use tempfile::TempDir;

use crate::{feed, offline};

/// Types the lines, which are separated by " | ", and checks that the replies come in this order.
#[track_caller]
fn check(script: &str, expected: &[&str]) -> TempDir {
    check_with(&["console"], script, expected)
}

#[track_caller]
fn check_with(arguments: &[&str], script: &str, expected: &[&str]) -> TempDir {
    let folder = TempDir::new().unwrap();
    let (code, output, errors) = feed(
        offline(folder.path(), arguments),
        script.replace(" | ", "\n").as_bytes(),
    );
    assert_eq!((code, errors.as_str()), (0, ""));
    expected.iter().fold(output.as_str(), |rest, text| {
        rest.split_once(text)
            .unwrap_or_else(|| panic!("no {text} in:\n{rest}"))
            .1
    });
    folder
}

#[test]
fn runs_commands_saves_charts_and_leaves_the_database_alone() {
    let script = "/collatz check 27 | /collatz check n:2^10 - 1 | /clap list 33 korean from:32 | /collatz check 2 7 | /clap | x";
    let expected = [
        "111 steps",
        "chart.png",
        "1,023 reaches",
        "     clap clap-clap",
        "The paths meet at 2",
        "`/clap list`",
        "no button",
    ];
    let folder = check(script, &expected);
    let made: Vec<_> = std::fs::read_dir(&folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    let [charts] = &made[..] else {
        panic!("{made:?}")
    };
    assert!(
        std::fs::read(charts.join("2-chart.png"))
            .unwrap()
            .starts_with(b"\x89PNG")
    );
}

#[test]
fn an_invitation_has_each_of_its_endings() {
    check(
        "/collatz chase bob | cancel | /collatz chase bob | as bob | decline | /collatz chase | wait 301 | /clap play | leave",
        &[
            "@alice cancelled",
            "@bob declined",
            "@bob's Collatz Chase challenge expired",
            "cancelled the 3-6-9 table",
        ],
    );
}

#[test]
fn the_classic_chase_has_each_of_its_endings() {
    let begin = "/collatz chase bob start:4 | as bob | accept | as alice";
    check(
        &format!("{begin} | 2 | 1 | as bob | 1"),
        &["not your turn", "@bob wins by reaching 1"],
    );
    check(
        &format!("{begin} | 1 | 3 | 4"),
        &["@bob wins: @alice ran out of lives"],
    );
    check(
        &format!("{begin} | /board | resign | wait 1 | resign"),
        &["@bob wins: @alice resigned"],
    );
    check(
        &format!("{begin} | 2 | wait 61"),
        &["@alice wins: @bob ran out of time"],
    );
    check(&format!("{begin} | wait 61"), &["void"]);
}

#[test]
fn the_choice_chase_has_each_of_its_endings() {
    let begin = |start| format!("/collatz chase bob choice start:{start} | as bob | accept");
    let in_turn = |moves: &[&str]| {
        String::from_iter(
            moves
                .iter()
                .zip(["alice", "bob"].iter().cycle())
                .map(|(pick, who)| format!(" | as {who} | {pick}")),
        )
    };
    check(
        &(begin(15) + &in_turn(&["3n-1", "1"])),
        &[
            "@bob wins by reaching 1",
            "The game turned on move 1: @alice's `3n−1 → 11` lost a won position",
        ],
    );
    check(
        &(begin(5) + &in_turn(&["a"; 4])),
        &["A third time is a draw", "draw: the same position"],
    );
    check(
        &(begin(15) + &in_turn(&["b", "resign | wait 1 | resign"])),
        &["@alice wins: @bob resigned"],
    );
    check(
        &(begin(15) + &in_turn(&["b", "wait 61"])),
        &["@alice wins: @bob ran out of time"],
    );
    check(&(begin(15) + " | wait 61"), &["void"]);

    let upward = std::iter::successors(Some(9999u128), |n| {
        Some(if n % 4 == 1 { 3 * n - 1 } else { 3 * n + 1 } / 2)
    });
    let upward: Vec<&str> = upward
        .take(100)
        .map(|n| if n % 4 == 1 { "a" } else { "b" })
        .collect();
    check(&(begin(9999) + &in_turn(&upward)), &["draw: 100 moves"]);
}

#[test]
fn the_table_has_each_of_its_endings() {
    let alone = "/clap play | start";
    check(
        &format!("{alone} | say it | say it | say it"),
        &["counted to 2", "out at 3: said it", "new personal best"],
    );
    check(
        &format!("{alone} | say it | wait 18"),
        &["counted to 1", "too late"],
    );
    check(&format!("{alone} | wait 18"), &["void"]);

    let calls = (1..=299).map(|n| {
        if n % 3 == 0 || n.to_string().contains(['3', '6', '9']) {
            "clap"
        } else {
            "say it"
        }
    });
    check(
        &format!("{alone} | {}", Vec::from_iter(calls).join(" | ")),
        &["all the way to 299"],
    );

    // Whose call it is varies, so one tries after the other, and is told if it is not theirs.
    let together = "/clap play | as bob | join | as alice | start";
    check(
        &format!("{together} | clap | as bob | clap"),
        &["wins as the last one left", "out at 1: clapped"],
    );
    check(
        &format!("{together} | resign | wait 1 | resign"),
        &["@bob wins as the last one left", "@alice resigned"],
    );
}

#[test]
fn forget_asks_first() {
    check(
        "/clap play | start | a | b | /forget | /stats | Delete my data | /stats",
        &["Best count: 1", "Done", "No games yet"],
    );
}

#[test]
fn cards_and_the_daily_puzzle_are_played_by_letter() {
    check(
        "/collatz chase hard cards start:21 | a",
        &["they can make", "No fair deal", "@alice wins by reaching 1"],
    );
    check(
        "/help | challenge | switch to cards chase | play the bot | /help | today's puzzle | a",
        &["Cards Chase", "Bot: easy", "Force a win", "Daily puzzle #"],
    );
}

#[test]
fn a_slow_game_runs_out_after_a_day() {
    let script = "/collatz chase bob day | as bob | accept | as alice | a | wait 86000 | /games | wait 100000";
    check(
        script,
        &[
            "in 24 hours",
            "@bob to move",
            "Your games",
            "in 7 minutes",
            "@bob ran out of time",
        ],
    );
}

#[test]
fn a_number_grouped_with_narrow_spaces_is_one_start() {
    check(
        "/collatz batch 9\u{202f}232 27",
        &["2 starts", "9232: Bob 34"],
    );
}

#[test]
fn a_language_changes_the_replies_and_adds_its_names_to_the_english_ones() {
    check_with(
        &["console", "--language", "ko"],
        "도움말 | /콜라츠 대결 어려움 모드:기본 시작수:4 | 2 | /clap check 33 한국식 | /콜라츠 | /콜라츠 일괄 파일:/dev/null | 없음",
        &[
            "콘솔입니다",
            "10분 후",
            "Hailstone님 승리",
            "저장함",
            "짝짝!",
            "`/콜라츠 확인`",
            "파일에 수가 없어요",
            "버튼은 없어요",
        ],
    );
    check_with(
        &["console", "--language", "de_AT"],
        "/collatz duell schwer start:2002 | 1001",
        &["\n3\u{202f}004\n"],
    );

    let (code, _, errors) = feed(
        offline(
            TempDir::new().unwrap().path(),
            &["console", "--language", "tlh"],
        ),
        b"",
    );
    assert!(
        code == 2 && errors.contains("the languages are en, de, es, "),
        "{errors}"
    );
}

#[test]
fn lines_that_come_together_are_a_command_each() {
    // A terminal sends a pasted line's end as a carriage return.
    check(
        "/collatz check 27\r/clap check 33\r\r/fascinating 192",
        &["111 steps", "Clap", "192 is fascinating"],
    );
}

#[test]
fn a_wait_of_two_days_shows_each_daily_post() {
    // The console starts at the real time of day, which decides how many posts the first day has. So the
    // test counts only the posts that come after the check of 27.
    let script = "/moderate daily post:true | wait 86400 | /collatz check 27 | wait 172800 | a";
    let post = "Yesterday's puzzle";
    check(script, &["111 steps", post, post, "Try 1 of 3"]);
}

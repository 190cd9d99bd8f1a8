//! Who gets which language, and whole replies in each.

use unicode_width::UnicodeWidthStr;

use super::*;
use crate::protocol::message::{Attachment, Button};

/// About what a row of buttons holds on a phone, in the widths of Latin letters. Each button's padding
/// takes five.
const PHONE_WIDTH: usize = 45;
/// Pairs of English words that are also correct in French or German, and so do not count as untranslated.
const SHARED_WITH_ENGLISH: [[&str; 2]; 2] = [["clap", "clap"], ["In", "DMs"]];

impl Chat {
    /// Replays this chat's history, which must be in English, in each other language, and compares the
    /// replies. `assert_sendable` checks each reply against Discord's limits.
    pub fn replay_in_every_language(&self) {
        for language in Language::all().skip(1) {
            let mut chat = Chat {
                language,
                ..Chat::new()
            };
            for (event, fault) in self.history.iter().cloned() {
                chat.fault = fault;
                match event {
                    Deed::Request {
                        who,
                        mut input,
                        place,
                    } => {
                        if let Input::Press { button, .. } = &mut input
                            && let Some(leaderboard) = button.strip_suffix(":en")
                        {
                            *button = format!("{leaderboard}:{}", language.tag());
                        }
                        chat.place = place;
                        chat.send(&who, input);
                    }
                    Deed::Jump(time) => {
                        chat.jump(time);
                    }
                }
            }
            assert_eq!(chat.said.len(), self.said.len());
            chat.said
                .iter()
                .zip(&self.said)
                .for_each(|(message, english)| assert_translates(message, english));
        }
    }

    fn speaks(&mut self, tag: &str) -> &mut Self {
        self.language = tagged(tag);
        self
    }
}

fn assert_translates(message: &Message, english: &Message) {
    let text = all_text(message);
    assert!(
        !text.contains(['\u{2066}', '\u{2067}', '\u{2068}', '\u{2069}']),
        "an isolation mark in {text}"
    );
    let english_text = all_text(english);
    assert_eq!(tags(&text), tags(&english_text), "{text}");
    let pairs = word_pairs(&text);
    let english_pairs = word_pairs(&english_text);
    let untranslated = pairs
        .intersection(&english_pairs)
        .find(|pair| !SHARED_WITH_ENGLISH.contains(pair));
    assert_eq!(untranslated, None, "English in {text}");
    assert_eq!(
        (message.private, &message.pings),
        (english.private, &english.pings)
    );
    // Rows of moves are skipped, because a move's label grows with its number.
    for row in message
        .buttons
        .iter()
        .filter(|row| row.len() > 1 && !row[0].label.contains('→'))
    {
        assert_fits_a_phone(row);
    }
}

/// Every pair of adjacent words in `text`, outside code. Pairs are compared because a single word, such as
/// "Start", may well be the same in two languages.
fn word_pairs(text: &str) -> HashSet<[&str; 2]> {
    let is_word = |word: &str| word.len() > 1 && word.chars().all(char::is_alphabetic);
    let mut pairs = HashSet::new();
    for line in text.split('`').step_by(2).flat_map(str::lines) {
        let words = line
            .split(' ')
            .map(|word| word.trim_matches(|mark: char| mark.is_ascii_punctuation()));
        let words: Vec<&str> = words.collect();
        for pair in words.windows(2) {
            if is_word(pair[0]) && is_word(pair[1]) {
                pairs.insert([pair[0], pair[1]]);
            }
        }
    }
    pairs
}

fn assert_fits_a_phone(row: &[Button]) {
    let width: usize = row
        .iter()
        .map(|Button { label, .. }| label.width() + 5)
        .sum();
    assert!(width <= PHONE_WIDTH, "{row:?} would wrap");
}

fn all_text(message: &Message) -> String {
    let embed = message
        .embed
        .iter()
        .flat_map(|embed| [&embed.body, &embed.footer]);
    let labels = message.buttons.iter().flatten().map(|button| &button.label);
    crate::text::lines(
        [&message.text]
            .into_iter()
            .chain(embed)
            .chain(labels)
            .cloned(),
    )
}

/// The mentions, countdowns and links, whose order may differ.
fn tags(text: &str) -> Vec<&str> {
    let mut tags = Vec::from_iter(
        text.split('<')
            .skip(1)
            .map(|rest| rest.split_once('>').unwrap().0),
    );
    tags.sort();
    tags
}

#[test]
fn the_longest_replies_fit_in_every_language() {
    let mut chat = Chat::new();
    let players = Vec::from_iter((0..12).map(|number| format!("player{number}")));
    for player in &players {
        chat.count_alone(player, 2, 500);
    }
    chat.run("player0", "/clap play");
    for player in players[1..10].iter() {
        chat.press(player, "Join");
    }
    chat.press("player0", "Start");
    for n in 1..=9 {
        chat.press(&chat.turn(), if n % 3 == 0 { "Say it" } else { "Clap" });
    }
    chat.sees("last one left");
    chat.gets("alice", "/leaderboard clap-classic", "not ranked yet");
    chat.press("alice", "Next ▶");

    for (player, mode) in players[..10]
        .iter()
        .zip(["classic", "choice", "cards"].iter().cycle())
    {
        chat.begin("alice", player, &format!("day {mode}"));
    }
    chat.gets("alice", "/games", "10. ");
    chat.gets("alice", "/board", "Which board");
    chat.gets("alice", "/moderate end alice", "Ended 10");
    chat.wait(1);
    for (action, expected) in [
        ("/stats player0", "**2** in 1.0 s"),
        ("/moderate remove bob", "Remove @bob from"),
        ("Remove them", "@bob is off"),
        ("/moderate reset", "Clear this server's standings?"),
        ("Clear the standings", "are cleared"),
        ("/stats player0", "No games"),
    ] {
        chat.gets("alice", action, expected);
    }
    for command in [
        "check 10^60-1",
        "check n:27 full:true",
        "range 1000",
        "batch 1..100",
        "batch numbers:27 details:true",
    ] {
        chat.run("alice", &format!("/collatz {command}"));
    }
    chat.run("alice", "/fascinating 10^50-1");
    chat.run("alice", "/fascinating 900..5000");
    chat.run("alice", "/clap list n:2^64-1 rules:korean");
    chat.run("alice", "/clap list n:2^64-1 from:2^64-99 rules:korean");
    chat.replay_in_every_language();
}

#[test]
fn a_quick_check_and_a_refusal_are_in_the_users_language_whatever_the_servers() {
    let mut chat = Chat {
        server_language: Some(tagged("fr")),
        ..Chat::new()
    };
    chat.speaks("de")
        .gets("alice", "/collatz check 27", "**Höchstwert:** 9\u{202f}232");
    chat.speaks("ko").gets(
        "alice",
        "/clap list n:34 from:32 rules:korean",
        "  짝 짝짝   짝",
    );
    chat.is_refused(
        "alice",
        "/collatz chase cards start:8",
        "카드 모드의 시작 수는",
    );
    chat.is_refused(
        "alice",
        "/collatz chase cards start:8",
        "`/콜라츠 대결 모드:카드 시작수:9`",
    );
    chat.is_refused(
        "alice",
        "/clap check n:5 rules:french",
        "`규칙` 옵션은 `기본`, `한국식` 중",
    );
    chat.speaks("es")
        .is_refused("alice", "/collatz batch file:5", "`sin_cantidad:true`");
    chat.speaks("ru").run("alice", "/help");
    chat.gets("alice", "Команды", "`/модерация завершить игрок:@имя`");
}

#[test]
fn a_charts_alt_text_is_translated() {
    let alt_text = |message: &Message| match &message.file {
        Some(Attachment::Chart { alt_text, .. }) => alt_text.clone(),
        _ => panic!("no chart"),
    };
    let mut chat = Chat::new();
    assert_eq!(
        alt_text(&chat.speaks("de").run("alice", "/collatz check 27").message),
        "Liniendiagramm der Folge von 27 bis 1 in 111 Schritten. Ihr Höchstwert ist 9\u{202f}232 bei Schritt 77."
    );
    chat.run("alice", "/collatz chase bob start:4");
    chat.press("bob", "Annehmen");
    chat.press("alice", "2");
    let end = chat.speaks("en").press("bob", "1").message;
    assert!(
        alt_text(&end)
            .starts_with("Liniendiagramm der Partie von 4 bis 1 in 2 Zügen, mit Höchstwert 4.")
    );
}

#[test]
fn a_board_is_in_the_servers_language_or_else_its_makers() {
    let server = PlaceKind::Server(SERVER);
    let unseen = PlaceKind::VisitingUnseen;
    for (kind, server_language, expected) in [
        (server, None, "Сдаться"),
        (server, Some("de"), "Aufgeben"),
        (server, Some("en"), "Resign"),
        (PlaceKind::Visiting, Some("de"), "Aufgeben"),
        (unseen, Some("de"), "Сдаться"),
    ] {
        let mut chat = Chat {
            server_language: server_language.map(tagged),
            ..Chat::new()
        };
        chat.place.kind = kind;
        chat.speaks("ru")
            .gets("alice", "/collatz chase easy", expected);
    }
}

#[test]
fn a_board_keeps_its_language_whoever_presses_and_when_the_timer_redraws_it() {
    let mut chat = Chat::new();
    chat.speaks("de").run("alice", "/collatz chase bob start:4");
    chat.speaks("en").is_refused(
        "alice",
        "Annehmen",
        "This is your own challenge. `Absagen` withdraws it.",
    );
    chat.server_language = Some(tagged("fr"));
    let begun = chat
        .speaks("ko")
        .gets("bob", "Annehmen", "@alice ist am Zug");
    assert_contains(&begun.later[0].message.text, "Du fängst an.\n");
    chat.is_refused("bob", "2", "지금은 @alice님 차례예요.");
    chat.is_refused("bob", "Aufgeben", "15초 안에 `Aufgeben` 버튼");
    let old = chat.shown().clone();
    chat.press("alice", "2");
    let stale = chat.press_on("alice", &old, "2");
    assert!(
        stale.message.text.contains("ist am Zug")
            && stale.follow_up.unwrap().text.starts_with("게임판이")
    );
    chat.gets("bob", "/board", "@bob ist am Zug");
    chat.wait(60);
    chat.sees("Die Zeit von @bob ist abgelaufen");
    chat.press("alice", "Revanche");
    chat.gets("bob", "Annehmen", "Partie 2");
}

#[test]
fn a_leaderboard_keeps_its_language_too() {
    let mut chat = Chat::new();
    chat.speaks("de")
        .gets("alice", "/leaderboard", "Rangliste: Dieser Monat");
    chat.speaks("ja").gets(
        "bob",
        "Kartenduell",
        "Spiele `/collatz duell modus:karten` gegen jemanden",
    );
}

#[test]
fn a_puzzle_is_played_in_the_users_language_and_shared_in_the_servers() {
    let mut chat = Chat {
        server_language: Some(tagged("de")),
        ..Chat::new()
    };
    chat.solve_daily("alice");
    chat.speaks("ru").gets("alice", "/daily", "**Решено!**");
    chat.gets("alice", "Поделиться", "@alice hat **Tagesrätsel");
    chat.speaks("ko")
        .gets("bob", "Tagesrätsel", "수 만에 이기세요");
}

#[test]
fn a_korean_table_is_classic_until_its_host_presses_once() {
    let mut chat = Chat::new();
    let old = chat
        .speaks("ko")
        .gets("alice", "/clap play relaxed", "**규칙:** 배수식")
        .message;
    chat.is_refused("bob", "한국식 369 규칙으로", "@alice님만 규칙을");
    chat.press("bob", "참가");
    // Bob's joining must not invalidate Alice's press, and her second tap must not undo her first.
    let taps = [(); 2].map(|()| {
        chat.press_on("alice", &old, "한국식 369 규칙으로")
            .follow_up
            .is_some()
    });
    assert_eq!(taps, [false, true]);
    chat.sees("**규칙:** 한국식, 3·6·9의 개수만큼 짝\n-# **제한 시간:** 한 번에 60초");
    chat.gets("alice", "배수 369 규칙으로", "**규칙:** 배수식");
    let lobby = chat
        .gets("alice", "한국식 369 규칙으로", "**규칙:** 한국식")
        .message;
    chat.press("alice", "시작");
    assert!(
        chat.press_on("alice", &lobby, "배수 369 규칙으로")
            .follow_up
            .unwrap()
            .text
            .starts_with("이미 시작한")
    );
    for n in 1..=12 {
        chat.press(
            &chat.turn(),
            if [3, 6, 9].contains(&n) {
                "짝"
            } else {
                "숫자"
            },
        );
    }
    chat.sees("10 · 11 · 12 · ?");
}

#[test]
fn the_other_rules_are_offered_to_a_korean_host_or_server_alone() {
    for (language, server_language, rows) in [
        ("ko", Some("de"), 3),
        ("en", Some("ko"), 3),
        ("ja", None, 2),
    ] {
        let mut chat = Chat {
            server_language: server_language.map(tagged),
            ..Chat::new()
        };
        let table = chat.speaks(language).run("alice", "/clap play").message;
        assert_eq!(table.buttons.len(), rows);
        let button = table.buttons[0][0].id.replace("join", "rules");
        assert_eq!(
            chat.send(
                "alice",
                Input::Press {
                    button,
                    message: chat.model.sent(chat.board)
                }
            )
            .message
            .private,
            rows == 2
        );
    }
}

#[test]
fn a_korean_hosts_switch_of_rules_fits_in_any_servers_language() {
    for language in Language::all() {
        let mut chat = Chat {
            server_language: Some(language),
            ..Chat::new()
        };
        let table = chat.speaks("ko").run("alice", "/clap play").message;
        assert_fits_a_phone(&table.buttons[1]);
        chat.language = language;
        chat.is_refused("bob", &table.buttons[1][0].label, "@alice");
    }
}

#[test]
fn rules_is_the_last_button_until_the_end_and_answers_in_the_pressers_language() {
    let mut chat = Chat::new();
    let explain = |chat: &mut Chat| {
        let board = chat.shown().clone();
        assert_eq!(board.buttons.concat().last().unwrap().label, "📖 규칙");
        chat.language = Language::ENGLISH;
        let answer = chat.press("dave", "규칙").message;
        assert!(answer.private && *chat.shown() == board);
        chat.language = tagged("ko");
        answer.text
    };
    chat.language = tagged("ko");
    chat.run("alice", "/collatz chase bob cards");
    let text = explain(&mut chat);
    assert_contains(&text, "### Cards Chase\nPlay one of your four cards");
    assert_contains(&text, "`수락` = Accept\n`거절` = Decline");
    chat.press("bob", "수락");
    assert_contains(&explain(&mut chat), "60 s a move\n\n`기권` = Resign");
    chat.wait(60);
    assert_eq!(find_button(chat.shown(), "규칙"), None);

    chat.run("alice", "/clap play");
    assert_contains(&explain(&mut chat), "Count up from 1");
    chat.press("alice", "시작");
    assert_contains(&explain(&mut chat), "`짝` = Clap");
}

#[test]
fn help_mentions_every_command_and_still_fits_in_every_language() {
    let mut chat = Chat::new();
    let roots = commands::ALL
        .iter()
        .map(|command| command.name.split(' ').next().unwrap());
    let id = crate::protocol::ids::CommandId(LONG_ID);
    chat.app
        .set_command_ids(roots.map(|root| (root.into(), id)).collect());
    for language in Language::all() {
        chat.language = language;
        chat.run("alice", "/help");
        let list = chat
            .press("alice", &tr!(language, "help-button-commands"))
            .message;
        let is_slash = |command: &&commands::Command| command.trigger == commands::Trigger::Slash;
        for command in commands::ALL.iter().filter(is_slash) {
            let mention = format!("</{}:{LONG_ID}>", command.name);
            assert!(
                list.text.contains(&mention),
                "/{} is missing from GROUPS in commands/help.rs",
                command.name
            );
        }
    }
}

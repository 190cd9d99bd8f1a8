//! What a result offers after a game against the bot.

use super::*;

impl Chat {
    pub fn labels(&self) -> Vec<String> {
        let buttons = self.shown().buttons.iter().flatten();
        buttons.map(|button| button.label.clone()).collect()
    }
}

#[test]
fn a_classic_loss_to_the_bot_can_be_tried_again_and_a_loss_to_a_person_cannot() {
    let mut chat = Chat::new();
    let board = chat.run("alice", "/collatz chase hard").message;
    chat.press("alice", "Resign");
    let again = chat.press("alice", "Try again").message;
    let number = |board: &Message| {
        let heading = board.text.lines().find(|line| line.starts_with("# "));
        heading.unwrap().to_string()
    };
    assert_eq!(number(&again), number(&board));

    chat.begin("carol", "bob", "classic");
    chat.resign("bob");
    assert_eq!(chat.labels(), ["Rematch", "Try cards"]);
    chat.replay_in_every_language();
}

#[test]
fn a_win_over_the_easy_bot_leads_on_to_the_hard_one_on_the_same_terms() {
    let mut chat = Chat::new();
    chat.run("alice", "/collatz chase easy start:2 clock:30");
    let result = chat.press("alice", "1").message;
    assert_eq!(chat.labels(), ["Rematch", "Harder", "Try cards"]);
    chat.is_refused("bob", "Harder", "not playing");

    let harder = chat.gets("alice", "Harder", "Bot: hard");
    assert_eq!(harder.placement, Placement::New);
    chat.sees("# 2");
    chat.sees(&(chat.now + Duration::from_secs(30)).countdown());
    let double_tap = chat.press_on("alice", &result, "Harder").message;
    assert_contains(&double_tap.text, "already in a game");

    chat.press("alice", "1");
    assert_eq!(chat.labels(), ["Rematch", "Try cards"]);
    chat.replay_in_every_language();
}

#[test]
fn the_default_clock_is_ten_minutes_however_a_game_against_the_bot_begins() {
    for (script, seconds) in [
        ("/collatz chase easy", 600),
        ("/collatz chase hard cards; Resign; Rematch", 600),
        ("/collatz chase hard; Resign; Try again", 600),
        ("/collatz chase; Play the bot", 600),
        (
            "/help; ⚔️ Challenge; Switch to Cards Chase; Play the bot",
            600,
        ),
        ("/collatz chase easy start:2; 1; Try cards", 600),
        ("/collatz chase easy start:2; 1; Harder", 600),
        ("/collatz chase easy clock:60", 60),
        ("/collatz chase clock:60; Play the bot", 60),
        ("/collatz chase easy hour", 3600),
    ] {
        let mut chat = Chat::new();
        for action in script.split("; ") {
            chat.act("alice", action);
        }
        chat.sees(&(chat.now + Duration::from_secs(seconds)).countdown());
    }
}

#[test]
fn try_again_is_offered_only_where_the_players_own_moves_can_win() {
    for (options, is_offered) in [
        ("hard start:27", true),
        ("hard start:4", false),
        ("easy start:4", false),
        ("hard choice start:15", true),
        ("hard choice start:23", false),
        ("easy choice start:23", false),
        ("hard cards", true),
    ] {
        let mut chat = Chat::new();
        chat.run("alice", &format!("/collatz chase {options}"));
        let result = chat.press("alice", "Resign").message;
        assert_eq!(
            find_button(&result, "Try again").is_some(),
            is_offered,
            "{options}"
        );
    }
}

#[test]
fn the_rule_stands_on_the_first_board_alone() {
    let mut chat = Chat::new();
    chat.gets(
        "alice",
        "/collatz chase hard start:27",
        "halve an even number",
    );
    assert!(!chat.press("alice", "82").message.text.contains("halve"));
    chat.gets("alice", "Rules", "27 is odd, so press `82`");
    chat.replay_in_every_language();
}

#[test]
fn a_classic_game_that_is_tried_again_counts_for_nothing() {
    let mut chat = Chat::new();
    chat.run("alice", "/collatz chase hard start:2");
    let result = chat.press("alice", "Resign").message;
    chat.is_refused("bob", "Try again", "Only this game's players");
    chat.gets("alice", "Try again", "Practice, not counted");
    let double_tap = chat.press_on("alice", &result, "Try again");
    assert_contains(&double_tap.message.text, "already begun");
    chat.gets("alice", "1", "@alice wins");
    assert_eq!(
        chat.stored("SELECT sum(wins + losses + draws) FROM tallies"),
        1
    );
}

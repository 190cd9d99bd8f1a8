//! What a result offers after a game against the bot.

use super::*;

impl Chat {
    fn labels(&self) -> Vec<String> {
        let buttons = self.shown().buttons.iter().flatten();
        buttons.map(|button| button.label.clone()).collect()
    }

    /// Presses the first move button to the end. Returns each board, down to its clock.
    fn play_first_buttons(&mut self, who: &str) -> Vec<String> {
        let mut boards = Vec::new();
        while self.labels()[0] != "Rematch" {
            let text = self.text(self.shown());
            boards.push(text.split('⏱').next().unwrap().to_string());
            self.press(who, self.labels()[0].split(" → ").next().unwrap());
        }
        boards
    }

    /// Plays and rematches until the bot has won a game in which Alice made several moves.
    fn lose_to_the_bot(&mut self) -> Vec<String> {
        loop {
            let boards = self.play_first_buttons("alice");
            if boards.len() > 2 && self.shown().text.contains("Hailstone wins") {
                return boards;
            }
            self.press("alice", "Rematch");
        }
    }
}

#[test]
fn try_again_repeats_the_deal_the_side_and_the_bots_replies_and_counts_for_nothing() {
    for options in ["easy cards", "hard cards", "easy choice", "hard choice"] {
        let mut chat = Chat::new();
        chat.run("alice", &format!("/collatz chase {options}"));
        // Several rounds, so that Alice loses from both seats.
        for _ in 0..4 {
            let boards = chat.lose_to_the_bot();
            let result = chat.shown().clone();
            assert_eq!(chat.labels(), ["Rematch", "Try again"]);
            let counted = "SELECT sum(wins + losses + draws) FROM tallies";
            let before = chat.stored(counted);

            chat.is_refused("bob", "Try again", "Only this game's players");
            chat.gets("alice", "Try again", "Practice, not counted");
            let double_tap = chat.press_on("alice", &result, "Try again");
            assert_contains(&double_tap.message.text, "already begun");
            assert_eq!(chat.play_first_buttons("alice"), boards);
            assert_eq!(chat.stored(counted), before);

            let rematch = chat.press("alice", "Rematch").message;
            assert!(!rematch.text.contains("Practice"));
            chat.press("alice", "Resign");
            assert_eq!(chat.stored(counted), before + 1);
            chat.press("alice", "Rematch");
        }
    }
}

#[test]
fn the_move_that_the_review_names_wins_at_the_next_attempt() {
    let mut chat = Chat::new();
    chat.run("alice", "/collatz chase hard choice start:15");
    chat.gets(
        "alice",
        "3n−1",
        "`3n+1` wins: 15 → 23 → 17 → 13 → 19 → 7 → 5 → 1",
    );
    chat.press("alice", "Try again");
    chat.press("alice", "3n+1");
    chat.press("alice", "3n+1");
    chat.press("alice", "3n+1");
    chat.gets("alice", "3n−1", "@alice wins");
    chat.sees("Score: @alice **0** · Hailstone **1**");
    assert_eq!(chat.labels(), ["Rematch"]);
    chat.replay_in_every_language();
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

    chat.begin("carol", "bob", "cards");
    chat.resign("bob");
    assert_eq!(chat.labels(), ["Rematch"]);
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
        ("/collatz chase hard choice; Resign; Try again", 600),
        ("/collatz chase; Play the bot", 600),
        ("/help; Cards Chase; Play the bot", 600),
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
        ("easy choice start:23", true),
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

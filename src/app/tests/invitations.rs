//! Beginning a game without typing an option, and what a first board says.

use super::*;

#[test]
fn challenge_in_a_members_menu_does_what_the_command_does() {
    let opened = ["/Challenge bob", "/collatz chase opponent:bob"].map(|line| {
        let mut chat = Chat::new();
        chat.run("alice", line).message
    });
    assert_eq!(opened[0], opened[1]);
    let mut chat = Chat::new();
    chat.is_refused("alice", "/challenge alice", "yourself");
    chat.gets("alice", "/challenge hailstone", "Bot: easy");
}

#[test]
fn the_challenger_can_switch_to_cards_and_back_and_an_old_accept_starts_nothing() {
    let mut chat = Chat::new();
    let classic = chat.run("alice", "/collatz chase bob clock:30").message;
    chat.is_refused("bob", "Switch to Cards Chase", "Only @alice");
    chat.gets("alice", "Switch to Cards Chase", "to a Cards Chase");
    chat.sees("**Ranked:** yes");
    chat.sees("30 seconds");
    chat.is_too_late("alice", &classic, "Switch to Cards Chase", "moved on");
    chat.is_too_late("bob", &classic, "Accept", "just changed to a Cards Chase");
    chat.gets("alice", "Switch to Collatz Chase", "mostly luck");
    chat.press("alice", "Switch to Cards Chase");
    chat.gets("bob", "Accept", "they can make");
    chat.replay_in_every_language();
}

#[test]
fn a_switch_to_cards_says_if_the_pair_has_had_its_ranked_games() {
    let mut chat = Chat::new();
    for _ in 0..3 {
        chat.begin("alice", "bob", "cards");
        chat.resign("bob");
    }
    chat.run("alice", "/collatz chase bob");
    chat.gets("alice", "Switch to Cards Chase", "three ranked games");
}

#[test]
fn a_rematch_a_chosen_start_and_a_chosen_mode_have_no_switch() {
    let mut chat = Chat::new();
    let has_switch = |chat: &Chat| chat.text(chat.shown()).contains("Switch");
    for options in ["start:27", "cards", "choice"] {
        chat.run("alice", &format!("/collatz chase bob {options}"));
        assert!(!has_switch(&chat), "{options}");
        chat.press("alice", "Cancel");
    }
    chat.begin("alice", "bob", "");
    chat.resign("bob");
    chat.gets("bob", "Rematch", "challenges you");
    assert!(!has_switch(&chat));
}

#[test]
fn the_spare_one_of_two_mutual_challenges_blames_nobody() {
    let mut chat = Chat::new();
    chat.run("bob", "/collatz chase alice");
    let spare = chat.board;
    chat.begin("alice", "bob", "");
    chat.board = spare;
    chat.sees("@bob has begun a game, so this invitation is no longer needed.");
    chat.replay_in_every_language();
}

#[test]
fn only_each_players_first_board_says_how_to_read_the_replies() {
    for mode in ["choice start:27", "cards start:27"] {
        let mut chat = Chat::new();
        chat.begin("alice", "bob", mode);
        chat.sees("Each line is");
        chat.gets("alice", "3n+1", "Each line is");
        let third = chat.press("bob", "3n+1").message;
        assert!(third.text.contains("to move") && !third.text.contains("Each line"));
    }
}

fn after_a_table_of_three() -> Chat {
    let mut chat = Chat::new();
    chat.run("alice", "/clap play");
    for (who, label) in [("bob", "Join"), ("carol", "Join"), ("alice", "Start")] {
        chat.press(who, label);
    }
    chat.press(&chat.turn(), "Clap");
    chat.press(&chat.turn(), "Clap");
    chat.sees("last one left");
    chat
}

#[test]
fn a_tables_rematch_pings_its_players_once() {
    let mut chat = after_a_table_of_three();
    let result = chat.shown().clone();
    chat.jump(Duration::from_mins(10));
    let table = chat.gets("bob", "Rematch", "join for a rematch").message;
    let pinged = HashSet::from_iter(table.pings.clone());
    assert_eq!(pinged, HashSet::from([chat.id("alice"), chat.id("carol")]));
    assert!(
        pinged
            .iter()
            .all(|user| table.text.contains(&user.to_string()))
    );

    let said_before = chat.said.len();
    chat.press("bob", "Leave");
    chat.press_on("bob", &result, "Rematch");
    chat.press_on("alice", &result, "Rematch");
    chat.sees("\n@carol, join for a rematch");
    assert!(
        chat.said[said_before..]
            .iter()
            .all(|said| said.pings.is_empty())
    );
    chat.replay_in_every_language();
}

#[test]
fn a_late_rematch_or_a_spectators_pings_nobody() {
    for (who, seconds) in [("bob", 601), ("dave", 0)] {
        let mut chat = after_a_table_of_three();
        chat.jump(Duration::from_secs(seconds));
        assert_eq!(chat.gets(who, "Rematch", "Seated").message.pings, []);
    }
}

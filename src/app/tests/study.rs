//! `Try again` and `Moves`, after a game of choice or cards.

use super::*;

/// Alice had a win from 15, and played to 11, from which Bob made 1.
fn after_a_missed_win() -> Chat {
    let mut chat = Chat::new();
    chat.begin("alice", "bob", "choice start:15");
    chat.press("alice", "3n−1");
    chat.press("bob", "3n−1");
    chat
}

/// Plays games of cards, always pressing the first button, until `is_wanted` accepts one.
fn after_a_game_of_cards(is_wanted: impl Fn(&mut Chat) -> bool) -> Chat {
    let mut chat = Chat::new();
    for _ in 0..100 {
        chat.begin("alice", "bob", "cards start:27");
        for _ in 0..40 {
            if chat.labels()[0] != "Rematch" {
                chat.press(&chat.turn(), chat.labels()[0].split(" → ").next().unwrap());
            }
        }
        assert_eq!(chat.labels()[0], "Rematch", "the game has no end");
        let result = chat.board;
        if is_wanted(&mut chat) {
            chat.board = result;
            return chat;
        }
    }
    panic!("there was no such game");
}

#[test]
fn a_missed_win_is_played_out_privately_by_anyone_and_changes_nothing() {
    let mut chat = after_a_missed_win();
    assert_eq!(chat.labels(), ["Rematch", "Try again", "Moves"]);
    let result = chat.board;
    let stored = chat.app.store.texts("SELECT state FROM matches");

    let opened = chat.gets(
        "carol",
        "Try again",
        "**Force a win in 4 moves.**\n# 15\n🔵 @carol · 🟧 Hailstone",
    );
    assert!(opened.message.private && opened.placement == Placement::New);
    let missed = chat.gets(
        "carol",
        "3n−1",
        "loses: I can now win in 1 move.\n🔵 3×15−1 = 44 → 11\n🟧 3×11−1 = 32 → 1",
    );
    assert_eq!(missed.placement, Placement::Update);
    chat.gets("carol", "Undo", "in 4 moves");
    chat.gets(
        "carol",
        "3n+1",
        "✅ `3n+1 → 23` keeps the win: **3 moves to go.**",
    );
    chat.gets(
        "carol",
        "Show me",
        "✅ `3n+1 → 13` keeps the win: **2 moves to go.**",
    );
    chat.gets("carol", "3n−1", "1: 🏆 you win");
    chat.gets("carol", "3n+1", "That is how the win is forced");
    chat.sees("🔵 3×5+1 = 16 → 1");
    assert_eq!(chat.labels(), ["Undo"]);

    chat.app.save_backlog().unwrap();
    assert_eq!(chat.app.store.texts("SELECT state FROM matches"), stored);
    chat.board = result;
    chat.gets("alice", "Rematch", "challenges you");
    chat.replay_in_every_language();
}

#[test]
fn a_losing_move_is_tried_until_one_holds() {
    let mut chat = after_a_game_of_cards(|chat| chat.shown().text.contains("lost a drawn"));
    let result = chat.shown().text.clone();
    let played = result.split('`').nth(1).unwrap();
    let card = played.split(' ').next().unwrap();

    chat.gets("carol", "Try again", "Find a move that holds the draw");
    chat.gets("carol", card, &format!("`{played}` loses"));
    chat.gets("carol", "Show me", "is a move that holds the draw");
    chat.gets("carol", "Undo", "Find a move that holds the draw");
    chat.replay_in_every_language();
}

#[test]
fn each_player_goes_through_their_own_mistakes_and_a_spectator_through_the_losers() {
    let mut chat = after_a_game_of_cards(|chat| {
        let result = chat.shown().clone();
        let mut opens = |who, expected| {
            let reply = chat.press_on(who, &result, "Try again").message;
            chat.text(&reply).contains(expected)
        };
        result.text.contains("reaching 1") && opens("alice", "of 2: ") && opens("bob", "by @bob")
    });
    let result = chat.shown().clone();
    let has_alice_won = chat.text(&result).contains("@alice wins");
    let loser = if has_alice_won { "bob" } else { "alice" };
    chat.gets("carol", "Try again", &format!("by @{loser}"));

    chat.press_on("alice", &result, "Try again");
    chat.sees("Mistake 1 of 2");
    chat.sees("by @alice");
    let next = chat.gets("alice", "Next mistake", "Mistake 2 of 2");
    assert_eq!(next.placement, Placement::Update);
    chat.gets("alice", "Show me", "Mistake 2 of 2");
    assert_eq!(find_button(chat.shown(), "Next mistake"), None);
    chat.replay_in_every_language();
}

#[test]
fn a_button_of_a_practice_from_before_there_were_several_mistakes_still_works() {
    let mut chat = after_a_missed_win();
    chat.press("alice", "Try again");
    let id = find_button(chat.shown(), "3n+1").unwrap();
    chat.press_in("alice", chat.board, id.strip_suffix(":0").unwrap().into());
    chat.sees("3 moves to go");
}

#[test]
fn a_win_that_was_resigned_in_the_opponents_turn_opens_after_the_best_defence() {
    let mut chat = Chat::new();
    chat.begin("alice", "bob", "choice start:15");
    chat.press("alice", "3n+1");
    chat.resign("alice");
    chat.gets(
        "alice",
        "Try again",
        "**Force a win in 3 moves.**\n🟧 3×23−1 = 68 → 17",
    );
    chat.sees("Mistake 1 of 1: the win that @alice left unplayed");
}

#[test]
fn a_practice_survives_a_restart() {
    let mut chat = after_a_missed_win();
    chat.press("alice", "Try again");
    chat.press("alice", "3n+1");
    let store = std::sync::Arc::into_inner(chat.app.store).unwrap();
    chat.app = App::start(store, Rng::with_seed(2), chat.now).unwrap();
    chat.gets("alice", "3n+1", "2 moves to go");
}

#[test]
fn in_choice_each_press_is_refused_during_a_ranked_game() {
    let mut chat = after_a_missed_win();
    let result = chat.board;
    chat.press("alice", "Try again");
    let practice = chat.board;
    chat.begin("alice", "carol", "choice");

    chat.board = practice;
    chat.is_refused("alice", "Show me", "ranked Choice Chase");
    chat.board = result;
    chat.is_refused("alice", "Try again", "ranked Choice Chase");
    chat.is_refused("alice", "Moves", "ranked Choice Chase");
    chat.gets("bob", "Try again", "Force a win");
}

#[test]
fn a_forged_id_is_refused() {
    let mut chat = after_a_missed_win();
    chat.press("alice", "Try again");
    let start = find_button(chat.shown(), "3n−1").unwrap();
    let start = start.strip_suffix("0:0").unwrap();
    for presses in ["9", ":1", "::", "00", "é", "٣", &"s".repeat(60)] {
        let reply = chat.press_in("alice", chat.board, format!("{start}{presses}"));
        assert!(
            reply.message.private && reply.placement == Placement::New,
            "{presses}"
        );
    }
}

#[test]
fn moves_lists_the_game_with_its_mistakes_and_the_better_moves() {
    let mut chat = after_a_missed_win();
    let list = chat.press("carol", "Moves").message;
    assert_eq!(
        chat.text(&list),
        "private\n🔵 @alice · 🟧 @bob · **Start:** 15\n-# ❌ a losing move · ❓ turns a win into a draw\n\
         ✅ **Better moves**\n`01` 🔵 3n+1 → 23\n\n**The game**\n`01` 3n−1 → 11 ❌\u{2003}`02` 3n−1 → 1"
    );
    chat.replay_in_every_language();
}

#[test]
fn the_moves_of_a_long_game_come_as_a_file() {
    let mut chat = Chat::new();
    chat.begin("alice", "bob", "choice start:27");
    for _ in 0..50 {
        chat.make_two_safe_moves();
    }
    let file = chat
        .gets("bob", "Moves", "file: moves.txt")
        .message
        .file
        .unwrap();
    let text = str::from_utf8(file.bytes()).unwrap();
    assert_contains(text, "\u{2003}100 3n");
    assert!(!text.contains(['*', '`']));
}

#[test]
fn a_slower_win_is_still_a_win_and_is_called_slower() {
    let mut chat = Chat::new();
    let slower = (3..200).step_by(2).find_map(|start| {
        chat.run(
            "alice",
            &format!("/collatz chase hard choice start:{start}"),
        );
        let result = chat.press("alice", "Resign").message;
        find_button(&result, "Try again")?;
        let board = chat.press("alice", "Try again").message;
        let replies =
            ["3n−1", "3n+1"].map(|card| chat.press_on("alice", &board, card).message.text);
        let both_win = replies.iter().all(|reply| reply.contains("keeps the win"));
        let slower = replies
            .iter()
            .filter(|reply| reply.contains("quicker way"))
            .count();
        (both_win && slower > 0).then_some(slower)
    });
    assert_eq!(slower, Some(1));
}

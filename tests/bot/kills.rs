//! SIGKILL at random moments of busy play. `KILLS=200` makes it the long run.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use serde_json::json;
use tokio::task::JoinSet;

use crate::stand_in::{Discord, Message, User, until};
use crate::stats;

const GAMES: u64 = 12;

/// The pair's newest message with buttons. Each pair has a channel of its own.
fn newest_board(discord: &Discord, first_board: &Message) -> Message {
    let state = discord.state();
    let here = state
        .messages
        .values()
        .filter(|message| message.channel == first_board.channel);
    let boards = here.filter(|message| message.match_id().is_some());
    boards.max_by_key(|board| board.id).unwrap().clone()
}

/// Plays game after game, and notes each result that it sees.
async fn play(
    discord: Discord,
    first_board: Message,
    players: [User; 2],
    ends: Arc<Mutex<HashSet<u64>>>,
) {
    loop {
        let board = newest_board(&discord, &first_board);
        let named = players
            .iter()
            .find(|player| player.id == board.first_named())
            .unwrap();
        let label = if board.has_button("Rematch") {
            ends.lock().insert(board.id);
            "Rematch".into()
        } else if board.has_button("Accept") {
            "Accept".into()
        } else {
            board.right_step()
        };
        let answer = named.press(&board, &label).await;
        // The last press was saved and never shown. The timer is about to show it.
        if answer.kind == 6 || answer.message.is_private {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    }
}

#[tokio::test]
async fn no_shown_move_is_lost_and_no_result_is_counted_twice() {
    let kills = std::env::var("KILLS").map_or(10, |kills| kills.parse().unwrap());
    let mut random = fastrand::Rng::with_seed(9);
    let (discord, mut bot) = Discord::with_bot().await;
    let mut tables = Vec::new();
    for game in 0..GAMES {
        let players = [100 + game, 200 + game].map(|id| {
            let mut user = discord.user(id);
            user.channel = 1000 + game;
            user
        });
        tables.push((
            players[0]
                .chase(&players[1], json!({ "start": "6", "clock": 600 }))
                .await,
            players,
        ));
    }
    let ends = Arc::new(Mutex::new(HashSet::new()));

    for _ in 0..kills {
        let mut play_goes_on = JoinSet::new();
        for (first_board, players) in tables.clone() {
            play_goes_on.spawn(play(discord.clone(), first_board, players, ends.clone()));
        }
        // The kill comes after so many presses, and not after some time, so that games end on a busy machine
        // too.
        let presses = discord.calls("/callback").len() + random.usize(5..60);
        until("the presses", || {
            discord.calls("/callback").len() >= presses
        })
        .await;
        tokio::time::sleep(Duration::from_millis(random.u64(..20))).await;
        bot.kill();
        assert!(play_goes_on.try_join_next().is_none(), "a player failed");
        play_goes_on.shutdown().await;

        for (first_board, _) in &tables {
            let board = newest_board(&discord, first_board);
            let match_id = board.match_id().unwrap();
            let stored = bot.query(&format!(
                "SELECT state ->> 'version' FROM matches WHERE id = {match_id}"
            ));
            assert!(
                stored as u64 >= board.newest_version,
                "version {stored} is stored, but more was shown"
            );
        }
        let finished = bot.query("SELECT count(ended) FROM matches");
        assert_eq!(
            bot.query("SELECT coalesce(sum(wins + losses), 0) FROM tallies"),
            2 * finished
        );
        bot.start().await;
    }

    // From 6 the second player wins and sides swap, so results alternate unless one is off.
    let mut counted = 0;
    for (_, [first, _]) in &tables {
        let text = stats(first).await;
        let figures: Vec<usize> = text
            .lines()
            .last()
            .unwrap()
            .split(' ')
            .filter_map(|word| word.parse().ok())
            .collect();
        let [wins, losses] = figures[..] else {
            continue;
        };
        assert!(losses == wins || losses == wins + 1, "{text}");
        counted += wins + losses;
    }
    // The last result on each board may not have been seen yet.
    let seen = ends.lock().len();
    println!(
        "{kills} kills, {} presses answered, {counted} results",
        discord.calls("/callback").len()
    );
    assert!(
        seen > 0 && (seen..=seen + GAMES as usize).contains(&counted),
        "{seen} seen, {counted} counted"
    );
}

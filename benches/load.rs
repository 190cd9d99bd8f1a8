//! Puts the real binary under load, through the tests' stand-in for Discord on loopback.
//! Every phase is bounded in count. It reads memory and processor time from `/proc`.

#[path = "../tests/stand_in/mod.rs"]
mod stand_in;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use serde_json::json;
use stand_in::{Bot, Discord, Message, until};
use tokio::sync::Mutex;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until};

const LIVE_GAMES: u64 = 10_000;
const AT_ONCE: u64 = 64;
/// Starts that last 8 to 20 moves, about as random ones do.
const STARTS: [u64; 8] = [6, 12, 13, 17, 11, 7, 9, 18];

struct Load {
    discord: Discord,
    bot: Bot,
    last_user: AtomicU64,
}

struct Game {
    board: Message,
    players: [u64; 2],
}

type Games = Arc<Vec<Mutex<Game>>>;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let discord = Discord::start().await;
    discord.state().is_forgetful = true;
    let mut bot = Bot::new(&discord);
    bot.settings.insert("RUST_LOG", "warn".into());
    bot.start().await;
    let load = Arc::new(Load {
        discord,
        bot,
        last_user: 1000.into(),
    });
    sleep(Duration::from_secs(2)).await;
    println!("Idle: {:.1} MB", load.bot.megabytes("VmRSS"));

    // Begun at different points, so that games end all through the run.
    let games = load
        .begin_games(
            LIVE_GAMES,
            |game| json!({ "start": (2 + game % 23).to_string() }),
        )
        .await;
    steady_presses(&load, &games).await;
    println!(
        "  peak memory so far: {:.1} MB",
        load.bot.megabytes("VmHWM")
    );

    let moves = flat_out(&load).await;
    let timer = timer_cost(&load).await;
    let before = load.count("matches");
    soak(&load, &games).await;

    // `moves` and `timer` are measured again with ten times as many stored games. The soak's rematches have
    // stored some of those already.
    let missing = (10 * before).saturating_sub(load.count("matches"));
    let more = load
        .begin_games(missing, |_| json!({ "mode": "choice", "start": "5" }))
        .await;
    load.repeat(more.len() as u64 / 2, move |load, index| {
        load.press(more.clone(), 2 * index, Some("3n+1"))
    })
    .await;
    println!(
        "From {before} stored games to {}, with {} players' results:",
        load.count("matches"),
        load.count("tallies")
    );
    let later_moves = flat_out(&load).await;
    let later_timer = timer_cost(&load).await;
    println!(
        "  against /clap check, moves are {:.2} times as slow as before",
        moves / later_moves
    );
    println!("  the timer is {:.2} times as slow", later_timer / timer);
    print!("{}", load.bot.log());
}

/// 1,000 presses a second for 60 s, each timed from when it was due to be sent.
async fn steady_presses(load: &Arc<Load>, games: &Games) {
    let began = Instant::now();
    let mut presses = JoinSet::new();
    for index in 0..60_000 {
        let due = began + Duration::from_millis(index);
        sleep_until(due).await;
        let press = load.clone().press(games.clone(), index, None);
        presses.spawn(async move { (press.await, due.elapsed()) });
    }
    let (charts, mut waits): (Vec<bool>, Vec<Duration>) =
        presses.join_all().await.into_iter().unzip();
    waits.sort();
    let charts = charts.into_iter().filter(|&has_chart| has_chart).count();
    println!(
        "{LIVE_GAMES} games, 1,000 presses a second for 60 s, {charts} of them answered with a chart:"
    );
    println!(
        "  p50 {:.1?}, p99 {:.1?}, slowest {:.1?}",
        waits[30_000], waits[59_400], waits[59_999]
    );
}

/// Returns the rate of moves as a share of that of `/clap check`. They take turns, to share any drift.
async fn flat_out(load: &Arc<Load>) -> f64 {
    // From 27, five rounds of 20 presses a game stay short of the end.
    let long = load.begin_games(500, |_| json!({ "start": "27" })).await;
    let whole = load
        .begin_games(
            500,
            |game| json!({ "start": STARTS[game as usize % 8].to_string() }),
        )
        .await;
    let mut seconds = [0.0; 3];
    for _ in 0..5 {
        seconds[0] += load.repeat(10_000, |load, _| load.clap_check()).await;
        for (games, seconds) in [long.clone(), whole.clone()]
            .into_iter()
            .zip(&mut seconds[1..])
        {
            *seconds += load
                .repeat(10_000, move |load, index| {
                    load.press(games.clone(), index, None)
                })
                .await;
        }
    }
    let [checks, moves, presses] = seconds.map(|seconds| 50_000.0 / seconds);
    println!(
        "Flat out: /clap check {checks:.0} a second; moves {moves:.0} ({:.2} of that)",
        moves / checks
    );
    println!(
        "  whole games, with their charts and rematches: {presses:.0} presses ({:.2})",
        presses / checks
    );
    moves / checks
}

/// The bot's processor time for each clock that runs out, in seconds.
async fn timer_cost(load: &Arc<Load>) -> f64 {
    // Lets the last pings arrive while the stand-in still takes any token.
    sleep(Duration::from_millis(500)).await;
    load.discord.state().is_forgetful = false;
    let games = load.begin_games(4000, |_| json!({ "clock": 10 })).await;
    // The clocks of earlier phases' games may run out meanwhile, and count too.
    let ended = || load.count("matches WHERE ended IS NOT NULL");
    let ended_before = ended();
    let before = load.bot.processor_seconds();
    for game in games.iter() {
        let id = game.lock().await.board.id;
        until("the clock", || {
            load.discord.message(id).has_button("Rematch")
        })
        .await;
    }
    let seconds = load.bot.processor_seconds() - before;
    let clocks = ended() - ended_before;
    let cost = seconds / clocks as f64;
    load.discord.state().is_forgetful = true;
    println!(
        "Timer: {:.0} µs of processor time for each of {clocks} clocks that ran out",
        1e6 * cost
    );
    cost
}

async fn soak(load: &Arc<Load>, games: &Games) {
    print!("MB after each 100,000 of 1,000,000 interactions:");
    for _ in 0..10 {
        let games = games.clone();
        load.repeat(50_000, move |load, index| {
            load.press(games.clone(), index, None)
        })
        .await;
        load.repeat(50_000, |load, _| load.clap_check()).await;
        print!(" {:.1}", load.bot.megabytes("VmRSS"));
    }
    println!(" (peak {:.1})", load.bot.megabytes("VmHWM"));
}

impl Load {
    /// Does the work `count` times, `AT_ONCE` at a time, and returns the seconds that took.
    async fn repeat<Work: Future + Send>(
        self: &Arc<Self>,
        count: u64,
        work: impl Fn(Arc<Self>, u64) -> Work + Clone + Send + 'static,
    ) -> f64 {
        let began = Instant::now();
        let mut workers = JoinSet::new();
        for worker in 0..AT_ONCE {
            let load = self.clone();
            let work = work.clone();
            workers.spawn(async move {
                for index in (worker..count).step_by(AT_ONCE as usize) {
                    work(load.clone(), index).await;
                }
            });
        }
        workers.join_all().await;
        began.elapsed().as_secs_f64()
    }

    fn new_user(&self) -> stand_in::User {
        self.discord
            .user(self.last_user.fetch_add(1, Ordering::Relaxed))
    }

    async fn begin_games(
        self: &Arc<Self>,
        count: u64,
        options: fn(u64) -> serde_json::Value,
    ) -> Games {
        let (sender, games) = std::sync::mpsc::channel();
        self.repeat(count, move |load, index| {
            let sender = sender.clone();
            let mut options = options(index);
            let first = load.new_user();
            let second = load.new_user();
            options
                .as_object_mut()
                .unwrap()
                .entry("clock")
                .or_insert(600.into());
            async move {
                sender
                    .send(Game {
                        board: first.chase(&second, options).await,
                        players: [first.id, second.id],
                    })
                    .unwrap()
            }
        })
        .await;
        Arc::new(games.try_iter().map(Mutex::new).collect())
    }

    /// Presses `label`, or else the right step, Rematch or Accept. Says whether the answer had a chart.
    async fn press(self: Arc<Self>, games: Games, index: u64, label: Option<&str>) -> bool {
        let mut game = games[index as usize % games.len()].lock().await;
        let board = &game.board;
        let (user, label) = match label {
            Some(label) => (game.players[0], label.into()),
            None if board.has_button("Rematch") => (game.players[0], "Rematch".into()),
            None if board.has_button("Accept") => (game.players[1], "Accept".into()),
            None => (board.first_named(), board.right_step()),
        };
        let answer = self.discord.user(user).press(board, &label).await;
        assert!(!answer.message.is_private, "{}", answer.message.text());
        game.board = answer.message;
        game.board.file.take().is_some()
    }

    async fn clap_check(self: Arc<Self>) {
        assert!(
            !self
                .new_user()
                .slash("clap check", json!({ "n": "33" }))
                .await
                .message
                .is_private
        );
    }

    /// From the database itself: `Bot::query` copies it, and a copy taken under load could be torn.
    fn count(&self, rows: &str) -> u64 {
        let database = rusqlite::Connection::open(self.bot.path("hailstone.db")).unwrap();
        database
            .query_row(&format!("SELECT count(*) FROM {rows}"), [], |row| {
                row.get::<_, u32>(0)
            })
            .unwrap()
            .into()
    }
}

//! Times every command and button at its largest input, on the real binary through the tests' stand-in,
//! and times a game's presses beside the heaviest work. It reads memory from `/proc`.

#[path = "../tests/stand_in/mod.rs"]
mod stand_in;

use std::cell::Cell;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use stand_in::{Bot, Callback, Discord, Effect, Interaction, Message, SERVER_ID, User};
use tokio::time::sleep;

const PLAYERS: u64 = 100_000;
const FORGOTTEN_MATCHES: u64 = 5000;
const RUNS: usize = 5;
const GAMES_PER_MODE: usize = 20;

struct Bench {
    discord: Discord,
    bot: Bot,
    last_user: Cell<u64>,
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let discord = Discord::start().await;
    let mut bot = Bot::new(&discord);
    bot.settings.insert("RUST_LOG", "error".into());
    bot.start().await;
    let mut bench = Bench {
        discord,
        bot,
        last_user: 1000.into(),
    };

    bench.flood().await;
    bench.games().await;
    bench.add_players().await;
    bench.commands().await;
    bench.restart().await;
    bench.forget().await;
    bench.reset().await;
    print!("{}", bench.bot.log());
}

/// For a command with a threshold, the largest input on each side of it.
fn largest_inputs() -> Vec<(&'static str, Value)> {
    let sum_of = |term: &str| {
        format!(
            "{}{term}",
            format!("{term}-{term}+").repeat(2990 / (term.len() + 1))
        )
    };
    vec![
        ("collatz check", json!({ "n": "2^3321-1" })),
        ("collatz check", json!({ "n": sum_of("448!") })),
        ("collatz check", json!({ "n": "2^3321927-1" })),
        ("collatz check", json!({ "n": "2^332-1", "full": true })),
        ("collatz check", json!({ "n": "2^7499-1", "full": true })),
        (
            "collatz check",
            json!({ "n": "14727207461063895711, 13041683433700108329, 2^64-1, 2^63-1" }),
        ),
        ("collatz range", json!({ "to": "10^9" })),
        ("collatz range", json!({ "to": "2^64-1", "by": "peak" })),
        (
            "collatz batch",
            json!({ "numbers": "1..180", "details": true }),
        ),
        (
            "collatz batch",
            json!({ "numbers": "2^64-1000..2^64-1", "details": true }),
        ),
        ("collatz batch", json!({ "numbers": "2^64-1000..2^64-1" })),
        ("collatz batch", json!({ "numbers": "2^64-100000..2^64-1" })),
        ("collatz batch", json!({ "numbers": "7 ".repeat(3000) })),
        (
            "clap check",
            json!({ "n": format!("{}449!", "449!-449!+".repeat(9)), "rules": "korean" }),
        ),
        (
            "clap check",
            json!({ "n": sum_of("449!"), "rules": "korean" }),
        ),
        (
            "clap list",
            json!({ "n": "10^19-1", "from": "10^19-2000", "rules": "korean" }),
        ),
        (
            "clap list",
            json!({ "n": "10^19-1", "from": "10^19-100000", "rules": "korean" }),
        ),
        ("fascinating", json!({ "n": sum_of("41!") })),
        ("fascinating", json!({})),
        ("fascinating", json!({ "n": "1..100000" })),
        ("fascinating", json!({ "n": "10^19..10^19+9999999" })),
        ("clap list", json!({ "n": "2^64-1" })),
        ("leaderboard", json!({})),
        ("stats", json!({})),
        ("daily", json!({})),
        ("puzzle", json!({ "moves": 7 })),
        ("games", json!({})),
        ("board", json!({})),
        ("help", json!({})),
        ("clap play", json!({})),
        ("moderate end", json!({ "user": 1_000_000 })),
    ]
}

async fn timed(ask: impl FnOnce() -> Interaction) -> (Duration, Callback) {
    let began = Instant::now();
    let answer = ask().await;
    (began.elapsed(), answer)
}

impl Bench {
    /// Everyone may moderate.
    fn new_user(&self) -> User {
        let mut user = self
            .discord
            .user(self.last_user.replace(self.last_user.get() + 1));
        user.tamper = Some(|payload| payload["member"]["permissions"] = "8".into());
        user
    }

    async fn restart(&mut self) {
        self.bot.kill();
        self.bot.start().await;
    }

    async fn add_players(&mut self) {
        self.bot.kill();
        let ids = format!(
            "WITH RECURSIVE n(i) AS (SELECT 1000000 UNION ALL SELECT i + 1 FROM n LIMIT {PLAYERS})"
        );
        for (table, rest) in [
            ("ratings", "'choice', i, 1000 + i * 7919 % 1000, 80, 0.06"),
            ("bests", "'clap-classic', i, i * 7919 % 299, i % 99999"),
            ("tallies", "i, 'choice', 'people', 1, 2, 3"),
            ("rivalries", "i, i + 1, 1, 2, 3"),
        ] {
            self.bot.execute(&format!(
                "INSERT INTO {table} {ids} SELECT {SERVER_ID}, {rest} FROM n"
            ));
        }
        self.bot.start().await;
    }

    async fn commands(&self) {
        println!("Time outside the queue, the median of {RUNS}, in a server of {PLAYERS} players:");
        self.discord
            .state()
            .uploads
            .insert("endless".into(), Vec::new());
        self.discord.fail("/cdn/", usize::MAX, Effect::Hang);
        for (command, options) in largest_inputs() {
            let label = format!("/{command} {options}");
            self.time_outside_queue(&label, |user| user.slash(command, options.clone()))
                .await;
        }
        let message = self.new_user().slash("help", json!({})).await.message;
        for button in [
            format!("path:{}", "9".repeat(95)),
            format!("info:{}", "9".repeat(95)),
            format!("open:{}", "9".repeat(95)),
            format!("moderate-remove:{SERVER_ID}:1000001"),
        ] {
            self.time_outside_queue(&button, |user| user.press_id(&message, &button))
                .await;
        }
    }

    /// The user has a job already, so whatever the bot would queue is refused at once.
    async fn time_outside_queue(&self, label: &str, ask: impl Fn(&User) -> Interaction) {
        let user = self.new_user();
        user.slash("collatz batch", json!({ "file": "endless" }))
            .await;
        let mut runs = Vec::new();
        for _ in 0..RUNS {
            let (took, answer) = timed(|| ask(&user)).await;
            runs.push((took, answer.message.text().contains("busy with")));
        }
        runs.sort();
        let (took, is_queued) = runs[RUNS / 2];
        println!(
            "{took:>9.1?} {:6} {label:.80}",
            if is_queued { "queued" } else { "" }
        );
    }

    async fn games(&self) {
        println!(
            "The slowest deal, move or end card of a game, over {GAMES_PER_MODE} games against the hard bot:"
        );
        for (mode, start) in [
            ("classic", "670617279"),
            ("choice", "9999"),
            ("cards", "99"),
        ] {
            let mut slowest = Vec::new();
            for game in 0..GAMES_PER_MODE {
                let options = json!({ "mode": mode, "start": start, "difficulty": "hard" });
                slowest.push(
                    self.play(options, fastrand::Rng::with_seed(game as u64))
                        .await,
                );
            }
            slowest.sort();
            let median = slowest[GAMES_PER_MODE / 2];
            println!(
                "{median:>9.1?} {mode} from {start}, and at most {:.1?}",
                slowest[GAMES_PER_MODE - 1]
            );
        }
    }

    /// Returns the time of the slowest answer.
    async fn play(&self, options: Value, mut random: fastrand::Rng) -> Duration {
        let user = self.new_user();
        let is_classic = options["mode"] == "classic";
        let (
            mut slowest,
            Callback {
                message: mut board, ..
            },
        ) = timed(|| user.slash("collatz chase", options)).await;
        while board.has_button("Resign") {
            let buttons = board.buttons();
            let button = if is_classic {
                board.button(&board.right_step())
            } else {
                buttons[random.usize(..buttons.len() - 1)].1
            };
            let (took, answer) = timed(|| user.press_id(&board, button)).await;
            slowest = slowest.max(took);
            board = answer.message;
        }
        slowest
    }

    /// Keeps a game moving for as long as `work` lasts, and reports on both.
    async fn beside_a_game(&self, label: &str, work: impl Future<Output = ()>) {
        let began = Instant::now();
        let is_done = Cell::new(false);
        let working = async {
            work.await;
            is_done.set(true);
            began.elapsed()
        };
        let playing = async {
            let mut slowest = Duration::ZERO;
            while !is_done.get() {
                let user = self.new_user();
                let options = json!({ "start": "27", "difficulty": "hard" });
                let (took, opened) = timed(|| user.slash("collatz chase", options)).await;
                let (pressing, _) =
                    timed(|| user.press(&opened.message, &opened.message.right_step())).await;
                slowest = slowest.max(took).max(pressing);
                sleep(Duration::from_millis(5)).await;
            }
            slowest
        };
        let (took, slowest) = tokio::join!(working, playing);
        println!("{label}: {took:.2?}; the slowest answer in a game meanwhile: {slowest:.1?}");
    }

    async fn flood(&self) {
        let users = [(); 6].map(|()| self.new_user());
        let list = json!({ "n": "2^64-2", "from": "2^64-99999", "rules": "korean" });
        self.beside_a_game("Six users send 40 long lists each", async {
            let asked = Vec::from_iter(
                (0..240).map(|index| users[index % 6].slash("clap list", list.clone())),
            );
            let mut listed = 0;
            for interaction in asked {
                let answer = interaction.await.message;
                if !answer.text().contains("busy with") {
                    self.discord.shows(answer.id, "claps").await;
                    listed += 1;
                }
            }
            println!(
                "{listed} lists sent, {} told to wait, {:.0} MB at most",
                240 - listed,
                self.bot.megabytes("VmHWM")
            );
        })
        .await;
    }

    async fn forget(&mut self) {
        let user = self.new_user();
        let rival = self.new_user();
        let challenge = user
            .slash("collatz chase", json!({ "opponent": rival.id }))
            .await
            .message;
        rival.press(&challenge, "Decline").await;
        // Lets the receipt be saved.
        sleep(Duration::from_secs(1)).await;
        self.bot.kill();
        let ids = format!(
            "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT {FORGOTTEN_MATCHES})"
        );
        let declined = format!(
            "(SELECT match_id FROM seats WHERE user = {} ORDER BY 1 DESC)",
            user.id
        );
        self.bot.execute(&format!(
            "INSERT INTO matches {ids} SELECT i, server, opened, due, ended, json_set(state, '$.id', i), call_due
                 FROM n, matches WHERE id = {declined};
             INSERT INTO seats {ids} SELECT i, user, channel, role FROM n, seats WHERE match_id = {declined}"
        ));
        self.bot.start().await;
        let question = user.slash("forget", json!({})).await.message;
        let label = format!("/forget with {FORGOTTEN_MATCHES} matches");
        self.beside_a_game(
            &label,
            self.confirm(&user, &question, "Delete my data", "Done"),
        )
        .await;
    }

    async fn reset(&self) {
        let user = self.new_user();
        let question = user.slash("moderate reset", json!({})).await.message;
        let label = format!("/moderate reset of {PLAYERS} players");
        self.beside_a_game(
            &label,
            self.confirm(&user, &question, "Clear the standings", "are cleared"),
        )
        .await;
    }

    async fn confirm(&self, user: &User, question: &Message, button: &str, outcome: &str) {
        user.press(question, button).await;
        self.discord.shows(question.id, outcome).await;
    }
}

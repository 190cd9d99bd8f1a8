use super::delivery::running_game;
use super::*;

impl Chat {
    /// Waits until the game ends on time, lost or void. Returns the seconds that took, and the number of
    /// edits before the last.
    fn run_out(&mut self) -> (usize, usize) {
        let mut edits = 0;
        let seconds = (1..1000).find(|_| {
            edits += self.wait(1).len();
            find_button(self.shown(), "Resign").is_none()
        });
        (seconds.unwrap(), edits - 1)
    }

    /// Notes that the bot is healthy now, as a front end does every few seconds.
    pub fn save_status(&self) {
        let status = crate::store::Status {
            written: self.now,
            is_api_up: true,
            ..Default::default()
        };
        self.app.save_status(status).unwrap();
    }

    pub fn restart_after(self, downtime: Duration) -> Self {
        self.app.finish().unwrap();
        let now = self.now + downtime;
        Self {
            app: App::start(
                std::sync::Arc::into_inner(self.app.store).unwrap(),
                Rng::with_seed(2),
                now,
            )
            .unwrap(),
            now,
            ..self
        }
    }
}

#[test]
fn after_an_outage_a_live_turn_starts_afresh_with_one_edit() {
    for (used, outage) in [(20, 30), (20, 18_000), (59, 4)] {
        let mut chat = running_game();
        chat.wait(used);
        assert_eq!(chat.outage(outage, None).len(), 1);
        assert_eq!(chat.run_out(), (60, 0), "{outage} s after {used} s");
    }
}

#[test]
fn a_slow_turn_gets_the_downtime_added_once_however_often_it_is_reported() {
    let mut chat = Chat::new();
    chat.begin("alice", "bob", "hour classic start:27");
    let deadline = chat.now + Duration::from_mins(60 + 15);
    chat.jump(Duration::from_mins(20));
    let outage = Outage {
        shard: None,
        began: chat.now,
    };
    chat.app.report(
        Event::OutageEnded(outage),
        chat.now + Duration::from_mins(14),
    );
    chat.outage(15 * 60, None);
    chat.sees(&deadline.countdown());
}

#[test]
fn an_outage_of_one_shard_touches_its_servers_and_places_outside_servers() {
    let on_shard = |index: u64| PlaceKind::Server(ServerId((3 + index) << 22));
    for (kind, left) in [
        (on_shard(2), 60),
        (on_shard(0), 30),
        (PlaceKind::Visiting, 60),
    ] {
        let mut chat = Chat::new();
        chat.place.kind = kind;
        chat.begin("alice", "bob", "start:27");
        chat.press("alice", "82");
        let shard = Shard { index: 2, count: 3 };
        let scopes = [Scope::Shard(shard), Scope::OutsideServers, Scope::All];
        let has_deadline =
            scopes.map(|scope| chat.app.next_deadline(scope, chat.now).unwrap().is_some());
        assert_eq!(
            has_deadline,
            [kind == on_shard(2), kind == PlaceKind::Visiting, true]
        );
        chat.outage(30, Some(shard));
        assert_eq!(chat.run_out().0, left);
    }
}

#[test]
fn a_clock_runs_out_only_once_every_earlier_press_has_been_handled() {
    let mut chat = running_game();
    let cutoff = chat.now + Duration::from_secs(59);
    chat.now = chat.now + Duration::from_secs(62);
    assert!(!chat.app.expire(Scope::All, cutoff, chat.now).unwrap());
    chat.gets("bob", "41", "@alice to move");
}

#[test]
fn after_a_restart_the_whole_clock_runs_from_when_the_board_is_shown() {
    let mut chat = running_game();
    chat.wait(50);
    let mut chat = chat.restart_after(Duration::from_secs(5));
    chat.now = chat.now + Duration::from_secs(500);
    assert!(!chat.app.expire(Scope::All, chat.now, chat.now).unwrap());
    assert_eq!(chat.jump(Duration::ZERO).len(), 1);
    chat.sees(&(chat.now + Duration::from_secs(60)).countdown());
    assert_eq!(chat.run_out(), (60, 0));
}

#[test]
fn neither_an_outage_nor_a_restart_shortens_a_recorded_time() {
    let mut chat = Chat::new();
    chat.run("alice", "/clap play");
    chat.press("alice", "Start");
    chat.wait(8);
    chat.outage(12, None);
    chat.press("alice", "Say it");
    chat.wait(5);
    let mut chat = chat.restart_after(Duration::from_secs(1));
    chat.wait(1);
    chat.press("alice", "Say it");
    chat.gets("alice", "Resign", "counted to **2** in 27.0 s");
}

#[test]
fn a_step_of_the_hosts_clock_costs_no_player_time() {
    for step in [
        |time| time + Duration::from_hours(9),
        |time| time - Duration::from_hours(9),
    ] {
        let mut chat = running_game();
        chat.wait(20);
        chat.outage(2, None);
        let old = chat.now;
        chat.now = step(old);
        chat.app.follow_clock(old, chat.now).unwrap();
        assert_eq!(chat.run_out(), (61, 1));
    }
}

#[test]
fn leaving_a_table_out_of_turn_leaves_the_due_player_their_clock_and_their_buttons() {
    for way in [["Resign", "Resign"], ["/forget", "Delete my data"]] {
        let mut chat = Chat::new();
        chat.run("alice", "/clap play relaxed");
        for who in ["bob", "carol", "dave"] {
            chat.press(who, "Join");
        }
        let first_board = chat.press("alice", "Start").message;
        let board = chat.board;
        let deadline = (chat.now + Duration::from_secs(60)).countdown();
        chat.wait(30);
        for action in way {
            chat.act("carol", action);
            chat.wait(1);
        }
        chat.board = board;
        chat.sees("resigned");
        chat.sees(&deadline);

        chat.press_on("alice", &first_board, "Say it");
        chat.sees("@bob, **your call**");
        chat.is_too_late("bob", &first_board, "Say it", "moved on");
        chat.wait(40);
        chat.resign("dave");
        chat.wait(21);
        chat.sees("@bob is out at 2: too late");
    }
}

#[test]
fn a_board_says_its_allowance_in_words() {
    for (script, expected) in [
        ("/clap play", "open for 5 min"),
        ("/clap play; Start", "15 s a call"),
        ("/collatz chase hard clock:60", "60 s a move"),
        ("/collatz chase hard clock:90", "90 s a move"),
        ("/collatz chase hard", "10 min a move"),
        ("/collatz chase hard hour", "1 hour a move"),
        ("/collatz chase hard day", "1 day a move"),
    ] {
        let mut chat = Chat::new();
        for action in script.split("; ") {
            chat.act("alice", action);
        }
        chat.sees(expected);
        chat.replay_in_every_language();
    }
}

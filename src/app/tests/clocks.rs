use super::delivery::running_game;
use super::*;

impl Club {
    /// The seconds until a game ends on time, and the edits before that.
    fn run_out(&mut self) -> (usize, usize) {
        let mut edits = 0;
        let seconds = (1..1000).find(|_| {
            edits += self.wait(1).len();
            self.shown().text.contains("ran out of time")
        });
        (seconds.unwrap(), edits - 1)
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
fn an_outage_gives_back_the_time_that_it_took_and_at_least_ten_seconds() {
    // The seconds used of 60, the outage, and then the seconds left and the edits that it takes to show them.
    for (used, outage, expected) in [
        (20, 30, (40, 1)),
        (20, 18_000, (40, 1)),
        (58, 30, (10, 1)),
        (50, 4, (10, 1)),
        (59, 2, (10, 1)),
    ] {
        let mut club = running_game();
        club.wait(used);
        let at_once = club.outage(outage, None).len();
        let (left, edits) = club.run_out();
        assert_eq!(
            (left, at_once + edits),
            expected,
            "{outage} s after {used} s"
        );
    }
}

#[test]
fn outages_that_overlap_count_once_and_those_outside_the_turn_not_at_all() {
    let mut club = running_game();
    club.outage(20, None);
    club.press("bob", "41");
    let began = club.now;
    club.outage(20, None);
    club.app.note_outage(Outage {
        shard: None,
        began,
        ended: club.now,
    });
    assert_eq!(club.run_out().0, 60);

    let mut club = running_game();
    club.now = club.now + Duration::from_secs(61);
    club.outage(20, None);
    club.sees("ran out of time");
}

#[test]
fn an_outage_of_one_shard_touches_its_servers_and_places_outside_servers() {
    let on_shard = |index: u64| PlaceKind::Server(ServerId((3 + index) << 22));
    for (kind, left) in [
        (on_shard(2), 60),
        (on_shard(0), 30),
        (PlaceKind::Visiting, 60),
    ] {
        let mut club = Club::new();
        club.place.kind = kind;
        club.begin("alice", "bob", "start:27");
        club.press("alice", "82");
        let shard = Shard { index: 2, count: 3 };
        let scopes = [Scope::Shard(shard), Scope::OutsideServers, Scope::All];
        let has_deadline =
            scopes.map(|scope| club.app.next_deadline(scope, club.now).unwrap().is_some());
        assert_eq!(
            has_deadline,
            [kind == on_shard(2), kind == PlaceKind::Visiting, true]
        );
        club.outage(30, Some(shard));
        assert_eq!(club.run_out().0, left);
    }
}

#[test]
fn a_clock_runs_out_only_once_every_earlier_press_has_been_handled() {
    let mut club = running_game();
    let cutoff = club.now + Duration::from_secs(59);
    club.now = club.now + Duration::from_secs(62);
    assert!(
        club.app
            .expire(Scope::All, cutoff, club.now)
            .unwrap()
            .is_none()
    );
    club.gets("bob", "41", "@alice to move");
}

#[test]
fn after_a_restart_the_whole_clock_runs_from_when_the_board_is_shown() {
    let mut club = running_game();
    club.wait(50);
    let mut club = club.restart_after(Duration::from_secs(5));
    club.now = club.now + Duration::from_secs(500);
    assert!(
        club.app
            .expire(Scope::All, club.now, club.now)
            .unwrap()
            .is_none()
    );
    assert_eq!(club.jump(Duration::ZERO).len(), 1);
    club.sees(&(club.now + Duration::from_secs(60)).countdown());
    assert_eq!(club.run_out(), (60, 0));
}

#[test]
fn neither_an_outage_nor_a_restart_shortens_a_recorded_time() {
    let mut club = Club::new();
    club.run("alice", "/clap play");
    club.press("alice", "Start");
    club.wait(8);
    club.outage(12, None);
    club.press("alice", "Say it");
    club.wait(5);
    let mut club = club.restart_after(Duration::from_secs(1));
    club.wait(1);
    club.press("alice", "Say it");
    club.gets("alice", "Resign", "counted to **2** in 27.0 s");
}

#[test]
fn a_step_of_the_hosts_clock_changes_no_players_clock() {
    for step in [
        |time| time + Duration::from_hours(9),
        |time| time - Duration::from_hours(9),
    ] {
        let mut club = running_game();
        club.wait(20);
        club.outage(2, None);
        let old = club.now;
        club.now = step(old);
        club.app.rebase(old, club.now).unwrap();
        assert_eq!(club.run_out(), (40, 2));
    }
}

#[test]
fn leaving_a_table_out_of_turn_leaves_the_due_player_their_clock_and_their_buttons() {
    for way in [["Resign", "Resign"], ["/forget", "Delete my data"]] {
        let mut club = Club::new();
        club.run("alice", "/clap play relaxed");
        for who in ["bob", "carol", "dave"] {
            club.press(who, "Join");
        }
        let first_board = club.press("alice", "Start").message;
        let board = club.board;
        let deadline = (club.now + Duration::from_secs(60)).countdown();
        club.wait(30);
        for action in way {
            club.act("carol", action);
            club.wait(1);
        }
        club.board = board;
        club.sees("resigned");
        club.sees(&deadline);

        club.press_on("alice", &first_board, "Say it");
        club.sees("@bob, **your call**");
        club.is_too_late("bob", &first_board, "Say it", "moved on");
        club.wait(40);
        club.resign("dave");
        club.wait(21);
        club.sees("@bob is out at 2: too late");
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
        let mut club = Club::new();
        for action in script.split("; ") {
            club.act("alice", action);
        }
        club.sees(expected);
        club.replay_in_every_language();
    }
}

use super::*;

/// Bob is to move from 82, with 60 seconds.
pub fn running_game() -> Club {
    let mut club = Club::new();
    club.begin("alice", "bob", "start:27");
    club.press("alice", "82");
    club
}

#[test]
fn a_board_that_arrives_late_starts_the_clock_when_it_does() {
    let mut club = running_game();
    club.fault = Some(|| Receipt::Failed);
    club.press("bob", "41");
    club.wait(100);
    club.fault = None;
    // The waits between attempts have added up to 127 s by the next.
    assert_eq!(club.wait(27).len(), 1);
    club.sees("@alice to move");
    assert!(club.wait(59).is_empty());
    club.wait(1);
    club.sees("@alice ran out of time");
}

#[test]
fn a_slow_delivery_is_not_taken_off_the_players_clock() {
    let mut club = running_game();
    club.fault = Some(|| Receipt::Failed);
    let board = club.press("bob", "41").board.unwrap();
    club.fault = None;
    club.now = club.now + Duration::from_secs(8);
    club.app.note_receipt(
        board,
        Receipt::Shown {
            message_id: Some(club.board),
            token: None,
        },
        club.now,
    );
    club.wait(1);
    club.sees(&(club.now + Duration::from_secs(59)).countdown());
}

#[test]
fn a_game_whose_board_can_never_be_shown_is_void_after_a_few_tries() {
    for (fault, tries) in [
        ((|| Receipt::Failed) as fn() -> Receipt, 8 + 9),
        (|| Receipt::Unreachable, 1),
    ] {
        let mut club = Club::new();
        club.begin("alice", "bob", "mode:choice");
        club.fault = Some(fault);
        club.press("alice", "3n+1");
        assert_eq!(club.wait(3000).len(), tries);
        assert_eq!(
            club.stored(
                "SELECT (SELECT count(*) FROM tallies) + (SELECT count(*) FROM ranked_games)"
            ),
            0
        );

        club.fault = None;
        assert!(
            club.gets("bob", "3n+1", "is void")
                .follow_up
                .unwrap()
                .private
        );
        club.begin("bob", "alice", "");
        club.replay_in_every_language();
    }
}

#[test]
fn a_board_outlives_its_token() {
    for (kind, has_channel) in [
        (PlaceKind::Server(SERVER), true),
        (PlaceKind::Visiting, false),
    ] {
        let mut club = Club::new();
        club.place.kind = kind;
        club.begin("alice", "bob", "start:27 clock:600");
        for n in ["82", "41", "124"] {
            club.wait(590);
            club.press(&club.turn(), n);
        }
        let mut routes = |outage: u64| {
            let address = club.outage(60 * outage, None).pop().unwrap().address;
            (address.token.is_some(), address.message_id.is_some())
        };
        assert_eq!(
            [routes(11), routes(11)],
            [(true, has_channel), (false, has_channel)]
        );
    }
}

#[test]
fn where_it_cannot_be_reposted_a_press_on_an_older_copy_counts_and_the_newest_follows() {
    let mut club = running_game();
    let older = club.board;
    club.run("bob", "/board");
    let newest = std::mem::replace(&mut club.board, older);
    club.place.kind = PlaceKind::VisitingUnseen;
    club.gets("bob", "41", "@alice to move");
    club.wait(1);
    club.board = newest;
    club.sees("@alice to move");
}

#[test]
fn one_damaged_match_does_not_stop_the_others() {
    let mut club = running_game();
    club.stored("UPDATE matches SET state = '{' RETURNING 1");
    club.begin("carol", "dave", "");
    club.wait(60);
    club.sees("void");
    club.begin("alice", "bob", "");
    club.run("alice", "/forget");
    club.gets("alice", "Delete my data", "Done");
    assert_eq!(
        club.stored("SELECT count(*) FROM matches WHERE state = '{'"),
        0
    );
}

#[test]
fn a_match_that_fails_in_the_timer_is_quarantined_and_holds_up_no_other() {
    let mut club = running_game();
    // Alice's win on time overflows her running score.
    club.stored(
        "UPDATE matches SET state = json_set(state, '$.entrants[0].wins', 4294967295) RETURNING 1",
    );
    club.begin("carol", "dave", "start:27");
    club.press("carol", "82");
    assert_eq!(club.wait(60).len(), 1);
    club.sees("@dave ran out of time");
    assert_eq!(
        club.stored("SELECT count(due) + count(edit_due) FROM matches"),
        0
    );
}

#[test]
fn a_press_on_an_old_board_always_brings_the_true_one() {
    let mut club = running_game();
    let old = club.shown().clone();
    club.press("bob", "41");
    club.wait(5);
    for (who, label) in [
        ("bob", "41"),
        ("alice", "41"),
        ("alice", "Resign"),
        ("carol", "41"),
    ] {
        let response = club.press_on(who, &old, label);
        assert!(response.placement == Placement::Update && response.follow_up.unwrap().private);
        club.sees("# 41");
    }
}

#[test]
fn an_edit_that_went_unanswered_is_followed_by_another_in_case_it_lands_late() {
    let mut club = running_game();
    club.fault = Some(|| Receipt::Unanswered);
    club.press("bob", "41");
    club.fault = None;
    assert_eq!(club.wait(2).len(), 1);
    club.press("alice", "124");
    assert_eq!(club.wait(20).len(), 1);
}

#[test]
fn neither_pressing_again_nor_a_rate_limit_uses_up_a_boards_attempts() {
    let mut club = running_game();
    club.fault = Some(|| Receipt::Failed);
    for _ in 0..30 {
        club.press("bob", "41");
    }
    club.fault = Some(|| Receipt::Postponed(Duration::from_secs(10)));
    assert_eq!(club.wait(300).len(), 30);
    club.fault = None;
    club.wait(10);
    club.sees("@alice to move");
}

#[test]
fn no_clock_runs_against_a_player_whose_turn_was_shown_only_to_the_other() {
    let mut club = running_game();
    club.fault = Some(|| Receipt::Private);
    let explanation = club.press("bob", "41").if_private.unwrap();
    assert_eq!(
        explanation.to_string(),
        tr!(Language::ENGLISH, "board-unseen")
    );
    club.fault = Some(|| Receipt::Unreachable);
    club.wait(100);
    club.fault = None;
    club.gets("bob", "41", "is void");
}

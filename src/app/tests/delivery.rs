use super::*;

/// Bob is to move from 82, with 60 seconds.
fn running_game() -> Club {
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
    while club.wait(1).is_empty() {}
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
    club.app.note_receipt(board, Receipt::Shown { message_id: Some(club.board), token: None }, club.now);
    club.wait(1);
    club.sees(&(club.now + Duration::from_secs(59)).countdown());
}

#[test]
fn a_game_whose_board_can_never_be_shown_is_void_after_a_few_tries() {
    for (fault, tries) in [((|| Receipt::Failed) as fn() -> Receipt, 8 + 9), (|| Receipt::Unreachable, 1)] {
        let mut club = Club::new();
        club.begin("alice", "bob", "mode:choice");
        club.fault = Some(fault);
        club.press("alice", "3n+1");
        assert_eq!(club.wait(3000).len(), tries);
        assert_eq!(club.stored("SELECT (SELECT count(*) FROM tallies) + (SELECT count(*) FROM ranked_games)"), 0);

        club.fault = None;
        assert!(club.gets("bob", "3n+1", "is void").follow_up.unwrap().private);
        club.begin("bob", "alice", "");
    }
}

#[test]
fn an_outage_starts_every_clock_afresh() {
    let mut club = running_game();
    club.app.note_outage();
    club.jump(Duration::from_hours(5));
    club.sees(&(club.now + Duration::from_secs(60)).countdown());
    assert!(club.wait(59).is_empty());
    club.wait(1);
    club.sees("@bob ran out of time");
}

#[test]
fn a_clock_is_settled_only_once_every_earlier_press_has_been_heard() {
    let mut club = running_game();
    let heard_until = club.now + Duration::from_secs(59);
    club.now = club.now + Duration::from_secs(62);
    assert!(club.app.tick(heard_until, club.now).unwrap().is_empty());
    club.gets("bob", "41", "@alice to move");
}

#[test]
fn a_board_outlives_its_token() {
    for (kind, has_channel) in [(PlaceKind::Server(SERVER), true), (PlaceKind::Visiting, false)] {
        let mut club = Club::new();
        club.place.kind = kind;
        club.begin("alice", "bob", "start:27 clock:600");
        for n in ["82", "41", "124"] {
            club.wait(590);
            club.press(&club.turn(), n);
        }
        let mut routes = |outage| {
            club.app.note_outage();
            let address = club.jump(Duration::from_mins(outage)).pop().unwrap().address;
            (address.token.is_some(), address.message_id.is_some())
        };
        assert_eq!([routes(10), routes(10)], [(true, has_channel), (false, has_channel)]);
    }
}

#[test]
fn a_press_on_an_older_copy_counts_and_the_newest_copy_follows() {
    let mut club = running_game();
    let older = club.board;
    club.run("bob", "/board");
    let newest = std::mem::replace(&mut club.board, older);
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
    assert_eq!(club.stored("SELECT count(*) FROM matches WHERE state = '{'"), 0);
}

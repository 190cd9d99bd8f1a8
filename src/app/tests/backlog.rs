use super::*;

const SHOWN: &str = "SELECT count(*) FROM matches WHERE state ->> '$.screen.message' NOT NULL";

/// With another program's connection to its database.
fn on_disk(folder: &tempfile::TempDir) -> (Club, rusqlite::Connection) {
    let path = folder.path().join("db");
    (
        Club::on(Store::open(&path).unwrap(), 1, Time(1 << 40)),
        rusqlite::Connection::open(&path).unwrap(),
    )
}

#[test]
fn a_receipt_that_cannot_be_saved_takes_no_other_with_it() {
    let folder = tempfile::tempdir().unwrap();
    let (mut club, other_program) = on_disk(&folder);
    club.fault = Some(|| Receipt::Failed);
    let boards = ["alice", "bob", "carol"].map(|who| club.run(who, "/clap play").board.unwrap());
    club.app.save_backlog().unwrap();
    let spoil = format!(
        "CREATE TRIGGER spoil BEFORE UPDATE ON matches WHEN old.id = {} BEGIN SELECT raise(ABORT, 'no'); END",
        boards[1].match_id.0
    );
    other_program.execute_batch(&spoil).unwrap();

    for board in boards {
        club.app.note_receipt(
            board,
            Receipt::Shown {
                message_id: Some(MessageId(7)),
                token: None,
            },
            club.now,
        );
    }
    club.app.save_backlog().unwrap();
    assert_eq!(club.stored(SHOWN), 2);
}

#[test]
fn what_is_noted_while_the_database_is_locked_is_saved_afterwards_in_order() {
    let folder = tempfile::tempdir().unwrap();
    let (mut club, other_program) = on_disk(&folder);
    club.fault = Some(|| Receipt::Failed);
    let board = club.run("alice", "/clap play").board.unwrap();
    other_program.execute_batch("BEGIN IMMEDIATE").unwrap();

    let posted = Receipt::Shown {
        message_id: Some(MessageId(7)),
        token: None,
    };
    assert!(club.app.note_posting(board, posted, club.now).is_err());
    club.note_membership(Membership::Left(SERVER));
    club.note_membership(Membership::Joined(ServerId(2)));
    assert!(club.app.save_backlog().is_err());
    club.note_membership(Membership::Joined(SERVER));
    club.note_membership(Membership::Left(ServerId(2)));

    other_program.execute_batch("COMMIT").unwrap();
    club.app.save_backlog().unwrap();
    assert_eq!(
        club.stored("SELECT state ->> '$.screen.message' FROM matches"),
        7
    );
    assert_eq!(
        club.stored("SELECT sum(id) FROM servers WHERE removed NOT NULL"),
        2
    );
}

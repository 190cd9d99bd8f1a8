use super::*;

const SHOWN: &str = "SELECT count(*) FROM matches WHERE state ->> '$.delivery.board.id' NOT NULL";

/// Opens a table, and returns the end of its first call without reporting it.
fn open_table(chat: &mut Chat, who: &str) -> (Ticket, Outcome) {
    let input = parse::command("clap play", &mut chat.names, chat.language).unwrap();
    let request = chat.request(who, input);
    let Reply::Board(board) = chat.app.handle(&request, chat.now) else {
        panic!("no board")
    };
    let Callback::Ready(call, ticket) = board.callback else {
        panic!("no call")
    };
    (ticket, chat.model.carry_out(&call, chat.now))
}

/// A chat whose database is a file in `folder`, and a second connection to it, as another program would have.
fn on_disk(folder: &tempfile::TempDir) -> (Chat, rusqlite::Connection) {
    let path = folder.path().join("db");
    (
        Chat::on(Store::open(&path).unwrap(), 1, Time(1 << 40)),
        rusqlite::Connection::open(&path).unwrap(),
    )
}

#[test]
fn an_event_that_cannot_be_saved_takes_no_other_with_it() {
    let folder = tempfile::tempdir().unwrap();
    let (mut chat, other_program) = on_disk(&folder);
    let ends = ["alice", "bob", "carol"].map(|who| open_table(&mut chat, who));
    let spoil = format!(
        "CREATE TRIGGER spoil BEFORE UPDATE ON matches WHEN old.id = {} BEGIN SELECT raise(ABORT, 'no'); END",
        ends[1].0.match_id().unwrap().0
    );
    other_program.execute_batch(&spoil).unwrap();

    for (ticket, outcome) in ends {
        chat.app.report(Event::CallEnded(ticket, outcome), chat.now);
    }
    chat.app.save_backlog().unwrap();
    assert_eq!(chat.stored(SHOWN), 2);
}

#[test]
fn what_is_reported_while_the_database_is_locked_is_saved_afterwards_in_order() {
    let folder = tempfile::tempdir().unwrap();
    let (mut chat, other_program) = on_disk(&folder);
    let (ticket, outcome) = open_table(&mut chat, "alice");
    other_program.execute_batch("BEGIN IMMEDIATE").unwrap();
    chat.app.report(Event::CallEnded(ticket, outcome), chat.now);
    chat.report(Membership::Left(SERVER));
    chat.report(Membership::Joined(ServerId(2)));
    assert!(chat.app.save_backlog().is_err());
    chat.report(Membership::Joined(SERVER));
    chat.report(Membership::Left(ServerId(2)));

    other_program.execute_batch("COMMIT").unwrap();
    chat.app.save_backlog().unwrap();
    assert_eq!(chat.stored(SHOWN), 1);
    assert_eq!(
        chat.stored("SELECT sum(id) FROM servers WHERE removed NOT NULL"),
        2
    );
}

#[test]
fn a_database_that_keeps_failing_adds_one_outage_to_the_backlog() {
    let folder = tempfile::tempdir().unwrap();
    let (chat, other_program) = on_disk(&folder);
    other_program.execute_batch("BEGIN IMMEDIATE").unwrap();
    for _ in 0..5 {
        assert!(chat.app.next_deadline(Scope::All, chat.now).is_err());
    }
    assert_eq!(chat.app.backlog.len(), 1);
}

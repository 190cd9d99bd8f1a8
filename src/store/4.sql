-- Whether the file may hold traces of erased rows, and when it was last rewritten to clear them.
-- Earlier formats may hold some.
CREATE TABLE scrubbing (
    is_wanted INTEGER NOT NULL,
    attempted INTEGER NOT NULL
) STRICT;
INSERT INTO scrubbing SELECT EXISTS (SELECT 1 FROM servers) OR EXISTS (SELECT 1 FROM status), 0;

-- When a match next needs a post, an edit or a delete.
ALTER TABLE matches RENAME COLUMN edit_due TO call_due;
DROP INDEX matches_by_edit_due;
CREATE INDEX matches_by_call_due ON matches (call_due, server) WHERE call_due IS NOT NULL;

-- A server's daily post. The row stays while it is off, so that no day gets two.
CREATE TABLE daily_posts (
    server INTEGER PRIMARY KEY,
    channel INTEGER,             -- NULL while it is off
    parent INTEGER,              -- the channel that a thread is in
    hour INTEGER NOT NULL,       -- in UTC
    language TEXT NOT NULL,
    posted INTEGER NOT NULL,     -- the last day for which a post was begun
    unconfirmed INTEGER,         -- when that was, until its outcome is known
    not_before INTEGER NOT NULL,
    opened INTEGER NOT NULL,     -- the last day on which someone there opened the puzzle
    streak INTEGER NOT NULL,     -- the days in a row on which someone there solved it
    streak_day INTEGER NOT NULL, -- up to this day
    due INTEGER                  -- derived: when the timer is to look at it
) STRICT;
CREATE INDEX daily_posts_by_due ON daily_posts (due) WHERE due IS NOT NULL;
CREATE INDEX puzzle_players_by_server ON puzzle_players (server);

-- `format_4.rs` then rewrites each match and each try at a puzzle, and drops the table of outages.

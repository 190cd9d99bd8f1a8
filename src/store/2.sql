-- A match may now be a game with cards. In ranked_games, user 0 is a player who has been forgotten.
-- In seats, roles 5 and 6 are waiting and playing in a slow game.

-- A user's tries at the puzzle of one day, counted from 1970 in UTC.
CREATE TABLE puzzle_days (
    user INTEGER NOT NULL,
    day INTEGER NOT NULL,
    tries TEXT NOT NULL,     -- JSON
    is_failed INTEGER NOT NULL,
    streak INTEGER NOT NULL, -- the days in a row solved up to this one; 0 if it is unsolved
    PRIMARY KEY (user, day)
) STRICT, WITHOUT ROWID;
CREATE INDEX puzzle_days_by_day ON puzzle_days (day);

CREATE TABLE best_streaks (
    user INTEGER PRIMARY KEY,
    days INTEGER NOT NULL
) STRICT;

-- `due` is now the deadline alone. Starting the bot fills this in for the matches of format 1.
ALTER TABLE matches ADD COLUMN edit_due INTEGER; -- when its board is next to be sent
DROP INDEX matches_by_due;
CREATE INDEX matches_by_due ON matches (due, server) WHERE due IS NOT NULL;
CREATE INDEX matches_by_edit_due ON matches (edit_due, server) WHERE edit_due IS NOT NULL;

-- When players could not reach the bot. A clock is given that time back when it would run out.
CREATE TABLE outages (
    began INTEGER NOT NULL,
    ended INTEGER NOT NULL,
    shard INTEGER,  -- NULL if it touched every shard
    shards INTEGER
) STRICT;
CREATE INDEX outages_by_end ON outages (ended);

-- NULL if the bot is in the server, or was until `removed`. Set if the server has only its commands.
ALTER TABLE servers ADD COLUMN last_used INTEGER;

-- The running bot's last word on its health. The time since `written` is downtime.
CREATE TABLE status (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    written INTEGER NOT NULL,
    shards INTEGER NOT NULL,
    shards_connected INTEGER NOT NULL,
    is_api_up INTEGER NOT NULL,
    last_heard INTEGER
) STRICT;

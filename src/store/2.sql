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

-- Each leaderboard is ordered by a whole `score`, so that what looks equal shares a place.
-- The indexes hold the same expressions, so that counting places reads no rows.
CREATE VIEW rating_scores AS SELECT server, game, user, CAST(round(rating) AS INTEGER) AS score FROM ratings;
CREATE VIEW best_scores AS SELECT server, game, user, count * 100000000 - millis / 100 AS score FROM bests;
CREATE INDEX ratings_by_score ON ratings (server, game, CAST(round(rating) AS INTEGER) DESC, user, rating);
CREATE INDEX bests_by_score ON bests (server, game, count * 100000000 - millis / 100 DESC, user, count, millis);

-- The leaderboards of a period. `game` is such as 'month 2026-12' or 'daily 20812'.
CREATE TABLE scores (
    server INTEGER NOT NULL,
    game TEXT NOT NULL,
    user INTEGER NOT NULL,
    score INTEGER NOT NULL,
    expires INTEGER NOT NULL,
    PRIMARY KEY (server, game, user)
) STRICT, WITHOUT ROWID;
CREATE INDEX scores_by_score ON scores (server, game, score DESC, user);
CREATE INDEX scores_by_expiry ON scores (expires);

-- Today's wins that counted for the month. Rival 0 stands for those who have been forgotten.
CREATE TABLE counted_wins (
    server INTEGER NOT NULL,
    user INTEGER NOT NULL,
    rival INTEGER NOT NULL,
    day INTEGER NOT NULL
) STRICT;
CREATE INDEX counted_wins_by_user ON counted_wins (user, server, day);
CREATE INDEX counted_wins_by_rival ON counted_wins (rival);

-- Who has opened the daily puzzle in which server.
CREATE TABLE puzzle_players (
    user INTEGER NOT NULL,
    server INTEGER NOT NULL,
    PRIMARY KEY (user, server)
) STRICT, WITHOUT ROWID;

-- So that /forget reads no table whole.
CREATE INDEX tallies_by_user ON tallies (user);
CREATE INDEX rivalries_by_user ON rivalries (user);
CREATE INDEX rivalries_by_rival ON rivalries (rival);
CREATE INDEX ratings_by_user ON ratings (user);
CREATE INDEX bests_by_user ON bests (user);
CREATE INDEX scores_by_user ON scores (user);
CREATE INDEX ranked_games_by_user ON ranked_games (user);
CREATE INDEX ranked_games_by_rival ON ranked_games (rival);

-- Ids are Discord's, and times are milliseconds since 1970. Server 0 stands for all the places
-- outside a server that has the bot.

CREATE TABLE matches (
    id INTEGER PRIMARY KEY,
    server INTEGER NOT NULL,
    opened INTEGER NOT NULL,
    due INTEGER,        -- when the timer next has something to do for it
    ended INTEGER,
    state TEXT NOT NULL -- the whole match as JSON; the other columns and `seats` derive from it
) STRICT;
CREATE INDEX matches_by_due ON matches (due) WHERE due IS NOT NULL;
CREATE INDEX matches_by_end ON matches (ended) WHERE ended IS NOT NULL;

CREATE TABLE seats (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    user INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    role INTEGER NOT NULL, -- 0 past, 1 did not accept, 2 invited, 3 waiting, 4 playing
    PRIMARY KEY (match_id, user)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_user ON seats (user, role, channel);
CREATE UNIQUE INDEX one_game_a_channel ON seats (user, channel) WHERE role = 4;

CREATE TABLE tallies (
    server INTEGER NOT NULL,
    user INTEGER NOT NULL,
    game TEXT NOT NULL,
    versus TEXT NOT NULL, -- 'people', or the bot's difficulty
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    PRIMARY KEY (server, user, game, versus)
) STRICT, WITHOUT ROWID;

CREATE TABLE rivalries (
    server INTEGER NOT NULL,
    user INTEGER NOT NULL,
    rival INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    PRIMARY KEY (server, user, rival)
) STRICT, WITHOUT ROWID;

CREATE TABLE ratings (
    server INTEGER NOT NULL,
    game TEXT NOT NULL,
    user INTEGER NOT NULL,
    rating REAL NOT NULL,
    deviation REAL NOT NULL,
    volatility REAL NOT NULL,
    PRIMARY KEY (server, game, user)
) STRICT, WITHOUT ROWID;

CREATE TABLE bests (
    server INTEGER NOT NULL,
    game TEXT NOT NULL,
    user INTEGER NOT NULL,
    count INTEGER NOT NULL,
    millis INTEGER NOT NULL,
    PRIMARY KEY (server, game, user)
) STRICT, WITHOUT ROWID;

-- The ranked games of the last day, for the limit on each pair. `user` is the lower id.
CREATE TABLE ranked_games (
    server INTEGER NOT NULL,
    user INTEGER NOT NULL,
    rival INTEGER NOT NULL,
    began INTEGER NOT NULL,
    match_id INTEGER NOT NULL,
    round INTEGER NOT NULL,
    PRIMARY KEY (server, user, rival, match_id, round)
) STRICT, WITHOUT ROWID;

CREATE TABLE servers (
    id INTEGER PRIMARY KEY,
    removed INTEGER -- when the bot was found to be gone from it
) STRICT;

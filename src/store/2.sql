-- A match may now be a game with cards. In ranked_games, user 0 is a player who has been forgotten.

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

-- A clock that waits for its board knows since when. For all that is known, that is since the bot last ran.
UPDATE matches SET state = json_set(
    state,
    '$.clock',
    json_object('AwaitingBoard', json_object('since', coalesce((SELECT written FROM status), opened)))
) WHERE json_valid(state) AND state ->> '$.clock' = 'AwaitingBoard';
-- A paused clock holds the deadline that it had, in place of the time that was left.
UPDATE matches SET state = json_set(state, '$.clock.Paused', json((
    SELECT json_object('since', since, 'deadline', since + secs * 1000 + nanos / 1000000) FROM (
        SELECT coalesce((SELECT written FROM status), opened) AS since,
               state ->> '$.clock.Paused.left.secs' AS secs,
               state ->> '$.clock.Paused.left.nanos' AS nanos
    )
)))
WHERE json_valid(state) AND json_type(state, '$.clock.Paused') = 'object';

UPDATE matches SET state = json_set(state, '$.attendance', 'Assumed')
WHERE json_valid(state) AND json_type(state) = 'object';

-- `terms_version` says whether a challenge has been switched, which none has yet. In a match from before
-- format 4, it may still hold the version at which a rematch began.
UPDATE matches SET state = json_set(state, '$.terms_version', 0)
WHERE json_valid(state) AND json_type(state) = 'object' AND json_type(state, '$.terms.Clap') IS NULL;

-- Who has used /forget in the last 30 days, so that a restore can erase them again.
CREATE TABLE erasures (
    hash BLOB PRIMARY KEY, -- SHA-256 of the salt, followed by the user's id as 8 big-endian bytes
    salt BLOB NOT NULL,
    erased INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- Since when `erasures` has been kept. A backup from before then may hold users whose erasure it lacks.
ALTER TABLE scrubbing ADD COLUMN recording_since INTEGER NOT NULL DEFAULT 0;
UPDATE scrubbing SET recording_since = CAST(unixepoch('subsec') * 1000 AS INTEGER);

-- When every shard was last connected, with the API up.
ALTER TABLE status ADD COLUMN last_healthy INTEGER NOT NULL DEFAULT 0;
UPDATE status SET last_healthy = written;

-- Each player's level at /puzzle.
CREATE TABLE puzzle_levels (
    user INTEGER PRIMARY KEY,
    level TEXT NOT NULL -- JSON
) STRICT;

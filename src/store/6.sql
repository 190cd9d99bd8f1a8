-- A clock that waits for its board knows since when. For all that is known, that is since the bot last ran.
UPDATE matches SET state = json_set(
    state,
    '$.clock',
    json_object('AwaitingBoard', json_object('since', coalesce((SELECT written FROM status), opened)))
) WHERE json_valid(state) AND state ->> '$.clock' = 'AwaitingBoard';
UPDATE matches SET state = json_set(state, '$.clock.Paused.since', coalesce((SELECT written FROM status), opened))
WHERE json_valid(state) AND json_type(state, '$.clock.Paused') = 'object';

UPDATE matches SET state = json_set(state, '$.attendance', 'Assumed')
WHERE json_valid(state) AND json_type(state) = 'object';

-- Who has used /forget in the last 30 days, so that a restore can erase them again.
CREATE TABLE erasures (
    hash BLOB PRIMARY KEY, -- SHA-256 of the salt, followed by the user's id as 8 big-endian bytes
    salt BLOB NOT NULL,
    erased INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- Each match counts its tries at a new message. A damaged match is left as it is.
UPDATE matches SET state = json_set(
    state,
    '$.delivery.tries',
    min(1, (SELECT count(*) FROM json_each(state, '$.delivery.unconfirmed') WHERE value ->> 'via' = 'Channel'))
) WHERE json_valid(state) AND json_type(state, '$.delivery') = 'object';

-- The bot no longer repeats the moves of an earlier try.
UPDATE matches SET state = json_remove(
    state,
    '$.phase.Playing.game.Choice.last_attempt',
    '$.phase.Playing.game.Cards.last_attempt',
    '$.phase.Finished.game.Choice.last_attempt',
    '$.phase.Finished.game.Cards.last_attempt'
) WHERE json_valid(state);

-- How many tries at the latest daily post may each have added a message.
ALTER TABLE daily_posts ADD COLUMN tries INTEGER NOT NULL DEFAULT 0;
UPDATE daily_posts SET tries = 1 WHERE unconfirmed NOT NULL;
-- How many calls for the post have failed in a row. Each doubles the pause before the next.
ALTER TABLE daily_posts ADD COLUMN failures INTEGER NOT NULL DEFAULT 0;
-- Why the latest post failed, as JSON. NULL if it did not.
ALTER TABLE daily_posts ADD COLUMN problem TEXT;

-- The last day whose post is known or taken to have been made. NULL until the server's first.
ALTER TABLE daily_posts ADD COLUMN last_made INTEGER;
UPDATE daily_posts SET last_made = nullif(posted, 0);

-- While the rewrite after an erasure waits for room: how many bytes of free disk it needs.
ALTER TABLE scrubbing ADD COLUMN room_needed INTEGER;

-- Each match counts its tries at a new message. A damaged match is left as it is.
UPDATE matches SET state = json_set(
    state,
    '$.delivery.tries',
    min(1, (SELECT count(*) FROM json_each(state, '$.delivery.unconfirmed') WHERE value ->> 'via' = 'Channel'))
) WHERE json_valid(state) AND json_type(state, '$.delivery') = 'object';

-- How many tries at the latest daily post may each have added a message.
ALTER TABLE daily_posts ADD COLUMN tries INTEGER NOT NULL DEFAULT 0;
UPDATE daily_posts SET tries = 1 WHERE unconfirmed NOT NULL;
-- How many calls for the post have failed in a row. Each doubles the pause before the next.
ALTER TABLE daily_posts ADD COLUMN failures INTEGER NOT NULL DEFAULT 0;
-- Why the latest post failed, as JSON. NULL if it did not.
ALTER TABLE daily_posts ADD COLUMN problem TEXT;

-- While the rewrite after an erasure waits for room: how many bytes of free disk it needs.
ALTER TABLE scrubbing ADD COLUMN room_needed INTEGER;

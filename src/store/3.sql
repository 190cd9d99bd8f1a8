-- A match's clock and its board's delivery each get a named state. Format 2 kept them in `credit`
-- and `screen`; format 1 had no `credit`, `recheck` or `pings`. A damaged match is left as it is.
UPDATE matches SET state = json_remove(
    json_set(
        state,
        '$.clock_state', json(CASE
            WHEN state -> '$.phase.Closed' NOT NULL
                OR json_array_length(state, '$.phase.Finished.want_rematch') = 0
                THEN '"Stopped"'
            WHEN state -> '$.phase.Playing' NOT NULL AND NOT state ->> '$.screen.seen'
                THEN iif(state ->> '$.screen.delivery' = 'GivenUp', '"BoardLost"', '"AwaitingBoard"')
            WHEN state ->> '$.credit.paused' NOT NULL
                THEN json_object(
                    iif(state -> '$.screen.delivery.UnderWay' NOT NULL, 'Resuming', 'Paused'),
                    json_object('left', state -> '$.credit.paused')
                )
            ELSE '"Running"'
        END),
        '$.clock_extra', json(coalesce(state -> '$.credit.extra', '{"secs":0,"nanos":0}')),
        '$.clock_last_set', max(state ->> '$.clock_started', coalesce(state ->> '$.credit.counted_until', 0)),
        '$.delivery', json_object('state', state -> '$.screen.delivery', 'recheck', state ->> '$.screen.recheck'),
        '$.seats_to_ping', json(coalesce(state -> '$.screen.pings', '[]'))
    ),
    '$.credit', '$.screen.seen', '$.screen.delivery', '$.screen.recheck', '$.screen.pings'
)
WHERE json_valid(state);

-- For the games that a deleted channel or the bot's removal makes void.
CREATE INDEX open_matches_by_server ON matches (server) WHERE ended IS NULL;

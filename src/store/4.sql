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

-- `format_4.rs` then rewrites each match and each try at a puzzle, and drops the table of outages.

-- Whether the file may hold traces of erased rows, and when it was last rewritten to clear them.
-- Earlier formats may hold some.
CREATE TABLE scrubbing (
    is_wanted INTEGER NOT NULL,
    attempted INTEGER NOT NULL
) STRICT;
INSERT INTO scrubbing SELECT EXISTS (SELECT 1 FROM servers) OR EXISTS (SELECT 1 FROM status), 0;

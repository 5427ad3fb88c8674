-- 'quick' or 'race'.
ALTER TABLE rounds ADD COLUMN mode TEXT NOT NULL DEFAULT 'quick';
UPDATE rounds SET mode = 'race' WHERE day IS NOT NULL;

-- The two databases share no JSON function, so this counts the `":[[` that follows each word of
-- the key and the name "entries", after dropping those that stand inside a clue.
ALTER TABLE rounds ADD COLUMN word_count INTEGER NOT NULL DEFAULT 0;
UPDATE rounds SET word_count = (
    LENGTH(REPLACE(REPLACE(puzzle, '\":[[', ''), ',":[[', ''))
    - LENGTH(REPLACE(REPLACE(REPLACE(puzzle, '\":[[', ''), ',":[[', ''), '":[[', ''))
) / 4 - 1;

-- With a kind, `description` holds the fault's facts as JSON. Without one it is a sentence.
ALTER TABLE faults ADD COLUMN kind TEXT;

-- 'quick', 'race' or 'solo'.
ALTER TABLE schedules ADD COLUMN mode TEXT NOT NULL DEFAULT 'race';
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

-- `champion_week` is the Monday of the last week whose champion is decided.
ALTER TABLE servers ADD COLUMN standings TEXT NOT NULL DEFAULT 'all';
ALTER TABLE servers ADD COLUMN quick_rounds TEXT NOT NULL DEFAULT 'everyone';
ALTER TABLE servers ADD COLUMN champion INTEGER NOT NULL DEFAULT 0;
ALTER TABLE servers ADD COLUMN champion_role_id BIGINT;
ALTER TABLE servers ADD COLUMN champion_week TEXT NOT NULL DEFAULT '';

-- Whether a miss counts towards the throttle. Only an open round still needs to know.
ALTER TABLE guesses ADD COLUMN throttles INTEGER NOT NULL DEFAULT 0;
UPDATE guesses SET throttles = 1
WHERE verdict = 'miss' AND round_id IN (SELECT id FROM rounds WHERE ended_at IS NULL);

CREATE TABLE seasons (
    guild_id BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    number INTEGER NOT NULL,
    name TEXT NOT NULL,
    started_at DOUBLE PRECISION NOT NULL,
    ended_at DOUBLE PRECISION,
    PRIMARY KEY (guild_id, number)
);
CREATE UNIQUE INDEX one_running_season ON seasons (guild_id) WHERE ended_at IS NULL;

-- The number of the season that was running, or 0.
ALTER TABLE finds ADD COLUMN season INTEGER NOT NULL DEFAULT 0;
ALTER TABLE reveals ADD COLUMN season INTEGER NOT NULL DEFAULT 0;

-- From opening one's own grid to the last find on it, hints included. `day` is that find's.
-- `in_season` is the time that counts towards `season`, and stops growing when that ends. A race
-- keeps only the times of those who finished.
CREATE TABLE times (
    round_id BIGINT NOT NULL REFERENCES rounds ON DELETE CASCADE,
    user_id BIGINT NOT NULL,
    milliseconds BIGINT NOT NULL,
    finished INTEGER NOT NULL,
    day TEXT NOT NULL,
    season INTEGER NOT NULL,
    in_season BIGINT NOT NULL,
    PRIMARY KEY (round_id, user_id)
);

-- Moderators who have seen a list, and so are insiders in the dailies made from it.
CREATE TABLE list_readers (
    guild_id BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    list_key TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    PRIMARY KEY (guild_id, list_key, user_id)
);
INSERT INTO list_readers SELECT guild_id, list_key, author_id FROM lists WHERE author_id IS NOT NULL;

CREATE TABLE insiders (
    round_id BIGINT NOT NULL REFERENCES rounds ON DELETE CASCADE,
    user_id BIGINT NOT NULL,
    PRIMARY KEY (round_id, user_id)
);

CREATE TABLE exclusions (
    guild_id BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    user_id BIGINT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
);

-- While a round is open, a forgotten player's grid, hints and misses stay under an alias.
CREATE TABLE aliases (
    round_id BIGINT NOT NULL REFERENCES rounds ON DELETE CASCADE,
    alias BIGINT NOT NULL,
    PRIMARY KEY (round_id, alias)
);

-- Posts that are owed to a channel, besides boards and recaps. A row goes once it is posted.
CREATE TABLE announcements (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id BIGINT NOT NULL,
    topic TEXT NOT NULL,
    subject TEXT NOT NULL,
    user_id BIGINT,
    made_at DOUBLE PRECISION NOT NULL
);
INSERT INTO counters (name, value) VALUES ('announcement', 0);

-- New periods: 'season:3', 'unranked' for an insider's points, and each period of the calendar
-- after 'daily:', which counts dailies only and each on its own date. `milliseconds` adds up solo
-- times. An excluded player's rows are `hidden`.
ALTER TABLE scores ADD COLUMN milliseconds BIGINT NOT NULL DEFAULT 0;
ALTER TABLE scores ADD COLUMN hidden INTEGER NOT NULL DEFAULT 0;
DROP INDEX scores_by_rank;

-- The two databases share no date function, so these weeks are numbered by arithmetic that gives
-- Python's (date.toordinal() - 1) // 7. Its years, y, begin in March, which is month m = 0.
INSERT INTO scores (guild_id, period, user_id, words, firsts, bonuses)
WITH dailies AS (
    SELECT
        'round:' || id AS round,
        day,
        CAST(SUBSTR(day, 1, 4) AS INTEGER) - (14 - CAST(SUBSTR(day, 6, 2) AS INTEGER)) / 12 AS y,
        (CAST(SUBSTR(day, 6, 2) AS INTEGER) + 9) % 12 AS m,
        CAST(SUBSTR(day, 9, 2) AS INTEGER) AS d
    FROM rounds WHERE day IS NOT NULL
), periods AS (
    SELECT round, 'daily:all' AS period FROM dailies
    UNION ALL SELECT round, 'daily:month:' || SUBSTR(day, 1, 7) FROM dailies
    UNION ALL SELECT round, 'daily:day:' || day FROM dailies
    UNION ALL SELECT round, 'daily:week:'
        || ((365 * y + y / 4 - y / 100 + y / 400 + (153 * m + 2) / 5 + d - 307) / 7) FROM dailies
)
SELECT guild_id, periods.period, user_id, SUM(words), SUM(firsts), SUM(bonuses)
FROM scores JOIN periods ON periods.round = scores.period
GROUP BY guild_id, periods.period, user_id;

CREATE INDEX scores_by_rank
ON scores (guild_id, period, hidden, words, firsts, milliseconds DESC, user_id);

-- A locale such as 'pt_BR'. NULL follows Discord's until the server's first round settles it.
ALTER TABLE servers ADD COLUMN language TEXT;
UPDATE servers SET language = 'en';

-- Members cannot start a quick round on such a list.
ALTER TABLE lists ADD COLUMN for_dailies INTEGER NOT NULL DEFAULT 0;

ALTER TABLE servers ADD COLUMN pin INTEGER NOT NULL DEFAULT 0;
ALTER TABLE servers ADD COLUMN alerts_channel_id BIGINT;

-- The boards that we pinned. A row comes before the request, so a crash leaves no pin behind.
CREATE TABLE pins (
    guild_id BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id BIGINT NOT NULL,
    message_id BIGINT NOT NULL,
    confirmed INTEGER NOT NULL,
    PRIMARY KEY (guild_id, channel_id, message_id)
);

-- What moderators have been alerted to. A matter ends when a call for one of its purposes works.
CREATE TABLE alerts (
    guild_id BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id BIGINT NOT NULL,
    matter TEXT NOT NULL,
    purpose TEXT NOT NULL,
    PRIMARY KEY (guild_id, channel_id, matter, purpose)
);

-- Links to the play page. `digest` is the SHA-256 of a link's secret, and `number` counts a
-- player's links to one round.
CREATE TABLE links (
    digest TEXT PRIMARY KEY,
    round_id BIGINT NOT NULL REFERENCES rounds ON DELETE CASCADE,
    user_id BIGINT NOT NULL,
    number INTEGER NOT NULL,
    name TEXT NOT NULL,
    locale TEXT NOT NULL,
    UNIQUE (round_id, user_id, number)
);

-- A void daily that a moderator has replaced holds its own id here, which frees its day.
ALTER TABLE rounds ADD COLUMN replaced BIGINT NOT NULL DEFAULT 0;
DROP INDEX one_daily_a_day;
CREATE UNIQUE INDEX one_daily_a_day ON rounds (channel_id, day, replaced);

-- 0 until the answer that holds the hint is known to have reached the player.
ALTER TABLE hints ADD COLUMN shown INTEGER NOT NULL DEFAULT 1;

-- A puzzle that was made ahead of its day, for a preview. `made_from` is a digest of its list and
-- settings. `afresh` is 1 if the list was used up, so that it begins the list again.
CREATE TABLE previews (
    guild_id BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id BIGINT NOT NULL,
    day TEXT NOT NULL,
    list_key TEXT NOT NULL,
    made_from TEXT NOT NULL,
    afresh INTEGER NOT NULL,
    puzzle TEXT NOT NULL,
    bonus TEXT NOT NULL,
    secret TEXT NOT NULL,
    PRIMARY KEY (channel_id, day)
);
CREATE INDEX previews_by_server ON previews (guild_id);

-- Words that a moderator was shown, in a preview of `day` or as a bundled theme. They are an insider
-- in each daily up to `last_day` that has one. When it plays, that becomes its date, or `day`.
CREATE TABLE seen_words (
    guild_id BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    list_key TEXT NOT NULL,
    word TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    day TEXT NOT NULL,
    last_day TEXT NOT NULL,
    PRIMARY KEY (guild_id, list_key, word, user_id, day)
);

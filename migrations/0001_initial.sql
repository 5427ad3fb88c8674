-- Plain SQL that SQLite and PostgreSQL both run.
-- Times are Unix seconds, days are ISO dates, and flags are 0 or 1.

CREATE TABLE counters (
    name TEXT PRIMARY KEY,
    value BIGINT NOT NULL
);
INSERT INTO counters (name, value) VALUES ('round', 0), ('queue', 0);

CREATE TABLE servers (
    guild_id BIGINT PRIMARY KEY,
    timezone TEXT NOT NULL DEFAULT 'UTC',
    removed_at DOUBLE PRECISION
);

-- A list's key is its name without case.
CREATE TABLE lists (
    guild_id BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    list_key TEXT NOT NULL,
    name TEXT NOT NULL,
    language TEXT,
    secret TEXT NOT NULL,
    author_id BIGINT,
    entries TEXT NOT NULL,
    PRIMARY KEY (guild_id, list_key)
);

-- The words of a list or theme that were played since it was last used up.
CREATE TABLE deals (
    guild_id BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    list_key TEXT NOT NULL,
    words TEXT NOT NULL,
    dealt_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (guild_id, list_key)
);

CREATE TABLE queue (
    guild_id BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    position BIGINT NOT NULL,
    list_key TEXT NOT NULL,
    name TEXT NOT NULL,
    day TEXT,
    PRIMARY KEY (guild_id, position),
    UNIQUE (guild_id, day)
);

CREATE TABLE schedules (
    channel_id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    local_time TEXT NOT NULL,
    timezone TEXT NOT NULL,
    size INTEGER,
    level TEXT NOT NULL,
    show TEXT NOT NULL,
    ping_role_id BIGINT,
    winner_role_id BIGINT,
    next_day TEXT NOT NULL
);
CREATE INDEX schedules_by_server ON schedules (guild_id);

-- A round keeps its grid and key, so it outlives its list and any change to the generator.
-- Only a daily has a day.
CREATE TABLE rounds (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id BIGINT NOT NULL,
    title TEXT NOT NULL,
    list_key TEXT,
    language TEXT,
    author_id BIGINT,
    level TEXT NOT NULL,
    show TEXT NOT NULL,
    secret TEXT NOT NULL,
    day TEXT,
    ping_role_id BIGINT,
    winner_role_id BIGINT,
    opened_at DOUBLE PRECISION NOT NULL,
    ends_at DOUBLE PRECISION,
    ended_at DOUBLE PRECISION,
    ending TEXT,
    void INTEGER NOT NULL DEFAULT 0,
    pruned INTEGER NOT NULL DEFAULT 0,
    puzzle TEXT NOT NULL,
    bonus TEXT NOT NULL
);
CREATE UNIQUE INDEX one_open_round_a_channel ON rounds (channel_id) WHERE ended_at IS NULL;
CREATE UNIQUE INDEX one_daily_a_day ON rounds (channel_id, day);
CREATE INDEX rounds_by_server ON rounds (guild_id, day, void, id);
CREATE INDEX rounds_by_channel ON rounds (channel_id, id);
CREATE INDEX rounds_to_prune ON rounds (opened_at) WHERE pruned = 0;

-- How much of a round its channel has been told. `heard_through` is the message up to which
-- every guess is judged and acknowledged; a restart reads history from there.
CREATE TABLE boards (
    round_id BIGINT PRIMARY KEY REFERENCES rounds ON DELETE CASCADE,
    message_id BIGINT,
    losses INTEGER NOT NULL DEFAULT 0,
    revision INTEGER NOT NULL DEFAULT 1,
    shown_revision INTEGER NOT NULL DEFAULT 0,
    recap_id BIGINT,
    heard_through BIGINT NOT NULL DEFAULT 0,
    settled INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX unsettled_boards ON boards (round_id) WHERE settled = 0;

-- `id` is that of the message or interaction, which may hold several guesses.
CREATE TABLE guesses (
    id BIGINT NOT NULL,
    part INTEGER NOT NULL,
    round_id BIGINT NOT NULL REFERENCES rounds ON DELETE CASCADE,
    user_id BIGINT NOT NULL,
    guess TEXT NOT NULL,
    verdict TEXT NOT NULL,
    word TEXT NOT NULL,
    typed INTEGER NOT NULL,
    guessed_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (id, part)
);
CREATE INDEX guesses_by_round ON guesses (round_id, guessed_at);

-- A word counts once per player. `day` is the server's date at the time.
CREATE TABLE finds (
    round_id BIGINT NOT NULL REFERENCES rounds ON DELETE CASCADE,
    user_id BIGINT NOT NULL,
    word TEXT NOT NULL,
    day TEXT NOT NULL,
    found_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (round_id, user_id, word)
);

-- Firsts and bonuses: each has one owner, or none once that player is forgotten.
-- `place` is an index into the word's places in the key.
CREATE TABLE reveals (
    round_id BIGINT NOT NULL REFERENCES rounds ON DELETE CASCADE,
    word TEXT NOT NULL,
    user_id BIGINT,
    bonus INTEGER NOT NULL,
    place INTEGER NOT NULL,
    day TEXT NOT NULL,
    revealed_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (round_id, word)
);

-- Running totals of finds and reveals, so that no leaderboard reads history.
-- A period is 'all', 'month:2027-01', 'week:2027-01-04', 'day:2027-01-05' or 'round:7'.
CREATE TABLE scores (
    guild_id BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    period TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    words INTEGER NOT NULL,
    firsts INTEGER NOT NULL,
    bonuses INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id, period)
);
CREATE INDEX scores_by_rank ON scores (guild_id, period, words, firsts, user_id);

-- Discord shows a mention that pings nobody as "unknown user" to whoever has not seen that player.
CREATE TABLE names (
    guild_id BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    user_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
);

CREATE TABLE layouts (
    round_id BIGINT NOT NULL REFERENCES rounds ON DELETE CASCADE,
    user_id BIGINT NOT NULL,
    puzzle TEXT NOT NULL,
    opened_at DOUBLE PRECISION NOT NULL,
    shared INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (round_id, user_id)
);

CREATE TABLE hints (
    round_id BIGINT NOT NULL REFERENCES rounds ON DELETE CASCADE,
    user_id BIGINT NOT NULL,
    number INTEGER NOT NULL,
    word TEXT NOT NULL,
    step TEXT NOT NULL,
    own_grid INTEGER NOT NULL,
    PRIMARY KEY (round_id, user_id, number)
);

-- Who holds a winner's role from us, and for which round, so that it can be taken back.
CREATE TABLE winners (
    guild_id BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id BIGINT NOT NULL,
    role_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    round_id BIGINT NOT NULL,
    PRIMARY KEY (guild_id, channel_id, role_id, user_id)
);

CREATE TABLE faults (
    guild_id BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id BIGINT NOT NULL,
    description TEXT NOT NULL,
    happened_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (guild_id, channel_id)
);

-- The processes that share a PostgreSQL database, oldest first, and the shards that each wants.
CREATE TABLE claims (
    ticket INTEGER PRIMARY KEY,
    shard_count INTEGER NOT NULL,
    shard_ids TEXT NOT NULL
);

-- All the coins that a player has collected since this version, so that a group's total needs no
-- scan of the ledger.
ALTER TABLE accounts ADD COLUMN collected BIGINT NOT NULL DEFAULT 0;

-- `day` is the latest day of contact in UTC, and `previous_day` the one before. `counters` is the
-- JSON list that achievements are earned by.
CREATE TABLE daily_players (
    account_id BIGINT PRIMARY KEY REFERENCES accounts (id),
    previous_day BIGINT NOT NULL,
    day BIGINT NOT NULL,
    counters TEXT NOT NULL DEFAULT '[]'
);

-- A player's first round for each game and date. `day` is that date's number, and `number` counts
-- the player's rounds from 1. Coins are owed while the day's ceiling holds them back.
CREATE TABLE daily_rounds (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    account_id BIGINT NOT NULL REFERENCES accounts (id),
    game TEXT NOT NULL,
    day BIGINT NOT NULL,
    number BIGINT NOT NULL,
    at_ms BIGINT NOT NULL,
    score BIGINT NOT NULL,
    coins BIGINT NOT NULL,
    diamonds BIGINT NOT NULL,
    coins_owed BIGINT NOT NULL,
    moves TEXT NOT NULL,
    UNIQUE (account_id, game, day),
    UNIQUE (account_id, number)
);

CREATE INDEX daily_rounds_owed ON daily_rounds (account_id) WHERE coins_owed > 0;

-- The sums of those scores over `days` days from `first_day`: each day alone, and each week.
-- `arrival` is the id of the latest round in the sum.
CREATE TABLE daily_scores (
    game TEXT NOT NULL,
    days BIGINT NOT NULL,
    first_day BIGINT NOT NULL,
    account_id BIGINT NOT NULL REFERENCES accounts (id),
    score BIGINT NOT NULL,
    arrival BIGINT NOT NULL,
    PRIMARY KEY (game, days, first_day, account_id)
) WITHOUT ROWID;

-- `salt` never leaves the server, so that a generated name says nothing of its player's id.
CREATE TABLE player_groups (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    invitation TEXT NOT NULL UNIQUE,
    salt TEXT NOT NULL
);

-- A group's owner is its member with the lowest id. `name` is the token's, if it has one.
CREATE TABLE group_members (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    group_id BIGINT NOT NULL REFERENCES player_groups (id),
    account_id BIGINT NOT NULL REFERENCES accounts (id),
    name TEXT,
    generated_name TEXT NOT NULL,
    joined_at_ms BIGINT NOT NULL,
    collected_before BIGINT NOT NULL,
    UNIQUE (group_id, account_id)
);

CREATE INDEX group_members_by_account ON group_members (account_id);
CREATE INDEX group_members_by_age ON group_members (group_id, id);

-- What is known of one player's or guest's visits, as JSON. It is deleted some time after `last_day`.
CREATE TABLE play_records (
    visitor TEXT PRIMARY KEY,
    last_day BIGINT NOT NULL,
    record TEXT NOT NULL
);

CREATE INDEX play_records_by_age ON play_records (last_day);

-- All that the console's figures are made from. No row names a person.
CREATE TABLE day_sums (
    metric TEXT NOT NULL,
    label TEXT NOT NULL,
    day BIGINT NOT NULL,
    value BIGINT NOT NULL,
    PRIMARY KEY (metric, label, day)
) WITHOUT ROWID;

-- The ledger's lines up to this id are in `day_sums`.
CREATE TABLE summed_ledger (last_id BIGINT NOT NULL);
INSERT INTO summed_ledger (last_id) VALUES (0);

-- `settings` is JSON, as config.json would have it.
CREATE TABLE console_offers (
    id TEXT PRIMARY KEY,
    settings TEXT NOT NULL,
    is_paused BIGINT NOT NULL DEFAULT 0,
    created_at_ms BIGINT NOT NULL
);

CREATE TABLE console_events (
    id TEXT PRIMARY KEY,
    settings TEXT NOT NULL,
    level TEXT NOT NULL
);

-- Accounts that may not buy vouchers.
CREATE TABLE holds (account_id BIGINT PRIMARY KEY REFERENCES accounts (id));

-- Who did what in the console. A player is named only through their account, so anonymising holds here too.
CREATE TABLE console_log (
    id INTEGER PRIMARY KEY,
    idempotency_key TEXT NOT NULL UNIQUE,
    request_digest TEXT NOT NULL,
    at_ms BIGINT NOT NULL,
    staff TEXT NOT NULL,
    summary TEXT NOT NULL,
    account_id BIGINT REFERENCES accounts (id)
);

-- `own` if `serve --demo` made this database, and `samples` once bots have played into it.
CREATE TABLE demo_marks (mark TEXT PRIMARY KEY);

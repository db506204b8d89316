-- The only place that names a player, so that anonymising leaves the ledger untouched.
-- `balance` and `day_coins` are sums of the ledger, written in the same transaction.
CREATE TABLE accounts (
    id INTEGER PRIMARY KEY,
    player TEXT NOT NULL UNIQUE,
    balance BIGINT NOT NULL DEFAULT 0 CHECK (balance >= 0),
    day BIGINT NOT NULL DEFAULT 0,
    day_coins BIGINT NOT NULL DEFAULT 0
);

CREATE TABLE ledger (
    id INTEGER PRIMARY KEY,
    account_id BIGINT NOT NULL REFERENCES accounts (id),
    kind TEXT NOT NULL,
    idempotency_key TEXT NOT NULL,
    at_ms BIGINT NOT NULL,
    coins BIGINT NOT NULL CHECK (coins > 0),
    points BIGINT,
    rate_points BIGINT,
    rate_coins BIGINT,
    variant TEXT,
    purpose TEXT,
    balance BIGINT NOT NULL CHECK (balance >= 0),
    UNIQUE (account_id, kind, idempotency_key)
);

-- Requests that were refused for good. Their keys must never be paid later.
CREATE TABLE refusals (
    account_id BIGINT NOT NULL REFERENCES accounts (id),
    kind TEXT NOT NULL,
    idempotency_key TEXT NOT NULL,
    at_ms BIGINT NOT NULL,
    coins BIGINT NOT NULL,
    points BIGINT,
    rate_points BIGINT,
    rate_coins BIGINT,
    variant TEXT,
    purpose TEXT,
    code TEXT NOT NULL,
    detail TEXT NOT NULL,
    PRIMARY KEY (account_id, kind, idempotency_key)
);

CREATE TABLE levels (
    account_id BIGINT NOT NULL REFERENCES accounts (id),
    game TEXT NOT NULL,
    level BIGINT NOT NULL CHECK (level >= 1),
    PRIMARY KEY (account_id, game)
);

-- Every rate that a server has started with.
CREATE TABLE offered_rates (
    points BIGINT NOT NULL,
    coins BIGINT NOT NULL,
    PRIMARY KEY (points, coins)
);

CREATE TRIGGER ledger_is_never_updated BEFORE UPDATE ON ledger
BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;

CREATE TRIGGER ledger_is_never_deleted BEFORE DELETE ON ledger
BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;

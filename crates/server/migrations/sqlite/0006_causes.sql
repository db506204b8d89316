-- What each player has given to each cause, less what was given back.
CREATE TABLE gifts (
    account_id BIGINT NOT NULL REFERENCES accounts (id),
    cause TEXT NOT NULL,
    coins BIGINT NOT NULL CHECK (coins > 0),
    PRIMARY KEY (account_id, cause)
);

-- A cause's total is the sum of its few rows. A gift adds to one that no other transaction holds,
-- so none waits. Every cause that a server has started with has at least one.
CREATE TABLE cause_totals (
    id INTEGER PRIMARY KEY,
    cause TEXT NOT NULL,
    coins BIGINT NOT NULL CHECK (coins >= 0)
);

CREATE INDEX cause_totals_by_cause ON cause_totals (cause);

-- A shared code is sold many times, and any other once. SQLite drops a constraint only by copying the table.
CREATE TABLE new_redemptions (
    id INTEGER PRIMARY KEY,
    account_id BIGINT NOT NULL REFERENCES accounts (id),
    voucher_id BIGINT NOT NULL REFERENCES vouchers (id),
    offer TEXT NOT NULL,
    price BIGINT NOT NULL CHECK (price > 0),
    terms TEXT NOT NULL,
    day BIGINT NOT NULL,
    at_ms BIGINT NOT NULL,
    refunded_at_ms BIGINT,
    is_shared BIGINT NOT NULL DEFAULT 0
);

INSERT INTO new_redemptions SELECT *, 0 FROM redemptions;
DROP TABLE redemptions;
ALTER TABLE new_redemptions RENAME TO redemptions;

CREATE INDEX redemptions_by_account ON redemptions (account_id, offer);
CREATE INDEX redemptions_by_day ON redemptions (offer, day);
CREATE UNIQUE INDEX redemptions_once ON redemptions (voucher_id) WHERE is_shared = 0;
CREATE INDEX redemptions_by_voucher ON redemptions (voucher_id);

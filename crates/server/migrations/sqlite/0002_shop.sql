-- Bubble Trail's players. `progress` is the rules' own stored form, and holds the diamonds.
-- `day` is the latest day of contact, `day_diamonds` what was paid on it, and `previous_day` the
-- day of contact before. Days are in the operator's time zone.
CREATE TABLE trail_players (
    account_id BIGINT PRIMARY KEY REFERENCES accounts (id),
    progress TEXT NOT NULL,
    diamonds_waiting BIGINT NOT NULL CHECK (diamonds_waiting >= 0),
    previous_day BIGINT NOT NULL,
    day BIGINT NOT NULL,
    day_diamonds BIGINT NOT NULL
);

-- Every deed that was done or refused, with the answer that a repeat of its key gets.
CREATE TABLE trail_deeds (
    id INTEGER PRIMARY KEY,
    account_id BIGINT NOT NULL REFERENCES accounts (id),
    idempotency_key TEXT NOT NULL,
    at_ms BIGINT NOT NULL,
    request TEXT NOT NULL,
    request_digest TEXT NOT NULL,
    -- Set on a round that counted, so that it cannot count again under another key.
    round_digest TEXT,
    -- With a refusal's code, `answer` is its reason.
    refusal TEXT,
    answer TEXT NOT NULL,
    UNIQUE (account_id, idempotency_key),
    UNIQUE (account_id, round_digest)
);

-- A code is unique across offers, so that no file imported twice can give it to two players.
CREATE TABLE vouchers (
    id INTEGER PRIMARY KEY,
    offer TEXT NOT NULL,
    code TEXT NOT NULL UNIQUE,
    state TEXT NOT NULL DEFAULT 'unissued' CHECK (state IN ('unissued', 'issued', 'void'))
);

CREATE INDEX vouchers_in_stock ON vouchers (offer, id) WHERE state = 'unissued';

-- `terms` is the offer as it stood, in JSON.
CREATE TABLE redemptions (
    id INTEGER PRIMARY KEY,
    account_id BIGINT NOT NULL REFERENCES accounts (id),
    voucher_id BIGINT NOT NULL UNIQUE REFERENCES vouchers (id),
    offer TEXT NOT NULL,
    price BIGINT NOT NULL CHECK (price > 0),
    terms TEXT NOT NULL,
    day BIGINT NOT NULL,
    at_ms BIGINT NOT NULL,
    refunded_at_ms BIGINT
);

CREATE INDEX redemptions_by_account ON redemptions (account_id, offer);
CREATE INDEX redemptions_by_day ON redemptions (offer, day);

-- Every offer that a server has started with, so that an import can notice a mistyped one.
CREATE TABLE listed_offers (offer TEXT PRIMARY KEY);

-- The day, in UTC, of a player's latest refusal, and how many were stored on it.
ALTER TABLE accounts ADD COLUMN refusal_day BIGINT NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN day_refusals BIGINT NOT NULL DEFAULT 0;

-- Each level's best win, 25 levels to a row, so that a round does not write the whole trail again.
-- A player's wins move here from `trail_players.progress` when that is next written.
CREATE TABLE trail_wins (
    account_id BIGINT NOT NULL REFERENCES accounts (id),
    block BIGINT NOT NULL,
    wins TEXT NOT NULL,
    PRIMARY KEY (account_id, block)
);

-- Written by the health check after a write has failed, to find out whether writes work again.
CREATE TABLE write_probe (filler TEXT NOT NULL);

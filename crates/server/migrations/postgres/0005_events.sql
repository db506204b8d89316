-- Each revision of an operator's own level that a server has started with, on its latest terms.
-- Once the settings no longer name it, it is retired, and kept a while for rounds that phones have queued.
CREATE TABLE event_levels (
    level BIGINT NOT NULL,
    revision BIGINT NOT NULL,
    text TEXT NOT NULL,
    diamonds BIGINT NOT NULL,
    first_day BIGINT NOT NULL,
    last_day BIGINT NOT NULL,
    retired_at_ms BIGINT,
    PRIMARY KEY (level, revision)
);

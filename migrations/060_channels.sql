-- +goose Up
-- A calendar that a home follows. One with no address is sent to the API instead of being polled.
CREATE TABLE feeds (
    operator_id bigint NOT NULL,
    id bigint GENERATED ALWAYS AS IDENTITY,
    property_id bigint NOT NULL,
    name text NOT NULL,
    channel text NOT NULL,
    url text NOT NULL DEFAULT '',
    etag text NOT NULL DEFAULT '',
    last_modified text NOT NULL DEFAULT '',
    next_poll_at timestamptz NOT NULL,
    tried_at timestamptz,
    read_at timestamptz, -- when it last gave a calendar that was believed
    events int NOT NULL DEFAULT 0, -- how many it had then
    failures int NOT NULL DEFAULT 0, -- in a row
    trouble text NOT NULL DEFAULT '',
    troubled_since timestamptz,
    emptied boolean NOT NULL DEFAULT false, -- the trouble is that all its events vanished
    alerted boolean NOT NULL DEFAULT false,
    PRIMARY KEY (operator_id, id),
    UNIQUE (operator_id, property_id, name),
    FOREIGN KEY (operator_id, property_id) REFERENCES properties ON DELETE CASCADE
);
CREATE INDEX ON feeds (next_poll_at) WHERE url <> '';

CREATE TABLE feed_events (
    operator_id bigint NOT NULL,
    id text NOT NULL,
    property_id bigint NOT NULL,
    feed_id bigint NOT NULL,
    uid text NOT NULL,
    kind text NOT NULL CHECK (kind IN ('stay', 'closed', 'block', 'window')),
    check_in date NOT NULL,
    check_out date NOT NULL CHECK (check_out > check_in),
    title text NOT NULL,
    code text NOT NULL,
    guest_name text NOT NULL,
    reservation_id bigint,
    misses int NOT NULL, -- polls in a row that lacked it; from the second it takes no nights
    echoed_on date, -- the last day on which something else held all its nights
    first_seen timestamptz NOT NULL,
    PRIMARY KEY (operator_id, id),
    FOREIGN KEY (operator_id, feed_id) REFERENCES feeds ON DELETE CASCADE,
    FOREIGN KEY (operator_id, reservation_id) REFERENCES reservations
);
CREATE INDEX ON feed_events (operator_id, property_id);
CREATE INDEX ON feed_events (operator_id, feed_id);
CREATE INDEX ON reservations (operator_id, property_id, check_out);

-- Nights that were sold twice. A row lasts as long as the overlap does.
CREATE TABLE calendar_conflicts (
    operator_id bigint NOT NULL,
    id text NOT NULL, -- a digest of the two claims and the nights
    property_id bigint NOT NULL,
    check_in date NOT NULL,
    check_out date NOT NULL,
    holder text NOT NULL, -- what has the nights on the calendar
    holder_code text NOT NULL, -- its reservation's code, if it is a stay
    claimant text NOT NULL,
    claimant_code text NOT NULL,
    found_at timestamptz NOT NULL,
    alerted boolean NOT NULL DEFAULT false,
    dismissed boolean NOT NULL DEFAULT false,
    PRIMARY KEY (operator_id, id),
    FOREIGN KEY (operator_id, property_id) REFERENCES properties ON DELETE CASCADE
);
CREATE INDEX ON calendar_conflicts (operator_id, property_id);

CREATE TABLE published_feeds (
    operator_id bigint NOT NULL,
    property_id bigint NOT NULL,
    channel text NOT NULL,
    nonce text NOT NULL UNIQUE, -- its address is this, signed
    fetched_at timestamptz,
    PRIMARY KEY (operator_id, property_id, channel),
    FOREIGN KEY (operator_id, property_id) REFERENCES properties ON DELETE CASCADE
);

-- An entry may hide a channel's claim to the same nights. Whoever removes it, those nights are
-- closed again before the transaction commits, so they are never on sale in between.
-- +goose StatementBegin
CREATE FUNCTION close_claimed_nights() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO calendar_entries (operator_id, property_id, kind, check_in, check_out, origin, note)
    SELECT OLD.operator_id, OLD.property_id, 'block', lower(gap), upper(gap), 'feed:0', 'Taken on a channel'
    FROM unnest((
        SELECT range_agg(daterange(check_in, check_out) * daterange(OLD.check_in, OLD.check_out)) FROM (
            SELECT check_in, check_out FROM feed_events
            WHERE operator_id = OLD.operator_id AND property_id = OLD.property_id AND misses < 2
            UNION ALL
            SELECT check_in, check_out FROM reservations
            WHERE operator_id = OLD.operator_id AND property_id = OLD.property_id AND status = 'confirmed'
        ) claims WHERE check_out > OLD.check_in AND check_in < OLD.check_out
    ) - (
        SELECT coalesce(range_agg(daterange(check_in, check_out)), '{}') FROM calendar_entries
        WHERE property_id = OLD.property_id AND daterange(check_in, check_out) && daterange(OLD.check_in, OLD.check_out)
    )) AS gap;
    RETURN NULL;
END $$;
-- +goose StatementEnd
CREATE CONSTRAINT TRIGGER close_claimed_nights AFTER DELETE ON calendar_entries DEFERRABLE INITIALLY DEFERRED
    FOR EACH ROW WHEN (OLD.kind <> 'hold') EXECUTE FUNCTION close_claimed_nights();

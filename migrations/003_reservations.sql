-- +goose Up
CREATE TABLE reservations (
    operator_id bigint NOT NULL,
    id bigint GENERATED ALWAYS AS IDENTITY,
    code text NOT NULL,
    property_id bigint NOT NULL,
    check_in date NOT NULL,
    check_out date NOT NULL CHECK (check_out > check_in),
    guests int NOT NULL DEFAULT 0, -- 0 when a channel does not say
    guest_name text NOT NULL DEFAULT '',
    email text NOT NULL DEFAULT '',
    phone text NOT NULL DEFAULT '',
    language text NOT NULL DEFAULT '',
    source text NOT NULL,
    channel_code text NOT NULL DEFAULT '',
    status text NOT NULL DEFAULT 'confirmed' CHECK (status IN ('confirmed', 'cancelled')),
    currency text NOT NULL,
    total bigint, -- what the stay costs, or once cancelled the fee; NULL when a channel does not say
    quote jsonb, -- the lines of the total, when Innkeep priced it
    extras bigint NOT NULL DEFAULT 0, -- the sum of its charges
    paid bigint NOT NULL DEFAULT 0, -- the sum of its payments
    free_cancel_days int NOT NULL DEFAULT 0, -- the terms promised when it was booked
    late_cancel_percent int NOT NULL DEFAULT 0,
    self_booked boolean NOT NULL DEFAULT false,
    cleared boolean NOT NULL DEFAULT false,
    door_code text NOT NULL DEFAULT '',
    version int NOT NULL DEFAULT 1,
    created_at timestamptz NOT NULL,
    PRIMARY KEY (operator_id, id),
    UNIQUE (operator_id, code),
    FOREIGN KEY (operator_id, property_id) REFERENCES properties
);
CREATE INDEX ON reservations (operator_id, email) WHERE email <> '';
CREATE INDEX ON reservations (operator_id, channel_code, property_id) WHERE channel_code <> '';
CREATE INDEX ON reservations (operator_id, check_in, id);
CREATE INDEX ON reservations (operator_id, check_out);

CREATE TABLE ledger_entries (
    operator_id bigint NOT NULL,
    id bigint GENERATED ALWAYS AS IDENTITY,
    reservation_id bigint NOT NULL,
    kind text NOT NULL CHECK (kind IN ('payment', 'charge')),
    amount bigint NOT NULL, -- negative for a refund or a withdrawn charge
    label text NOT NULL,
    reference text NOT NULL, -- an entry with a reference is recorded once
    actor text NOT NULL,
    at timestamptz NOT NULL,
    PRIMARY KEY (operator_id, id),
    FOREIGN KEY (operator_id, reservation_id) REFERENCES reservations
);
CREATE INDEX ON ledger_entries (operator_id, reservation_id);
CREATE UNIQUE INDEX ON ledger_entries (operator_id, reference) WHERE reference <> '';

-- Everything that takes a home's nights. Writers first lock the property's row FOR NO KEY UPDATE,
-- since racing inserts would otherwise deadlock on the exclusion constraint.
CREATE TABLE calendar_entries (
    operator_id bigint NOT NULL,
    id bigint GENERATED ALWAYS AS IDENTITY,
    property_id bigint NOT NULL,
    kind text NOT NULL CHECK (kind IN ('stay', 'block', 'hold')),
    check_in date NOT NULL,
    check_out date NOT NULL CHECK (check_out > check_in),
    reservation_id bigint,
    request_id bigint,
    expires_at timestamptz,
    origin text NOT NULL DEFAULT '', -- what made a block, such as "user:7", "issue:12" or "feed:3"
    note text NOT NULL DEFAULT '',
    PRIMARY KEY (operator_id, id),
    FOREIGN KEY (operator_id, property_id) REFERENCES properties,
    FOREIGN KEY (operator_id, reservation_id) REFERENCES reservations,
    CHECK ((kind = 'hold') = (expires_at IS NOT NULL)),
    CONSTRAINT nights_are_sold_once EXCLUDE USING gist (property_id WITH =, daterange(check_in, check_out) WITH &&)
);
CREATE INDEX ON calendar_entries (operator_id, property_id, check_out) INCLUDE (check_in, expires_at, request_id);
CREATE UNIQUE INDEX ON calendar_entries (operator_id, reservation_id) WHERE reservation_id IS NOT NULL;
CREATE UNIQUE INDEX ON calendar_entries (operator_id, request_id) WHERE request_id IS NOT NULL;

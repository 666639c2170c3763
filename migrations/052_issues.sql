-- +goose Up
CREATE TABLE issues (
    operator_id bigint NOT NULL REFERENCES operators,
    id bigint GENERATED ALWAYS AS IDENTITY,
    ref text NOT NULL,
    property_id bigint, -- NULL for an emergency whose reporter named no home
    reservation_id bigint, -- the stay that reported it first
    title text NOT NULL,
    category text NOT NULL,
    urgency text NOT NULL CHECK (urgency IN ('routine', 'urgent', 'emergency')),
    status text NOT NULL DEFAULT 'open' CHECK (status IN ('open', 'assigned', 'in_progress', 'resolved')),
    assignee_id bigint,
    contractor text NOT NULL DEFAULT '',
    cost bigint CHECK (cost >= 0), -- in minor units of the property's currency
    gist jsonb NOT NULL, -- what later reports are compared with
    model text NOT NULL, -- the encoder that made the embedding; empty without one
    embedding real[],
    escalations int NOT NULL DEFAULT 0,
    escalated_at timestamptz,
    reported_at timestamptz NOT NULL,
    respond_by timestamptz NOT NULL,
    responded_at timestamptz,
    resolved_at timestamptz,
    merged_into bigint,
    version int NOT NULL DEFAULT 1,
    PRIMARY KEY (operator_id, id),
    UNIQUE (operator_id, ref),
    FOREIGN KEY (operator_id, property_id) REFERENCES properties,
    FOREIGN KEY (operator_id, reservation_id) REFERENCES reservations,
    FOREIGN KEY (operator_id, assignee_id) REFERENCES users,
    FOREIGN KEY (operator_id, merged_into) REFERENCES issues,
    CHECK ((status = 'resolved') = (resolved_at IS NOT NULL))
);
CREATE INDEX ON issues (operator_id, property_id, resolved_at);
CREATE INDEX ON issues (operator_id, id) WHERE status <> 'resolved';

-- An issue's timeline. A stay follows the issues that hold a report of its own.
CREATE TABLE issue_entries (
    operator_id bigint NOT NULL,
    id bigint GENERATED ALWAYS AS IDENTITY,
    issue_id bigint NOT NULL,
    kind text NOT NULL CHECK (kind IN ('report', 'note', 'update', 'change')),
    actor text NOT NULL,
    reservation_id bigint, -- of a report
    text text NOT NULL,
    at timestamptz NOT NULL,
    PRIMARY KEY (operator_id, issue_id, id),
    FOREIGN KEY (operator_id, issue_id) REFERENCES issues ON DELETE CASCADE,
    FOREIGN KEY (operator_id, reservation_id) REFERENCES reservations
);
CREATE INDEX ON issue_entries (operator_id, reservation_id) WHERE reservation_id IS NOT NULL;
CREATE INDEX ON issue_entries (operator_id, actor) WHERE kind = 'report';

CREATE TABLE issue_photos (
    operator_id bigint NOT NULL REFERENCES operators,
    id bigint GENERATED ALWAYS AS IDENTITY,
    issue_id bigint, -- NULL until the message that it came with is filed
    reservation_id bigint, -- the stay that sent it; NULL for staff's
    actor text NOT NULL,
    added_at timestamptz NOT NULL,
    large bytea NOT NULL,
    large_type text NOT NULL,
    small bytea NOT NULL,
    small_type text NOT NULL,
    PRIMARY KEY (operator_id, id),
    FOREIGN KEY (operator_id, issue_id) REFERENCES issues ON DELETE CASCADE,
    FOREIGN KEY (operator_id, reservation_id) REFERENCES reservations
);
CREATE INDEX ON issue_photos (operator_id, issue_id);

-- What an operator sells to a stay. With no user_ids, anyone who makes visits can do it.
CREATE TABLE services (
    operator_id bigint NOT NULL REFERENCES operators,
    id bigint GENERATED ALWAYS AS IDENTITY,
    name text NOT NULL,
    minutes int NOT NULL CHECK (minutes > 0),
    price bigint NOT NULL CHECK (price >= 0),
    currency text NOT NULL,
    user_ids bigint[] NOT NULL,
    offered boolean NOT NULL,
    PRIMARY KEY (operator_id, id)
);

CREATE TABLE visits (
    operator_id bigint NOT NULL,
    id bigint GENERATED ALWAYS AS IDENTITY,
    property_id bigint NOT NULL,
    reservation_id bigint, -- the stay that booked it
    issue_id bigint,
    service_id bigint,
    user_id bigint, -- NULL when the issue's contractor comes
    starts_at timestamptz NOT NULL,
    ends_at timestamptz NOT NULL CHECK (ends_at > starts_at),
    price bigint NOT NULL, -- what was added to the stay's balance
    cancelled boolean NOT NULL DEFAULT false,
    version int NOT NULL DEFAULT 1,
    PRIMARY KEY (operator_id, id),
    FOREIGN KEY (operator_id, property_id) REFERENCES properties,
    FOREIGN KEY (operator_id, reservation_id) REFERENCES reservations,
    FOREIGN KEY (operator_id, issue_id) REFERENCES issues,
    FOREIGN KEY (operator_id, service_id) REFERENCES services,
    FOREIGN KEY (operator_id, user_id) REFERENCES users,
    CHECK ((issue_id IS NULL) <> (service_id IS NULL)),
    CONSTRAINT one_visit_at_a_time EXCLUDE USING gist (user_id WITH =, tstzrange(starts_at, ends_at) WITH &&) WHERE (NOT cancelled)
);
CREATE INDEX ON visits (operator_id, ends_at) WHERE NOT cancelled;
CREATE INDEX ON visits (operator_id, issue_id) WHERE issue_id IS NOT NULL;

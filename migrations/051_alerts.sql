-- +goose Up
CREATE TABLE alerts (
    operator_id bigint NOT NULL REFERENCES operators,
    id bigint GENERATED ALWAYS AS IDENTITY,
    property_id bigint,
    subject text NOT NULL, -- what it is about, such as "issue:ISS-12" or "conversation:7"
    level text NOT NULL CHECK (level IN ('routine', 'waiting', 'urgent', 'emergency')),
    title text NOT NULL,
    body text NOT NULL,
    path text NOT NULL,
    rounds int NOT NULL DEFAULT 0, -- how many times it has been sent out
    raised_at timestamptz NOT NULL,
    acknowledged_at timestamptz,
    acknowledged_by text NOT NULL DEFAULT '',
    PRIMARY KEY (operator_id, id),
    FOREIGN KEY (operator_id, property_id) REFERENCES properties ON DELETE CASCADE
);
CREATE UNIQUE INDEX ON alerts (operator_id, subject, title) WHERE acknowledged_at IS NULL;
CREATE INDEX ON alerts (operator_id, subject);

-- One mail or webhook call, with the link that acknowledges its alert.
CREATE TABLE alert_notices (
    token_hash bytea PRIMARY KEY,
    operator_id bigint NOT NULL,
    alert_id bigint NOT NULL,
    user_id bigint,
    sent_at timestamptz NOT NULL,
    FOREIGN KEY (operator_id, alert_id) REFERENCES alerts ON DELETE CASCADE,
    FOREIGN KEY (operator_id, user_id) REFERENCES users ON DELETE CASCADE
);
CREATE INDEX ON alert_notices (operator_id, alert_id);

-- A duty that ends at or before its start runs into the next day.
CREATE TABLE rota (
    operator_id bigint NOT NULL,
    position int NOT NULL,
    user_id bigint NOT NULL,
    weekdays int[] NOT NULL,
    starts int NOT NULL,
    ends int NOT NULL,
    PRIMARY KEY (operator_id, position),
    FOREIGN KEY (operator_id, user_id) REFERENCES users ON DELETE CASCADE
);

CREATE TABLE alert_webhooks (
    operator_id bigint NOT NULL REFERENCES operators,
    id bigint GENERATED ALWAYS AS IDENTITY,
    format text NOT NULL CHECK (format IN ('json', 'ntfy', 'slack')),
    url text NOT NULL,
    secret bytea NOT NULL,
    called_at timestamptz,
    failure text NOT NULL DEFAULT '', -- why the last call failed
    PRIMARY KEY (operator_id, id)
);

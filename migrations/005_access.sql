-- +goose Up
CREATE TABLE stay_links (
    operator_id bigint NOT NULL,
    id bigint GENERATED ALWAYS AS IDENTITY,
    reservation_id bigint NOT NULL,
    token_hash bytea NOT NULL UNIQUE,
    created_at timestamptz NOT NULL,
    revoked_at timestamptz,
    PRIMARY KEY (operator_id, id),
    FOREIGN KEY (operator_id, reservation_id) REFERENCES reservations
);
CREATE INDEX ON stay_links (operator_id, reservation_id);

-- An arrival link grants nothing by itself, so it is kept as it is and can be copied again.
CREATE TABLE arrival_links (
    operator_id bigint NOT NULL,
    property_id bigint NOT NULL,
    token text NOT NULL UNIQUE,
    PRIMARY KEY (operator_id, property_id),
    FOREIGN KEY (operator_id, property_id) REFERENCES properties ON DELETE CASCADE
);

-- A grant names one reservation, or all those of one email address.
CREATE TABLE grants (
    operator_id bigint NOT NULL REFERENCES operators,
    id bigint GENERATED ALWAYS AS IDENTITY,
    holder text NOT NULL,
    proof text NOT NULL CHECK (proof IN ('link', 'email', 'phone')),
    reservation_id bigint,
    email text,
    link_id bigint,
    granted_at timestamptz NOT NULL,
    expires_at timestamptz NOT NULL,
    PRIMARY KEY (operator_id, holder, id),
    FOREIGN KEY (operator_id, reservation_id) REFERENCES reservations,
    FOREIGN KEY (operator_id, link_id) REFERENCES stay_links,
    CHECK ((reservation_id IS NULL) <> (email IS NULL))
);
CREATE INDEX ON grants (operator_id, reservation_id) WHERE reservation_id IS NOT NULL;
CREATE INDEX ON grants (operator_id, email) WHERE email IS NOT NULL;

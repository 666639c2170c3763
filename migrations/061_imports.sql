-- +goose Up
-- What an operator has said that a heading or a listing's name means. Both are stored squashed.
CREATE TABLE import_columns (
    operator_id bigint NOT NULL REFERENCES operators,
    kind text NOT NULL,
    heading text NOT NULL,
    meaning text NOT NULL,
    PRIMARY KEY (operator_id, kind, heading)
);

CREATE TABLE listing_names (
    operator_id bigint NOT NULL REFERENCES operators,
    key text NOT NULL,
    name text NOT NULL,
    property_id bigint, -- NULL for a listing whose rows are left out
    PRIMARY KEY (operator_id, key),
    FOREIGN KEY (operator_id, property_id) REFERENCES properties ON DELETE CASCADE
);

-- A file that waits in a preview. It goes when it is imported, or after a day.
CREATE TABLE import_drafts (
    operator_id bigint NOT NULL REFERENCES operators,
    id bigint GENERATED ALWAYS AS IDENTITY,
    actor text NOT NULL,
    kind text NOT NULL,
    name text NOT NULL,
    content bytea NOT NULL,
    created_at timestamptz NOT NULL,
    PRIMARY KEY (operator_id, id)
);

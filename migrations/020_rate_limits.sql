-- +goose Up

-- A limit by network address belongs to no operator, so this table has no operator_id.
CREATE TABLE rate_limits (
    rule     text        NOT NULL,
    key_hash bytea       NOT NULL,
    hits     integer     NOT NULL,
    ends_at  timestamptz NOT NULL,
    PRIMARY KEY (rule, key_hash)
);

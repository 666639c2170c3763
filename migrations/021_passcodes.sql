-- +goose Up

-- operator_id is 0 for a sign-in code, which is mailed before the operator is known.
CREATE TABLE passcodes (
    operator_id bigint      NOT NULL,
    holder      text        NOT NULL,
    mac         bytea       NOT NULL,
    wrong_tries integer     NOT NULL DEFAULT 0,
    expires_at  timestamptz NOT NULL,
    PRIMARY KEY (operator_id, holder)
);

-- The one key that all instances share when the host sets no secret.
CREATE TABLE passcode_key (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    key      text NOT NULL
);

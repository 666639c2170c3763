-- +goose Up

-- Each of these is looked up by its secret's hash, before the operator is known.

CREATE TABLE sessions (
    token_hash  bytea PRIMARY KEY,
    operator_id bigint      NOT NULL,
    user_id     bigint      NOT NULL,
    expires_at  timestamptz NOT NULL,
    FOREIGN KEY (operator_id, user_id) REFERENCES users ON DELETE CASCADE
);
CREATE INDEX ON sessions (operator_id, user_id);

-- An invitation with no operator and no user lets its holder create both.
CREATE TABLE invitations (
    token_hash  bytea PRIMARY KEY,
    operator_id bigint,
    user_id     bigint,
    expires_at  timestamptz NOT NULL,
    FOREIGN KEY (operator_id, user_id) REFERENCES users MATCH FULL ON DELETE CASCADE
);

CREATE TABLE api_tokens (
    operator_id  bigint      NOT NULL REFERENCES operators,
    id           bigint      GENERATED ALWAYS AS IDENTITY,
    name         text        NOT NULL,
    token_hash   bytea       NOT NULL UNIQUE,
    created_at   timestamptz NOT NULL,
    last_used_at timestamptz,
    PRIMARY KEY (operator_id, id)
);

CREATE INDEX ON users (email);

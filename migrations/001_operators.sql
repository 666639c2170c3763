-- +goose Up
CREATE EXTENSION IF NOT EXISTS btree_gist;

CREATE TABLE operators (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    slug text NOT NULL CONSTRAINT operator_slug_is_unique UNIQUE,
    name text NOT NULL,
    email text NOT NULL DEFAULT '',
    phone text NOT NULL DEFAULT '',
    language text NOT NULL DEFAULT 'en',
    colour text NOT NULL DEFAULT '',
    -- Changes with this row and with any of the operator's properties, so that an instance can tell
    -- whether its copy of them is current. A transaction's id is never reused, even after a rollback.
    portfolio_version bigint NOT NULL DEFAULT txid_current(),
    created_at timestamptz NOT NULL
);

-- +goose StatementBegin
CREATE FUNCTION stamp_operator() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW.portfolio_version := txid_current();
    RETURN NEW;
END $$;
-- +goose StatementEnd
CREATE TRIGGER stamp_operator BEFORE UPDATE ON operators FOR EACH ROW EXECUTE FUNCTION stamp_operator();

CREATE TABLE users (
    operator_id bigint NOT NULL REFERENCES operators,
    id bigint GENERATED ALWAYS AS IDENTITY,
    name text NOT NULL,
    email text NOT NULL,
    phone text NOT NULL DEFAULT '',
    role text NOT NULL CHECK (role IN ('manager', 'staff', 'owner')),
    active boolean NOT NULL DEFAULT true,
    created_at timestamptz NOT NULL,
    PRIMARY KEY (operator_id, id),
    CONSTRAINT user_email_is_unique UNIQUE (operator_id, email)
);

CREATE TABLE audit_log (
    operator_id bigint NOT NULL REFERENCES operators,
    id bigint GENERATED ALWAYS AS IDENTITY,
    at timestamptz NOT NULL,
    actor text NOT NULL,
    action text NOT NULL,
    subject text NOT NULL,
    detail text NOT NULL,
    PRIMARY KEY (operator_id, id)
);
CREATE INDEX ON audit_log (operator_id, subject, id);

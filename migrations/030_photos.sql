-- +goose Up
CREATE TABLE photos (
    operator_id bigint NOT NULL REFERENCES operators,
    id bigint GENERATED ALWAYS AS IDENTITY,
    property_id bigint, -- NULL for the operator's logo
    position int NOT NULL DEFAULT 0,
    caption text NOT NULL DEFAULT '',
    large bytea NOT NULL,
    large_type text NOT NULL,
    small bytea NOT NULL,
    small_type text NOT NULL,
    PRIMARY KEY (operator_id, id),
    FOREIGN KEY (operator_id, property_id) REFERENCES properties ON DELETE CASCADE
);
CREATE INDEX ON photos (operator_id, property_id, position);
CREATE UNIQUE INDEX one_logo ON photos (operator_id) WHERE property_id IS NULL;

-- +goose Up
CREATE TABLE searches (
    operator_id bigint NOT NULL,
    conversation_id bigint NOT NULL,
    number int NOT NULL, -- from 1 in its conversation
    place text NOT NULL, -- empty for anywhere
    check_in date NOT NULL,
    check_out date NOT NULL,
    guests int NOT NULL,
    total_available int NOT NULL,
    shown jsonb NOT NULL, -- the options so far, each with its quote
    shown_upto int NOT NULL,
    waiting bigint[] NOT NULL, -- the homes yet to be shown, in order
    created_at timestamptz NOT NULL,
    PRIMARY KEY (operator_id, conversation_id, number),
    FOREIGN KEY (operator_id, conversation_id) REFERENCES conversations ON DELETE CASCADE
);

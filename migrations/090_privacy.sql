-- +goose Up
-- An operator with no row keeps conversations for ever.
CREATE TABLE retention (
    operator_id bigint PRIMARY KEY REFERENCES operators,
    conversation_days int NOT NULL CHECK (conversation_days > 0)
);

-- No feed or export may give an erased reservation its guest's details again.
ALTER TABLE reservations ADD erased boolean NOT NULL DEFAULT false;

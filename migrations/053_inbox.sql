-- +goose Up
CREATE INDEX ON conversations (operator_id) WHERE handoff OR drafted OR staff_id IS NOT NULL;

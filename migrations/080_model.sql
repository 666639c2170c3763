-- +goose Up
ALTER TABLE agent_settings
    ADD tone text NOT NULL DEFAULT '',
    ADD instructions text NOT NULL DEFAULT '',
    ADD daily_tokens bigint NOT NULL DEFAULT 0; -- 0 means no limit

CREATE TABLE model_usage (
    operator_id bigint NOT NULL REFERENCES operators,
    day date NOT NULL, -- in UTC
    turns bigint NOT NULL,
    fallbacks bigint NOT NULL,
    dropped bigint NOT NULL,
    calls bigint NOT NULL,
    milliseconds bigint NOT NULL,
    input_tokens bigint NOT NULL,
    cached_tokens bigint NOT NULL,
    output_tokens bigint NOT NULL,
    PRIMARY KEY (operator_id, day)
);

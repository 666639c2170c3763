-- +goose Up
-- The sites that may show an operator's chat in a frame.
CREATE TABLE widget_origins (
    operator_id bigint NOT NULL REFERENCES operators,
    origin text NOT NULL,
    PRIMARY KEY (operator_id, origin)
);

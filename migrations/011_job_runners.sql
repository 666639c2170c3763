-- +goose Up

-- The instances that are working jobs. seen_at is the database's own time,
-- because instances' clocks may be set to anything.
CREATE TABLE job_runners (
    id      text PRIMARY KEY,
    seen_at timestamptz NOT NULL
);

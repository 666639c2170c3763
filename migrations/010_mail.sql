-- +goose Up

-- Mail that has not left. A row is deleted once the mail server accepts it, so
-- codes and links are not kept. One that could not be delivered has failed_at.
CREATE TABLE outbox (
    operator_id bigint NOT NULL,
    id          bigint GENERATED ALWAYS AS IDENTITY,
    recipient   text NOT NULL,
    message     jsonb NOT NULL,
    last_error  text NOT NULL DEFAULT '',
    failed_at   timestamptz,
    PRIMARY KEY (operator_id, id)
);

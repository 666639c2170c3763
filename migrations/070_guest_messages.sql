-- +goose Up

-- When an operator writes to guests, and in what words. With no row, the defaults apply.
CREATE TABLE message_plans (
    operator_id bigint PRIMARY KEY REFERENCES operators,
    plan jsonb NOT NULL
);

-- What has been sent, so that a job which runs twice sends once.
CREATE TABLE sent_messages (
    operator_id bigint NOT NULL REFERENCES operators,
    subject text NOT NULL, -- such as "reservation:K7QM4XWD" or "request:12"
    occasion text NOT NULL,
    PRIMARY KEY (operator_id, subject, occasion)
);

-- Only a digest is kept, so the wish outlasts the erasure of the guest.
CREATE TABLE reminder_opt_outs (
    operator_id bigint NOT NULL REFERENCES operators,
    address_digest text NOT NULL,
    PRIMARY KEY (operator_id, address_digest)
);

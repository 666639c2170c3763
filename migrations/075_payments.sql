-- +goose Up
-- Both secrets are sealed with the server's key. They outlast "enabled", so that a Checkout
-- which is still open can be settled.
CREATE TABLE stripe_accounts (
    operator_id bigint PRIMARY KEY REFERENCES operators,
    enabled boolean NOT NULL,
    test_mode boolean NOT NULL,
    secret_key bytea NOT NULL,
    webhook_secret bytea NOT NULL,
    heard_at timestamptz -- the last webhook with a good signature
);

-- One Stripe Checkout, for a booking that is yet to be made or for a reservation's balance.
CREATE TABLE checkouts (
    operator_id bigint NOT NULL,
    reference text NOT NULL, -- what Stripe is told, and sends back
    request_id bigint,
    reservation_id bigint,
    amount bigint NOT NULL CHECK (amount > 0),
    currency text NOT NULL,
    url text NOT NULL,
    status text NOT NULL DEFAULT 'open' CHECK (status IN ('open', 'expired', 'paid')),
    payment text NOT NULL DEFAULT '', -- Stripe's id of it
    trouble text NOT NULL DEFAULT '', -- why a person must look at the money
    dealt_with boolean NOT NULL DEFAULT false,
    expires_at timestamptz NOT NULL,
    paid_at timestamptz,
    PRIMARY KEY (operator_id, reference),
    FOREIGN KEY (operator_id, request_id) REFERENCES requests,
    FOREIGN KEY (operator_id, reservation_id) REFERENCES reservations,
    CHECK (request_id IS NOT NULL OR reservation_id IS NOT NULL)
);
CREATE INDEX ON checkouts (operator_id, request_id);
CREATE INDEX ON checkouts (operator_id, reservation_id);

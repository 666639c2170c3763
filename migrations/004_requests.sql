-- +goose Up
CREATE TABLE requests (
    operator_id bigint NOT NULL,
    id bigint GENERATED ALWAYS AS IDENTITY,
    holder text NOT NULL, -- who asked: "conversation:12", or "form:…" for the booking form
    kind text NOT NULL CHECK (kind IN ('book', 'change', 'cancel', 'visit')),
    status text NOT NULL
        CHECK (status IN ('requested', 'offered', 'accepted', 'booked', 'declined', 'superseded', 'expired', 'failed')),
    property_id bigint NOT NULL,
    reservation_id bigint,
    terms jsonb NOT NULL,
    needs_staff boolean NOT NULL DEFAULT false,
    guest_name text NOT NULL DEFAULT '',
    email text NOT NULL DEFAULT '',
    phone text NOT NULL DEFAULT '',
    language text NOT NULL DEFAULT '',
    verified boolean NOT NULL DEFAULT false,
    expires_at timestamptz,
    version int NOT NULL DEFAULT 1,
    created_at timestamptz NOT NULL,
    PRIMARY KEY (operator_id, id),
    FOREIGN KEY (operator_id, property_id) REFERENCES properties,
    FOREIGN KEY (operator_id, reservation_id) REFERENCES reservations,
    CONSTRAINT booked_needs_its_reservation CHECK (status <> 'booked' OR reservation_id IS NOT NULL)
);
CREATE INDEX ON requests (operator_id, holder, id);
CREATE INDEX ON requests (operator_id, reservation_id) WHERE reservation_id IS NOT NULL;
CREATE INDEX ON requests (operator_id, id) WHERE needs_staff AND status = 'accepted';

CREATE TABLE request_steps (
    operator_id bigint NOT NULL,
    id bigint GENERATED ALWAYS AS IDENTITY,
    request_id bigint NOT NULL,
    status text NOT NULL,
    actor text NOT NULL,
    at timestamptz NOT NULL,
    message_id bigint,
    reading text NOT NULL,
    proof text NOT NULL,
    PRIMARY KEY (operator_id, request_id, id),
    FOREIGN KEY (operator_id, request_id) REFERENCES requests ON DELETE CASCADE
);

-- +goose Up
CREATE TABLE agent_settings (
    operator_id bigint PRIMARY KEY REFERENCES operators,
    draft_mode boolean NOT NULL DEFAULT false
);

CREATE TABLE conversations (
    operator_id bigint NOT NULL REFERENCES operators,
    id bigint GENERATED ALWAYS AS IDENTITY,
    token_hash bytea NOT NULL UNIQUE,
    state jsonb NOT NULL,
    version int NOT NULL DEFAULT 1, -- grows with each change of state
    answered_upto bigint NOT NULL DEFAULT 0, -- the last of the guest's messages to have had its turn
    unanswered int NOT NULL DEFAULT 0,
    lease bigint NOT NULL DEFAULT 0, -- whose turn it is, until lease_until by the database's clock
    lease_until timestamptz NOT NULL DEFAULT '-infinity',
    handoff boolean NOT NULL DEFAULT false, -- it has an open handoff
    drafted boolean NOT NULL DEFAULT false, -- it has a reply that waits for approval
    staff_id bigint, -- who has taken it over
    staff_active_at timestamptz,
    read_upto bigint NOT NULL DEFAULT 0, -- the last message that the guest has seen
    created_at timestamptz NOT NULL,
    last_message_at timestamptz,
    PRIMARY KEY (operator_id, id),
    FOREIGN KEY (operator_id, staff_id) REFERENCES users ON DELETE SET NULL (staff_id)
);
CREATE INDEX ON conversations (operator_id, last_message_at);
CREATE INDEX ON conversations (lease_until) WHERE unanswered > 0;

-- Writers first update the conversation's row, so the ids of its messages are in order of commit.
CREATE TABLE messages (
    operator_id bigint NOT NULL,
    conversation_id bigint NOT NULL,
    id bigint GENERATED ALWAYS AS IDENTITY,
    role text NOT NULL CHECK (role IN ('guest', 'agent', 'staff')),
    status text NOT NULL DEFAULT 'sent' CHECK (status IN ('sent', 'draft', 'void')),
    text text NOT NULL, -- of a reply, its public wording
    language text NOT NULL DEFAULT '',
    reply jsonb, -- cards, sources and tool calls; on a guest's message, what its unfinished turn has done
    answers bigint, -- the guest's message that a reply is for
    user_id bigint,

    press text NOT NULL DEFAULT '',
    page_id bigint NOT NULL DEFAULT 0, -- the home whose page the guest was on
    photos bigint[] NOT NULL DEFAULT '{}',
    client text NOT NULL DEFAULT '', -- a digest of the guest's network address
    idempotency_key text,
    seen_version int NOT NULL DEFAULT 0, -- the conversation's when the message arrived

    created_at timestamptz NOT NULL,
    PRIMARY KEY (operator_id, conversation_id, id),
    FOREIGN KEY (operator_id, conversation_id) REFERENCES conversations ON DELETE CASCADE
);
CREATE UNIQUE INDEX message_is_received_once ON messages (operator_id, conversation_id, idempotency_key) WHERE idempotency_key IS NOT NULL;

CREATE TABLE handoffs (
    operator_id bigint NOT NULL,
    id bigint GENERATED ALWAYS AS IDENTITY,
    conversation_id bigint NOT NULL,
    message_id bigint NOT NULL,
    reason text NOT NULL,
    property_id bigint,
    reservation_id bigint,
    opened_at timestamptz NOT NULL,
    closed_at timestamptz,
    PRIMARY KEY (operator_id, id),
    FOREIGN KEY (operator_id, conversation_id) REFERENCES conversations ON DELETE CASCADE,
    FOREIGN KEY (operator_id, property_id) REFERENCES properties ON DELETE SET NULL (property_id),
    FOREIGN KEY (operator_id, reservation_id) REFERENCES reservations
);
CREATE INDEX ON handoffs (operator_id, conversation_id);
CREATE UNIQUE INDEX ON handoffs (operator_id, conversation_id, reason) WHERE closed_at IS NULL;

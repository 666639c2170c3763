-- +goose Up
CREATE EXTENSION IF NOT EXISTS vector;

-- A manual is the sections of one property, or with no property those that all the operator's homes share.
CREATE TABLE manual_sections (
    operator_id bigint NOT NULL REFERENCES operators,
    id bigint GENERATED ALWAYS AS IDENTITY,
    property_id bigint,
    manual_id bigint NOT NULL GENERATED ALWAYS AS (coalesce(property_id, 0)) STORED,
    position int NOT NULL,
    title text NOT NULL,
    title_key text NOT NULL, -- a home's section replaces the shared one that has its key
    body text NOT NULL,
    audience text NOT NULL CHECK (audience IN ('public', 'guests', 'in_stay', 'staff')),
    language text NOT NULL,
    read_with text NOT NULL DEFAULT '', -- the lexicon's edition and the home's name when its wordings were made
    revision int NOT NULL DEFAULT 1,
    updated_at timestamptz NOT NULL,
    PRIMARY KEY (operator_id, id),
    FOREIGN KEY (operator_id, property_id) REFERENCES properties ON DELETE CASCADE
);
CREATE INDEX ON manual_sections (operator_id, manual_id, title_key);

-- What a question is compared with: a section's title (passage 0), each of its passages, and their sentences.
-- One home's rows are few enough to compare exactly; an approximate index would miss most of them.
CREATE TABLE manual_wordings (
    operator_id bigint NOT NULL,
    section_id bigint NOT NULL,
    id bigint GENERATED ALWAYS AS IDENTITY,
    passage int NOT NULL,
    text text NOT NULL,
    stems text[] NOT NULL,
    topics text[] NOT NULL,
    model text NOT NULL DEFAULT '', -- the encoder that made the embedding; empty until one has
    embedding vector(384),
    PRIMARY KEY (operator_id, section_id, id),
    FOREIGN KEY (operator_id, section_id) REFERENCES manual_sections ON DELETE CASCADE
);
CREATE INDEX ON manual_wordings (operator_id, md5(text));
CREATE INDEX ON manual_wordings (model);

CREATE TABLE manual_versions (
    operator_id bigint NOT NULL REFERENCES operators,
    property_id bigint,
    manual_id bigint NOT NULL GENERATED ALWAYS AS (coalesce(property_id, 0)) STORED,
    number int NOT NULL,
    summary text NOT NULL,
    actor text NOT NULL,
    at timestamptz NOT NULL,
    contents jsonb NOT NULL,
    photos text[] NOT NULL, -- the keys of those that it shows
    PRIMARY KEY (operator_id, manual_id, number),
    FOREIGN KEY (operator_id, property_id) REFERENCES properties ON DELETE CASCADE
);
CREATE INDEX ON manual_versions USING gin (photos);

CREATE TABLE manual_photos (
    operator_id bigint NOT NULL REFERENCES operators,
    key text NOT NULL, -- random; how a section's text names the photo
    content_type text NOT NULL,
    data bytea NOT NULL,
    added_at timestamptz NOT NULL,
    PRIMARY KEY (operator_id, key)
);

CREATE TABLE manual_questions (
    operator_id bigint NOT NULL,
    id bigint GENERATED ALWAYS AS IDENTITY,
    property_id bigint NOT NULL,
    holder text NOT NULL,
    text text NOT NULL,
    language text NOT NULL,
    model text NOT NULL,
    embedding vector(384),
    asked_at timestamptz NOT NULL,
    announced boolean NOT NULL DEFAULT false, -- whether those who can answer have been mailed
    closed_at timestamptz,
    PRIMARY KEY (operator_id, id),
    FOREIGN KEY (operator_id, property_id) REFERENCES properties ON DELETE CASCADE
);
CREATE INDEX ON manual_questions (operator_id, property_id) WHERE closed_at IS NULL;
CREATE INDEX ON manual_questions (operator_id, holder);

-- +goose Up
-- A user with no profile has the default one of their role. An empty list means "all".
CREATE TABLE staff_profiles (
    operator_id bigint NOT NULL,
    user_id bigint NOT NULL,
    makes_visits boolean NOT NULL,
    trades text[] NOT NULL,
    property_ids bigint[] NOT NULL,
    PRIMARY KEY (operator_id, user_id),
    FOREIGN KEY (operator_id, user_id) REFERENCES users ON DELETE CASCADE
);

-- Times are minutes after midnight at whichever home the work is for. Sunday is weekday 0.
CREATE TABLE shifts (
    operator_id bigint NOT NULL,
    user_id bigint NOT NULL,
    weekday int NOT NULL CHECK (weekday BETWEEN 0 AND 6),
    starts int NOT NULL CHECK (starts >= 0),
    ends int NOT NULL CHECK (ends > starts AND ends <= 1440),
    PRIMARY KEY (operator_id, user_id, weekday, starts),
    FOREIGN KEY (operator_id, user_id) REFERENCES staff_profiles ON DELETE CASCADE
);

CREATE TABLE time_off (
    operator_id bigint NOT NULL,
    id bigint GENERATED ALWAYS AS IDENTITY,
    user_id bigint NOT NULL,
    first_day date NOT NULL,
    last_day date NOT NULL CHECK (last_day >= first_day),
    PRIMARY KEY (operator_id, id),
    FOREIGN KEY (operator_id, user_id) REFERENCES users ON DELETE CASCADE
);
CREATE INDEX ON time_off (operator_id, user_id, last_day);

-- +goose Up

-- Staff find "José" by typing "jose".
CREATE EXTENSION IF NOT EXISTS unaccent;

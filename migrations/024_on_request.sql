-- +goose Up
ALTER TABLE properties ADD COLUMN on_request boolean NOT NULL DEFAULT false;

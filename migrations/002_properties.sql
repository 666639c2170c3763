-- +goose Up
-- Money is in minor units of the property's currency, and times of day in minutes after its midnight.
CREATE TABLE properties (
    operator_id bigint NOT NULL REFERENCES operators,
    id bigint GENERATED ALWAYS AS IDENTITY,
    slug text NOT NULL,
    name text NOT NULL,
    city text NOT NULL,
    city_aliases text[] NOT NULL,
    timezone text NOT NULL,
    address text NOT NULL,
    description text NOT NULL,
    amenities text[] NOT NULL,
    max_guests int NOT NULL CHECK (max_guests > 0),
    bedrooms int,
    listed boolean NOT NULL,
    owner_id bigint,
    emergency_number text NOT NULL,

    currency text NOT NULL,
    nightly_rate bigint NOT NULL CHECK (nightly_rate > 0),
    weekend_rate bigint NOT NULL,
    min_nights int NOT NULL,
    cleaning_fee bigint NOT NULL,
    included_guests int NOT NULL,
    extra_guest_fee bigint NOT NULL,
    tax_basis_points int NOT NULL,
    tourist_tax bigint NOT NULL,
    tourist_tax_nights int NOT NULL,

    check_in_time int NOT NULL,
    check_out_time int NOT NULL,
    access_lead_hours int NOT NULL,
    free_cancel_days int NOT NULL,
    late_cancel_percent int NOT NULL,

    PRIMARY KEY (operator_id, id),
    CONSTRAINT property_slug_is_unique UNIQUE (operator_id, slug),
    FOREIGN KEY (operator_id, owner_id) REFERENCES users ON DELETE SET NULL (owner_id)
);

CREATE TABLE seasons (
    operator_id bigint NOT NULL,
    property_id bigint NOT NULL,
    name text NOT NULL,
    first_night date NOT NULL,
    last_night date NOT NULL CHECK (last_night >= first_night),
    nightly_rate bigint NOT NULL CHECK (nightly_rate > 0),
    weekend_rate bigint NOT NULL,
    min_nights int NOT NULL,
    PRIMARY KEY (operator_id, property_id, first_night),
    FOREIGN KEY (operator_id, property_id) REFERENCES properties ON DELETE CASCADE
);

-- Put this trigger on every table that an instance keeps a copy of with the portfolio.
-- +goose StatementBegin
CREATE FUNCTION touch_portfolio() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE operators SET portfolio_version = txid_current()
    WHERE id = coalesce(NEW.operator_id, OLD.operator_id) AND portfolio_version <> txid_current();
    RETURN NULL;
END $$;
-- +goose StatementEnd
CREATE TRIGGER touch_portfolio AFTER INSERT OR UPDATE OR DELETE ON properties FOR EACH ROW EXECUTE FUNCTION touch_portfolio();
CREATE TRIGGER touch_portfolio AFTER INSERT OR UPDATE OR DELETE ON seasons FOR EACH ROW EXECUTE FUNCTION touch_portfolio();

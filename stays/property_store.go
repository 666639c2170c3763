package stays

import (
	"context"
	"fmt"
	"strings"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"innkeep/internal/audit"
	"innkeep/internal/postgres"
	"innkeep/internal/problem"
)

var propertyFields = strings.Fields(`slug name city city_aliases timezone address description amenities max_guests
	bedrooms listed on_request owner_id emergency_number check_in_time check_out_time access_lead_hours currency nightly_rate
	weekend_rate min_nights cleaning_fee included_guests extra_guest_fee tax_basis_points tourist_tax
	tourist_tax_nights free_cancel_days late_cancel_percent`)

var (
	propertyColumns = strings.Join(propertyFields, ", ")
	propertyValues  = ":" + strings.Join(propertyFields, ", :")
)

var errNoProperty = problem.NotFound("there is no such property")

// Properties returns all of an operator's homes, by city and name.
func Properties(ctx context.Context, db postgres.Handle, operator int64) ([]*Property, error) {
	return selectProperties(ctx, db, operator, `ORDER BY city, name, id`)
}

// PropertyByID returns one home.
func PropertyByID(ctx context.Context, db postgres.Handle, operator, id int64) (*Property, error) {
	return onlyProperty(selectProperties(ctx, db, operator, `AND id = $2`, id))
}

// PropertyBySlug returns one home, by the name that it has in URLs.
func PropertyBySlug(ctx context.Context, db postgres.Handle, operator int64, slug string) (*Property, error) {
	if !slugShape.MatchString(slug) {
		return nil, errNoProperty
	}
	return onlyProperty(selectProperties(ctx, db, operator, `AND slug = $2`, slug))
}

func onlyProperty(found []*Property, err error) (*Property, error) {
	if err != nil {
		return nil, err
	}
	if len(found) == 0 {
		return nil, errNoProperty
	}
	return found[0], nil
}

func selectProperties(ctx context.Context, db postgres.Handle, operator int64, rest string, args ...any) ([]*Property, error) {
	var found []*Property
	query := `SELECT id, ` + propertyColumns + ` FROM properties WHERE operator_id = $1 ` + rest
	if err := db.SelectContext(ctx, &found, query, append([]any{operator}, args...)...); err != nil {
		return nil, fmt.Errorf("read properties: %w", err)
	}
	return found, loadSeasons(ctx, db, operator, found)
}

func loadSeasons(ctx context.Context, db postgres.Handle, operator int64, properties []*Property) error {
	byID, ids := make(map[int64]*Property, len(properties)), make(pq.Int64Array, len(properties))
	for i, p := range properties {
		byID[p.ID], ids[i] = p, p.ID
	}
	var rows []struct {
		Season
		PropertyID int64 `db:"property_id"`
	}
	if err := db.SelectContext(ctx, &rows, `
		SELECT property_id, name, first_night, last_night, nightly_rate, weekend_rate, min_nights
		FROM seasons WHERE operator_id = $1 AND property_id = ANY($2) ORDER BY first_night`, operator, ids); err != nil {
		return fmt.Errorf("read seasons: %w", err)
	}
	for _, row := range rows {
		byID[row.PropertyID].Seasons = append(byID[row.PropertyID].Seasons, row.Season)
	}
	return nil
}

// SaveProperty stores a home with its seasons. One with no ID is added, and is given its ID.
func SaveProperty(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, p *Property) error {
	if err := p.Validate(); err != nil {
		return err
	}
	row := struct {
		Property
		Operator int64 `db:"operator_id"`
	}{*p, by.Operator}
	// A nil array would be stored as NULL.
	row.CityAliases, row.Amenities = append(pq.StringArray{}, p.CityAliases...), append(pq.StringArray{}, p.Amenities...)

	action, query := "property.added", `INSERT INTO properties (operator_id, `+propertyColumns+`)
		VALUES (:operator_id, `+propertyValues+`) RETURNING id`
	if p.ID != 0 {
		action, query = "property.changed", `UPDATE properties SET (`+propertyColumns+`) = (`+propertyValues+`)
			WHERE operator_id = :operator_id AND id = :id RETURNING id`
	}
	query, args, err := sqlx.BindNamed(sqlx.DOLLAR, query, row)
	if err != nil {
		return err
	}
	var saved []int64
	switch err := tx.SelectContext(ctx, &saved, query, args...); {
	case postgres.Violates(err, "property_slug_is_unique"):
		return problem.Conflict("slug: another home is already called %q", p.Slug)
	case err != nil:
		return fmt.Errorf("save property: %w", err)
	case len(saved) == 0:
		return errNoProperty
	}
	isNew := p.ID == 0
	p.ID = saved[0]
	if err := saveSeasons(ctx, tx, by.Operator, p, isNew); err != nil {
		return fmt.Errorf("save seasons: %w", err)
	}
	return audit.Record(ctx, tx, by, action, PropertySubject(p.Slug), "nightly rate "+p.Amount(p.NightlyRate).String())
}

func saveSeasons(ctx context.Context, tx *sqlx.Tx, operator int64, p *Property, isNew bool) error {
	if !isNew {
		if _, err := tx.ExecContext(ctx, `DELETE FROM seasons WHERE operator_id = $1 AND property_id = $2`, operator, p.ID); err != nil {
			return err
		}
	}
	for _, s := range p.Seasons {
		if _, err := tx.ExecContext(ctx, `
			INSERT INTO seasons (operator_id, property_id, name, first_night, last_night, nightly_rate, weekend_rate, min_nights)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8)`,
			operator, p.ID, s.Name, s.FirstNight, s.LastNight, s.NightlyRate, s.WeekendRate, s.MinNights); err != nil {
			return err
		}
	}
	return nil
}

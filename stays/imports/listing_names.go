package imports

import (
	"context"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/postgres"
	"innkeep/internal/problem"
	"innkeep/stays"
)

// ListingName is what a channel calls a home.
type ListingName struct {
	Name         string `db:"name"`
	PropertyID   int64  `db:"property_id"` // 0 if its rows are left out
	PropertyName string `db:"property_name"`
}

// ListingNames returns the names that an operator has matched to homes.
func ListingNames(ctx context.Context, db postgres.Handle, operator int64) ([]ListingName, error) {
	var names []ListingName
	if err := db.SelectContext(ctx, &names, `
		SELECT l.name, coalesce(p.id, 0) AS property_id, coalesce(p.name, '') AS property_name
		FROM listing_names l LEFT JOIN properties p ON (p.operator_id, p.id) = (l.operator_id, l.property_id)
		WHERE l.operator_id = $1 ORDER BY p.name, l.name`, operator); err != nil {
		return nil, fmt.Errorf("read listings' names: %w", err)
	}
	return names, nil
}

// ForgetListing undoes a match, so that the next import asks again.
func ForgetListing(ctx context.Context, tx *sqlx.Tx, operator int64, name string) error {
	_, err := tx.ExecContext(ctx, `DELETE FROM listing_names WHERE operator_id = $1 AND key = $2`, operator, squash(name))
	return err
}

// nameListing matches a name to a home, and reports whether that is news.
func nameListing(ctx context.Context, tx *sqlx.Tx, operator int64, name string, home int64) (bool, error) {
	if squash(name) == "" || len(name) > 500 || !utf8.ValidString(name) || strings.ContainsRune(name, 0) {
		return false, problem.Invalid("a listing's name must have letters or digits, and be at most 500 characters long")
	}
	if home != 0 {
		if _, err := stays.PropertyByID(ctx, tx, operator, home); err != nil {
			return false, err
		}
	}
	var changed []string
	if err := tx.SelectContext(ctx, &changed, `
		INSERT INTO listing_names AS l (operator_id, key, name, property_id) VALUES ($1, $2, $3, nullif($4::bigint, 0))
		ON CONFLICT (operator_id, key) DO UPDATE SET property_id = excluded.property_id
		WHERE l.property_id IS DISTINCT FROM excluded.property_id RETURNING key`, operator, squash(name), name, home); err != nil {
		return false, fmt.Errorf("remember listing: %w", err)
	}
	return len(changed) > 0, nil
}

package photos

import (
	"context"
	"fmt"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/postgres"
)

// Logo returns the id of the operator's logo, or 0 if it has none.
func Logo(ctx context.Context, db postgres.Handle, operator int64) (int64, error) {
	var id int64
	err := db.GetContext(ctx, &id, `
		SELECT coalesce(max(id), 0) FROM photos WHERE operator_id = $1 AND property_id IS NULL`, operator)
	return id, err
}

// SetLogo replaces the operator's logo. It gets a new id, so that browsers fetch it afresh.
func SetLogo(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, image Image) error {
	var id int64
	err := tx.GetContext(ctx, &id, `
		INSERT INTO photos (operator_id, large, large_type, small, small_type) VALUES ($1, $2, $3, $2, $3)
		ON CONFLICT (operator_id) WHERE property_id IS NULL
		DO UPDATE SET id = DEFAULT, large = $2, large_type = $3, small = $2, small_type = $3
		RETURNING id`, by.Operator, image.Small.Data, image.Small.ContentType)
	if err != nil {
		return fmt.Errorf("set logo: %w", err)
	}
	return record(ctx, tx, by, "logo.set", id)
}

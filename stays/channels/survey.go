package channels

import (
	"context"

	"innkeep/internal/postgres"
)

// Troubled names a feed whose latest poll was not believed, and says why.
type Troubled struct{ Operator, Home, Name, Trouble string }

// Survey counts the feeds of all operators, for the host, and lists those in trouble, the longest first.
func Survey(ctx context.Context, db postgres.Handle) (total int, troubled []Troubled, err error) {
	if err := db.GetContext(ctx, &total, `SELECT count(*) FROM feeds`); err != nil {
		return 0, nil, err
	}
	err = db.SelectContext(ctx, &troubled, `
		SELECT o.slug AS operator, p.slug AS home, f.name, f.trouble FROM feeds f
		JOIN properties p ON (p.operator_id, p.id) = (f.operator_id, f.property_id) JOIN operators o ON o.id = f.operator_id
		WHERE f.trouble <> '' ORDER BY f.troubled_since, f.id`)
	return total, troubled, err
}

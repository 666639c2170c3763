package stays

import (
	"context"

	"innkeep/internal/postgres"
)

// PropertyFilter narrows a list of homes. Its zero fields narrow nothing.
type PropertyFilter struct {
	Text  string // part of a name, city or slug
	Owner int64
}

// ListProperties returns a page of the homes that pass a filter, by city and name.
func ListProperties(ctx context.Context, db postgres.Handle, operator int64, filter PropertyFilter, offset, limit int) ([]*Property, error) {
	if err := bounded("search", filter.Text, 200); err != nil {
		return nil, err
	}
	return selectProperties(ctx, db, operator, `
		AND ($2 = '' OR strpos(unaccent(lower(concat_ws(' ', name, city, slug))), unaccent(lower($2))) > 0)
		AND ($3::bigint = 0 OR owner_id = $3)
		ORDER BY city, name, id OFFSET $4 LIMIT $5`, filter.Text, filter.Owner, offset, limit)
}

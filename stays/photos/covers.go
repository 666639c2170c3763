package photos

import (
	"context"

	"github.com/lib/pq"

	"innkeep/internal/postgres"
)

// Covers returns the id of the first photo of each of some homes. One without photos is absent.
func Covers(ctx context.Context, db postgres.Handle, operator int64, properties ...int64) (map[int64]int64, error) {
	var rows []struct {
		Property int64 `db:"property_id"`
		Photo    int64 `db:"id"`
	}
	err := db.SelectContext(ctx, &rows, `
		SELECT DISTINCT ON (property_id) property_id, id FROM photos
		WHERE operator_id = $1 AND property_id = ANY($2) ORDER BY property_id, position, id`, operator, pq.Int64Array(properties))
	covers := make(map[int64]int64, len(rows))
	for _, row := range rows {
		covers[row.Property] = row.Photo
	}
	return covers, err
}

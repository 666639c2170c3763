package access

import (
	"context"

	"innkeep/internal/postgres"
)

// LiveLinks returns how many links to a stay have been made and not revoked.
func LiveLinks(ctx context.Context, db postgres.Handle, operator, reservationID int64) (count int, err error) {
	err = db.GetContext(ctx, &count, `
		SELECT count(*) FROM stay_links WHERE operator_id = $1 AND reservation_id = $2 AND revoked_at IS NULL`, operator, reservationID)
	return count, err
}

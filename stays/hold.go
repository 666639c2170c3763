package stays

import (
	"context"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/postgres"
)

// HoldLasts is how long accepted nights are kept for a guest who has yet to say who they are.
const HoldLasts = 15 * time.Minute

// Hold keeps nights for a request until a given time, in place of any hold that the request has.
// It refuses taken nights.
func Hold(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, propertyID int64, nights Nights, requestID int64, until time.Time) error {
	if _, err := LockProperty(ctx, tx, by, propertyID); err != nil {
		return err
	}
	if err := ReleaseHold(ctx, tx, by, requestID); err != nil {
		return err
	}
	_, err := occupy(ctx, tx, by, Entry{PropertyID: propertyID, Kind: KindHold, Nights: nights, RequestID: &requestID, ExpiresAt: &until})
	return err
}

// ReleaseHold frees whatever a request holds.
func ReleaseHold(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, requestID int64) error {
	_, err := tx.ExecContext(ctx, `DELETE FROM calendar_entries WHERE operator_id = $1 AND request_id = $2`, by.Operator, requestID)
	return err
}

// HeldUntil returns when a request's hold ends, or the zero time if it has no live one.
func HeldUntil(ctx context.Context, db postgres.Handle, operator, requestID int64, now time.Time) (time.Time, error) {
	var until *time.Time
	err := db.GetContext(ctx, &until, `
		SELECT max(expires_at) FROM calendar_entries WHERE operator_id = $1 AND request_id = $2 AND expires_at > $3`,
		operator, requestID, now)
	return valueOf(until), err
}

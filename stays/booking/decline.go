package booking

import (
	"context"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/stays"
	"innkeep/stays/request"
)

// Decline acts on a guest's no, to an offer or to a booking that they had accepted and not finished.
// It does nothing to a request that is already closed.
func Decline(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, id int64, why request.Evidence) error {
	offer, err := lock(ctx, tx, by, id)
	if err != nil || !offer.Open() {
		return err
	}
	return closeAs(ctx, tx, by, &offer, request.Declined, why)
}

// Abandon gives up the booking that a holder has accepted and not finished, if there is one.
func Abandon(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, holder string, why request.Evidence) error {
	id, err := heldBy(ctx, tx, by.Operator, holder)
	if err != nil || id == 0 {
		return err
	}
	offer, err := lock(ctx, tx, by, id)
	if err != nil || !offer.Open() {
		return err
	}
	return closeAs(ctx, tx, by, &offer, request.Superseded, why)
}

func closeAs(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, offer *Offer, end request.Status, why request.Evidence) error {
	if err := stays.ReleaseHold(ctx, tx, by, offer.ID); err != nil {
		return err
	}
	return request.Advance(ctx, tx, by, &offer.Request, end, why)
}

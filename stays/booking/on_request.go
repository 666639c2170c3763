package booking

import (
	"context"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/stays"
)

// decisionLasts is how long nights are held at a home whose bookings a person approves.
const decisionLasts = 24 * time.Hour

// holdForStaff passes a booking to a person, and keeps its nights while they decide.
func holdForStaff(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, offer Offer) (Result, error) {
	if err := stays.Hold(ctx, tx, by, offer.PropertyID, offer.Terms.Nights, offer.ID, by.At.Add(decisionLasts)); err != nil {
		return Result{}, err
	}
	return passToStaff(ctx, tx, by, offer)
}

package booking

import (
	"context"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/stays"
	"innkeep/stays/request"
)

// revalidate locks the home and compares an offer with the records. One that no longer stands
// is closed, and replaced if the stay can still be had.
func revalidate(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, offer Offer, why request.Evidence) (result Result, stands bool, err error) {
	if _, err := stays.LockProperty(ctx, tx, by, offer.PropertyID); err != nil {
		return Result{}, false, err
	}
	stands, err = Stands(ctx, tx, by.Operator, offer, by.At)
	if obstacle, refused := stays.ObstacleIn(err); refused {
		result, err = fail(ctx, tx, by, offer, obstacle, why)
		return result, false, err
	} else if err != nil {
		return Result{}, false, err
	}
	switch {
	case offer.StatusAt(by.At) == request.Expired:
		err = closeAs(ctx, tx, by, &offer, request.Expired, why.Because("it ran out"))
	case !stands:
		err = closeAs(ctx, tx, by, &offer, request.Superseded, why.Because("its terms changed"))
	default:
		return Result{}, true, nil
	}
	if err != nil {
		return Result{}, false, err
	}
	result, err = reoffer(ctx, tx, by, offer, why)
	return result, false, err
}

// reoffer proposes a closed offer's stay on today's terms. What the guest has said and proved of themselves carries over.
func reoffer(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, closed Offer, why request.Evidence) (Result, error) {
	renewed, err := Propose(ctx, tx, by, closed.ask(), why)
	if err != nil {
		return Result{}, err
	}
	renewed.GuestName, renewed.Email, renewed.Phone, renewed.Verified = closed.GuestName, closed.Email, closed.Phone, closed.Verified
	err = request.Save(ctx, tx, by, &renewed.Request)
	return Result{Outcome: Reoffered, Offer: renewed}, err
}

// fail closes an offer that has met an obstacle.
func fail(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, offer Offer, obstacle stays.Obstacle, why request.Evidence) (Result, error) {
	err := closeAs(ctx, tx, by, &offer, request.Failed, why.Because(obstacle.Error()))
	return Result{Outcome: Refused, Offer: offer, Obstacle: obstacle}, err
}

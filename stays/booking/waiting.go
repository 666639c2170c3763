package booking

import (
	"context"

	"innkeep/internal/postgres"
	"innkeep/stays/request"
)

// Waiting returns at most limit offers that guests accepted and that wait for a person, oldest first.
func Waiting(ctx context.Context, db postgres.Handle, operator int64, limit int) ([]Offer, error) {
	return waitingAmong(request.AwaitingStaff(ctx, db, operator, limit))
}

// WaitingFor is [Waiting] for the changes and cancellations of one reservation.
func WaitingFor(ctx context.Context, db postgres.Handle, operator, reservationID int64) ([]Offer, error) {
	return waitingAmong(request.ForReservation(ctx, db, operator, reservationID))
}

func waitingAmong(requests []request.Request, err error) ([]Offer, error) {
	if err != nil {
		return nil, err
	}
	var offers []Offer
	for _, r := range requests {
		if r.Kind == request.Visit || !r.NeedsStaff || r.Status != request.Accepted {
			continue
		}
		offer, err := OfferOf(r)
		if err != nil {
			return nil, err
		}
		offers = append(offers, offer)
	}
	return offers, nil
}

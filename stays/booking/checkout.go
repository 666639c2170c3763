package booking

import (
	"context"
	"fmt"
	"time"

	"innkeep/internal/postgres"
	"innkeep/internal/problem"
	"innkeep/stays"
	"innkeep/stays/request"
)

const checkoutPurpose = "checkout"

// CheckoutPath returns the path of the page on which an offer to book can be accepted.
// The link gives no right to any stay.
func (d *Desk) CheckoutPath(operator, id int64) string {
	return "/checkout/" + d.Codes.Sign(checkoutPurpose, fmt.Sprintf("%d-%d", operator, id))
}

// Review is an offer as its checkout link finds it.
type Review struct {
	Operator int64
	Offer    Offer
	// The rest is set unless the offer has been accepted or booked.
	Acceptable bool           // it is open, and its terms are today's
	Today      *Terms         // what the same stay costs now; nil if it cannot be had
	Obstacle   stays.Obstacle // why it cannot
}

// Review finds the offer of a checkout link's token and revalidates it. It changes nothing.
func (d *Desk) Review(ctx context.Context, db postgres.Handle, token string, now time.Time) (Review, error) {
	var review Review
	var id int64
	payload, signed := d.Codes.Signed(checkoutPurpose, token)
	if _, err := fmt.Sscanf(payload, "%d-%d", &review.Operator, &id); !signed || err != nil {
		return review, problem.NotFound("this checkout link is not valid")
	}
	offer, err := Get(ctx, db, review.Operator, id)
	review.Offer = offer
	if err != nil || offer.Status == request.Accepted || offer.Status == request.Booked {
		return review, err
	}
	today, err := Preview(ctx, db, review.Operator, offer.ask(), now)
	if obstacle, refused := stays.ObstacleIn(err); refused {
		review.Obstacle = obstacle
		return review, nil
	}
	review.Today, review.Acceptable = &today, offer.StatusAt(now) == request.Offered && today.equal(offer.Terms)
	return review, err
}

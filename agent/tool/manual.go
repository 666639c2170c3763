package tool

import (
	"context"

	"innkeep/agent/memory"
)

// ReadManual answers a question about a home.
type ReadManual struct {
	Question string `json:"question" jsonschema:"the guest's question, in their own words"`
	HomeRef
}

// Run implements [Call].
func (c ReadManual) Run(ctx context.Context, t *Turn) (Outcome, error) {
	home, err := t.HomeInView(ctx, c.HomeRef)
	switch {
	case err != nil:
		return "", err
	case home == nil && len(t.Said.Amenities) > 0 && !t.HasStay():
		return t.answerFromListings(ctx, t.Said.Amenities)
	case home == nil:
		return Asked, t.askWhichHome(ctx, c)
	case t.answerFromListing(home, t.Said.Amenities):
		return Shown, nil
	}
	t.Confirm(AskPerson{Reason: memory.OtherRequest}, "talk.offer_person")
	return "unanswered", nil
}

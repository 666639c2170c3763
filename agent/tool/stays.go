package tool

import (
	"context"

	"innkeep/agent/card"
	"innkeep/stays"
	"innkeep/stays/access"
)

// ShowStays shows the guest's own bookings.
type ShowStays struct{ StayRef }

const maxStaysShown = 5

// Run implements [Call].
func (c ShowStays) Run(ctx context.Context, t *Turn) (Outcome, error) {
	own := access.Focus(t.readable(), t.mentionOf(c.StayRef), "", t.Current)
	if len(own) == 0 {
		_, err := t.stayMeant(ctx, c.StayRef, t.Current, c)
		return Asked, err
	}
	t.State.Shopping = false
	if len(own) == 1 {
		t.State.Focused(own[0].Code, own[0].PropertyID)
	}
	for _, s := range own[:min(len(own), maxStaysShown)] {
		t.Show(card.StayOf(s.Reservation, t.HomeOf(s)))
	}
	if s := own[0]; len(own) == 1 && t.Current(s) {
		t.suggest(t.words().T("button.way_in"), ShowWayIn{})
		if s.Source == stays.Direct {
			t.suggest(t.words().T("button.change"), ChangeStay{StayRef: StayRef{s.Code}})
			t.suggest(t.words().T("button.cancel"), CancelStay{StayRef{s.Code}})
		}
	}
	return Shown, nil
}

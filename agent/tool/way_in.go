package tool

import (
	"context"

	"innkeep/agent/card"
	"innkeep/stays"
	"innkeep/stays/access"
)

// ShowWayIn shows a guest how to get into their home, or when they will be told.
type ShowWayIn struct {
	Question string `json:"question,omitempty" jsonschema:"the guest's question, in their own words"`
}

// Run implements [Call].
func (c ShowWayIn) Run(ctx context.Context, t *Turn) (Outcome, error) {
	home, err := t.HomeInView(ctx, HomeRef{})
	if err != nil {
		return "", err
	}
	if home == nil {
		s, err := t.Stay(ctx, StayRef{}, t.InHouse, c)
		if s == nil {
			return Asked, err
		}
		home = t.HomeOf(*s)
	}
	if s, booked := t.StayAt(home); booked {
		if t.explainAccess(s) {
			return "withheld", nil
		}
		if s.DoorCode != "" {
			t.Show(card.DoorCode{Reservation: s.ID})
			return Shown, nil
		}
	}
	if c.Question == "" {
		c.Question = t.Words().T("button.way_in")
	}
	return ReadManual{c.Question, HomeRef{Home: home.Slug}}.Run(ctx, t)
}

// explainAccess tells a guest who may not yet see how to get in when they will, and reports whether it did.
func (t *Turn) explainAccess(s access.Stay) bool {
	home := t.HomeOf(s)
	state := s.Access(home, t.Now)
	if state != stays.AccessOpen {
		t.Say("access."+string(state), "Home", home.Name, "When", t.Words().Time(s.AccessFrom(home)))
	}
	return state != stays.AccessOpen
}

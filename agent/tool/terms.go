package tool

import (
	"cmp"
	"context"
	"slices"

	"innkeep/agent/card"
	"innkeep/internal/clock"
	"innkeep/stays"
)

// ExplainPrice answers a question on price that names no new dates.
type ExplainPrice struct{ HomeRef }

// Run implements [Call].
func (c ExplainPrice) Run(ctx context.Context, t *Turn) (Outcome, error) {
	if t.ListShown() && t.State.Listed != 0 && t.State.Topic == 0 {
		t.Say("price.totals")
		return CompareOptions{}.Run(ctx, t)
	}
	home, err := t.homeInView(ctx, c.HomeRef)
	switch {
	case err != nil:
		return "", err
	case home == nil || !home.Listed:
		return BrowseHomes{}.Run(ctx, t)
	case !t.State.Wish.Complete():
		t.Say("price.from", "Home", home.Name, "Amount", t.words().Money(home.From(home.Today(t.Now))))
	}
	return PickOption{HomeRef: HomeRef{Home: home.Slug}}.Run(ctx, t)
}

// ShowMinimum says how short a stay may be: from the guest's day of arrival if that is known, and else from today.
type ShowMinimum struct{ HomeRef }

// Run implements [Call].
func (c ShowMinimum) Run(ctx context.Context, t *Turn) (Outcome, error) {
	home, err := t.homeInView(ctx, c.HomeRef)
	if err != nil {
		return "", err
	}
	homes := t.homesIn(t.State.Wish.Place)
	if len(homes) == 0 {
		return "", t.refuse("search.no_homes")
	}
	arrival := cmp.Or(t.State.Wish.CheckIn, t.Today())
	nights := func(p *stays.Property) int { return p.MinNightsFrom(arrival) }
	if home != nil {
		t.Say("minimum.at", "Home", home.Name, "Nights", t.cardWords().N("nights", nights(home)))
		return Shown, nil
	}
	shortest := slices.MinFunc(homes, func(a, b *stays.Property) int { return nights(a) - nights(b) })
	t.Say("minimum.least", "Nights", t.cardWords().N("nights", nights(shortest)))
	return Shown, nil
}

// ShowPolicy shows the terms of cancellation: those promised with the guest's stay, or else a home's.
type ShowPolicy struct{ HomeRef }

// Run implements [Call].
func (c ShowPolicy) Run(ctx context.Context, t *Turn) (Outcome, error) {
	home, err := t.homeInView(ctx, c.HomeRef)
	switch {
	case err != nil:
		return "", err
	case home == nil && t.tellCommonPolicy():
		return Shown, nil
	case home == nil:
		return Asked, t.askWhichHome(ctx, c)
	}
	today := home.Today(t.Now)
	s, booked := t.stayAt(home)
	switch w := t.State.Wish; {
	case booked && !t.State.Shopping && s.Source != stays.Direct:
		t.Say("stay.on_channel", "Channel", s.Source.Name())
	case booked && !t.State.Shopping:
		t.tell(home.Name + ": " + card.CancellationOf(t.cardWords(), s.Reservation, today))
	case w.Complete() || home.LateCancelPercent == 0:
		t.tell(home.Name + ": " + card.Cancellation(t.cardWords(), home.Policy, w.CheckIn, today))
	default:
		t.Say("policy.days", "Home", home.Name, "Days", home.FreeCancelDays, "Percent", home.LateCancelPercent)
	}
	return Shown, nil
}

// alike returns one of the homes on offer if they all agree on a term, so that the guest need not be asked which.
func alike[T comparable](t *Turn, term func(*stays.Property) T) *stays.Property {
	homes := t.homesIn(t.State.Wish.Place)
	if len(homes) == 0 || len(t.Stays) > 0 || slices.ContainsFunc(homes, func(p *stays.Property) bool { return term(p) != term(homes[0]) }) {
		return nil
	}
	return homes[0]
}

// tellCommonTimes gives the hours of check-in and checkout if every home has the same, and reports whether it did.
func (t *Turn) tellCommonTimes() bool {
	home := alike(t, func(p *stays.Property) [2]clock.TimeOfDay { return [2]clock.TimeOfDay{p.CheckInTime, p.CheckOutTime} })
	if home != nil {
		t.Say("common.times", "In", home.CheckInTime.String(), "Out", home.CheckOutTime.String())
	}
	return home != nil
}

// tellCommonPolicy gives the terms of cancellation if every home has the same, and reports whether it did.
func (t *Turn) tellCommonPolicy() bool {
	home := alike(t, func(p *stays.Property) stays.Policy { return p.Policy })
	switch {
	case home == nil:
	case home.LateCancelPercent == 0:
		t.tell(card.Cancellation(t.cardWords(), home.Policy, t.State.Wish.CheckIn, t.Today()))
	default:
		t.Say("policy.days", "Home", t.Portfolio.Operator.Name, "Days", home.FreeCancelDays, "Percent", home.LateCancelPercent)
	}
	return home != nil
}

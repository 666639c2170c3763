package tool

import (
	"context"
	"slices"

	"innkeep/agent/card"
	"innkeep/agent/memory"
	"innkeep/agent/reader/values"
	"innkeep/knowledge"
	"innkeep/knowledge/lexicon"
	"innkeep/stays"
)

// showFinding tells the guest what a home's manual and listing have for them. A call that needs to know who they are
// carries on with then.
func (t *Turn) showFinding(ctx context.Context, l lookup, then Call) (Outcome, error) {
	home := l.scope.Home
	s, booked := t.stayAt(home)
	if booked && s.DoorCode != "" && l.scope.Reader == knowledge.InStay && l.query.Names(lexicon.Entry) {
		t.Show(card.DoorCode{Reservation: s.ID})
	}
	if l.LacksTheHour(l.query) {
		t.Say("manual.times", "Home", home.Name, "In", home.CheckInTime.String(), "Out", home.CheckOutTime.String())
	}
	t.showAmenities(home, l.Listed.Amenities)
	t.showPassages(l)
	if booked && l.query.AsksOfTimes() { // the guest's own dates come from the records
		t.Say("manual.your_dates", "Dates", t.words().Range(s.CheckIn, s.CheckOut))
	}
	switch {
	case l.Withheld != "":
		return Withheld, t.explainWithheld(ctx, l, then)
	case l.Listed.Partial:
		return t.passOn(ctx, l)
	}
	return Shown, nil
}

func (t *Turn) showPassages(l lookup) {
	for _, found := range l.Passages {
		passage := card.PassageOf(l.scope, found)
		source := memory.Source{ID: found.Section.ID, Property: passage.HomeSlug, Section: found.Section.Title}
		if !slices.Contains(t.Reply.Sources, source) {
			t.Reply.Sources = append(t.Reply.Sources, source)
			t.Show(passage)
		}
	}
}

// showAmenities names those of a home's amenities that a question asked about, if any.
func (t *Turn) showAmenities(home *stays.Property, written []string) {
	if len(written) == 0 {
		return
	}
	keys := make([]string, len(written))
	for i, amenity := range written {
		keys[i] = values.Amenity(amenity)
	}
	t.Say("manual.listed", "Home", home.Name, "Amenities", t.words().List(card.Amenities(t.cardWords(), keys)))
}

// explainWithheld says when or how the guest will get what they may not see yet.
func (t *Turn) explainWithheld(ctx context.Context, l lookup, then Call) error {
	home := l.scope.Home
	if s, booked := t.stayAt(home); booked {
		t.Say("manual.access_"+string(s.Access(home, t.Now)), "Home", home.Name, "When", t.words().Time(s.AccessFrom(home)))
		return nil
	}
	t.Say("manual.for_"+string(l.Withheld), "Home", home.Name)
	onlyLooking := t.State.Shopping || l.Withheld == knowledge.Guests && !l.query.Names(lexicon.Secret)
	if onlyLooking || t.State.Pending.Kind != "" || len(t.Stays) > 0 {
		return nil // Asking who they are would be needless, or would take the place of another question.
	}
	_, err := t.askIdentity(ctx, then, "manual.identify")
	return err
}

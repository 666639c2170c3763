package reader

import (
	"cmp"
	"slices"

	"innkeep/agent/memory"
	"innkeep/agent/reader/intent"
	"innkeep/agent/reader/values"
	"innkeep/agent/tool"
)

// wish returns a wish with all that the message states folded in.
func (m message) wish(base memory.Wish) memory.Wish { return m.wishWith(base, m.Said.Dates) }

// wishWith is like wish, with dates in place of the message's own.
func (m message) wishWith(w memory.Wish, dates values.Dates) memory.Wish {
	said := m.Said
	w = tool.WithDates(w, dates)
	w.Guests, w.Bedrooms = said.Party.Apply(w.Guests), cmp.Or(said.Bedrooms, w.Bedrooms)
	if said.Budget.Max > 0 {
		w.MaxPrice, w.PerStay = said.Budget.Max, said.Budget.Total
	}
	if m.couldBeWish() {
		for _, amenity := range said.Amenities {
			if !slices.Contains(w.Amenities, amenity) {
				w.Amenities = append(slices.Clone(w.Amenities), amenity)
			}
		}
	}
	return m.placed(w)
}

// placed returns the wish with the home or city that the message names or implies.
func (m message) placed(w memory.Wish) memory.Wish {
	said, inView := m.Said, m.Portfolio.Home(m.State.Topic)
	switch {
	case len(said.Homes) == 1 && m.Portfolio.Home(said.Homes[0]).Listed:
		return w.At(m.Portfolio.Home(said.Homes[0]))
	case said.City != "":
		return w.In(said.City)
	case said.Anywhere:
		w.Place, w.Anywhere, w.Home = "", true, 0
	case said.Budget != (values.Budget{}), len(said.Amenities) > 0 && m.couldBeWish(), m.is(intent.More, intent.Cheaper):
		w.Home = 0 // The guest is looking beyond one home.
	case inView != nil && inView.Listed && w.CheckIn != m.State.Wish.CheckIn && m.State.Listed == 0 && !m.HasStay():
		return w.At(inView) // Dates given on a home's page, or just after talk of it, are for that home.
	}
	return w
}

package tool

import (
	"context"

	"innkeep/agent/memory"
)

// ListCities says where the operator has homes.
type ListCities struct{}

// Run implements [Call].
func (ListCities) Run(_ context.Context, t *Turn) (Outcome, error) { return t.askPlace(), nil }

const maxCitiesNamed = 8

func (t *Turn) askPlace() Outcome {
	cities := t.Portfolio.Cities
	if len(cities) == 0 {
		t.Say("search.no_homes")
		return NoneFree
	}
	names := make([]string, min(len(cities), maxCitiesNamed))
	for i := range names {
		names[i] = cities[i].Name
	}
	switch {
	case len(cities) == 1:
		return t.Confirm(SearchHomes{Place: names[0]}, "ask.only_city", "Place", names[0])
	case len(cities) > len(names):
		t.Ask(memory.Question{Kind: memory.AskPlace}, "ask.place_among", "Count", len(cities), "Places", t.Words().List(names))
	default:
		t.Ask(memory.Question{Kind: memory.AskPlace}, "ask.place", "Places", t.Words().List(names))
	}
	for _, name := range names {
		t.Suggest(name, SearchHomes{Place: name})
	}
	t.Suggest(t.Words().T("button.anywhere"), SearchHomes{Place: anywhere})
	return Asked
}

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
		return t.confirm(SearchHomes{Place: names[0]}, "ask.only_city", "Place", names[0])
	case len(cities) > len(names):
		t.ask(memory.Question{Kind: memory.AskPlace}, "ask.place_among", "Count", len(cities), "Places", t.words().List(names))
	default:
		t.ask(memory.Question{Kind: memory.AskPlace}, "ask.place", "Places", t.words().List(names))
	}
	for _, name := range names {
		t.suggest(name, SearchHomes{Place: name})
	}
	t.suggest(t.words().T("button.anywhere"), SearchHomes{Place: anywhere})
	return Asked
}

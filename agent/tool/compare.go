package tool

import (
	"context"
	"slices"

	"innkeep/agent/card"
	"innkeep/agent/memory"
	"innkeep/searches"
)

// CompareOptions sets options of a search side by side.
type CompareOptions struct {
	Ordinals []int `json:"ordinals,omitempty" jsonschema:"the options' numbers; leave out for the last ones shown"`
	Search   int   `json:"search,omitempty"   jsonschema:"the search's number; leave out for the list last shown"`
}

// Run implements [Call].
func (c CompareOptions) Run(ctx context.Context, t *Turn) (Outcome, error) {
	if c.Search == 0 && t.State.Listed == 0 {
		return t.compareListings(ctx, c.Ordinals)
	}
	s, err := t.searchMeant(ctx, c.Search)
	if err != nil {
		return "", err
	}
	chosen := slices.DeleteFunc(slices.Clone(s.Shown), func(o searches.Option) bool {
		return !slices.Contains(c.Ordinals, o.Ordinal) && !slices.Contains(t.Said.Homes, o.Property)
	})
	if len(chosen) < 2 {
		chosen = s.Shown[max(0, len(s.Shown)-searches.PageSize):]
	}
	if err := t.withdraw(ctx, "the guest went back to the options"); err != nil {
		return "", err
	}
	comparison := card.Comparison{Trip: card.Trip{Nights: s.Nights, Guests: s.Guests}, Options: t.optionCards(s, chosen)}
	comparison.Shared = takeShared(comparison.Options)
	t.State.ShowedSearch(s.Number, len(s.Shown))
	t.Show(comparison)
	t.ask(memory.Question{Kind: memory.AskOption}, "ask.option")
	return Shown, nil
}

// compareListings describes homes one after another, as there are no totals to compare.
func (t *Turn) compareListings(ctx context.Context, ordinals []int) (Outcome, error) {
	ids := slices.Clone(t.Said.Homes)
	for i, id := range t.State.Browsed {
		if slices.Contains(ordinals, i+1) {
			ids = append(ids, id)
		}
	}
	if len(ids) < 2 {
		ids = t.State.Browsed
	}
	if len(ids) == 0 {
		return BrowseHomes{}.Run(ctx, t)
	}
	for _, id := range ids[max(0, len(ids)-searches.PageSize):] {
		if home := t.Portfolio.Home(id); t.mayKnow(home) {
			if _, err := (DescribeHome{HomeRef{Home: home.Slug}}).Run(ctx, t); err != nil {
				return "", err
			}
		}
	}
	t.State.Topic = 0
	return Shown, nil
}

// takeShared returns the amenities that all options have, and leaves each with the rest.
func takeShared(options []card.Option) (shared []string) {
	if len(options) == 0 {
		return nil
	}
	for _, amenity := range options[0].Amenities {
		if !slices.ContainsFunc(options, func(o card.Option) bool { return !slices.Contains(o.Amenities, amenity) }) {
			shared = append(shared, amenity)
		}
	}
	for i, o := range options {
		options[i].Amenities = slices.DeleteFunc(slices.Clone(o.Amenities), func(a string) bool { return slices.Contains(shared, a) })
	}
	return shared
}

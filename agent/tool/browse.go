package tool

import (
	"cmp"
	"context"
	"slices"

	"innkeep/agent/card"
	"innkeep/agent/memory"
	"innkeep/searches"
	"innkeep/stays"
)

// BrowseHomes shows homes with their "from" prices, cheapest first, and asks for dates.
type BrowseHomes struct {
	Place     string   `json:"place,omitempty"     jsonschema:"a city"`
	Amenities []string `json:"amenities,omitempty" jsonschema:"what the homes must have, such as parking or pets"`
	More      bool     `json:"more,omitempty"      jsonschema:"go on from the homes already shown"`
}

// maxBrowsed keeps the state small. A guest who has seen this many is sent to the site.
const maxBrowsed = 30

// Run implements [Call].
func (c BrowseHomes) Run(ctx context.Context, t *Turn) (Outcome, error) {
	w := t.State.Wish
	w.Home = 0
	if city, known := t.Portfolio.City(c.Place); known {
		w = w.In(city.Name)
	} else if c.Place != "" {
		return ReviseWish{Wish: w, UnknownPlace: true}.Run(ctx, t)
	}
	if len(c.Amenities) > 0 {
		w.Amenities = amenityKeys(c.Amenities)
	}
	homes := t.browsable(w)
	if len(homes) == 0 && len(w.Amenities) > 0 {
		t.Say("browse.no_amenity", "Amenity", t.amenityList(w.Amenities))
		w.Amenities = nil
		homes = t.browsable(w)
	} else if len(c.Amenities) > 0 {
		t.Say("browse.with_amenity", "Amenity", t.amenityList(w.Amenities))
	}
	if len(homes) == 0 {
		return t.pursue(ctx, w)
	}
	if err := t.adopt(ctx, w); err != nil {
		return "", err
	}
	var seen []int64
	if c.More {
		seen = t.State.Browsed
	}
	homes = slices.DeleteFunc(homes, func(home *stays.Property) bool { return slices.Contains(seen, home.ID) })
	t.showListings(seen, homes)
	return Shown, nil
}

// browsable returns the homes that suit a wish whatever its dates, cheapest first.
func (t *Turn) browsable(w memory.Wish) []*stays.Property {
	homes := slices.DeleteFunc(slices.Clone(t.homesIn(w.Place)), func(home *stays.Property) bool {
		return home.MaxGuests < w.Guests || !listsAll(home, w.Amenities)
	})
	today := t.Today()
	slices.SortStableFunc(homes, func(a, b *stays.Property) int { return cmp.Compare(a.From(today).Minor, b.From(today).Minor) })
	return homes
}

// showListings shows the next page of homes, numbered on from those seen, and asks what comes next.
func (t *Turn) showListings(seen []int64, unseen []*stays.Property) {
	page := unseen[:min(len(unseen), searches.PageSize, max(0, maxBrowsed-len(seen)))]
	if len(page) == 0 {
		link := card.Link{Label: t.Portfolio.Operator.Name, URL: t.BaseURL + t.Portfolio.Operator.SitePath()}
		t.Show(card.Note{Body: t.words().T("browse.no_more"), Links: []card.Link{link}})
	} else {
		var list card.Homes
		for _, home := range page {
			seen = append(seen, home.ID)
			list.Homes = append(list.Homes, t.listing(home, len(seen)))
		}
		t.State.ShowedHomes(seen)
		t.Show(list)
	}
	alone := len(seen) == 1 && len(page) == 1
	if alone {
		t.State.Topic = page[0].ID
	}
	if asked := t.askForMissing(t.State.Wish); !asked && alone {
		t.confirm(PickOption{HomeRef: HomeRef{Home: page[0].Slug}}, "ask.this_one")
	} else if !asked {
		t.ask(memory.Question{Kind: memory.AskOption}, "ask.option")
	}
	if len(page) > 0 && len(unseen) > len(page) {
		t.suggest(t.words().T("button.more"), BrowseHomes{More: true})
	}
}

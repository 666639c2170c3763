package tool

import (
	"context"
	"slices"

	"innkeep/agent/card"
	"innkeep/agent/reader/values"
	"innkeep/stays"
)

// answerFromListing says which of some amenities a home lists, and reports whether it lists them all.
// A listing that is silent proves nothing, so the rest are left for a person.
func (t *Turn) answerFromListing(home *stays.Property, amenities []string) bool {
	listed := slices.DeleteFunc(slices.Clone(amenities), func(key string) bool { return !hasAmenity(home, key) })
	if len(listed) > 0 {
		t.Say("listing.has", "Home", home.Name, "Amenity", t.amenityList(listed))
	}
	return len(listed) > 0 && len(listed) == len(amenities)
}

// answerFromListings says which of the homes under discussion list some amenities.
func (t *Turn) answerFromListings(ctx context.Context, amenities []string) (Outcome, error) {
	if !t.ListShown() || t.State.Listed == 0 { // A list with no dates is only a sample.
		return BrowseHomes{Amenities: amenities}.Run(ctx, t)
	}
	homes, err := t.homesUnderDiscussion(ctx)
	if err != nil {
		return "", err
	}
	var names []string
	for _, home := range homes {
		if listsAll(home, amenities) {
			names = append(names, home.Name)
		}
	}
	if len(names) > 0 {
		t.Say("listing.these_have", "Homes", t.words().List(names), "Amenity", t.amenityList(amenities))
		return Shown, nil
	}
	return t.confirm(SearchHomes{Amenities: amenities}, "listing.none_have", "Amenity", t.amenityList(amenities)), nil
}

// allBrowsedHave reports whether every home on show lists the amenities.
func (t *Turn) allBrowsedHave(amenities []string) bool {
	return !slices.ContainsFunc(t.State.Browsed, func(id int64) bool {
		home := t.Portfolio.Home(id)
		return home == nil || !listsAll(home, amenities)
	})
}

func listsAll(home *stays.Property, amenities []string) bool {
	return !slices.ContainsFunc(amenities, func(key string) bool { return !hasAmenity(home, key) })
}

func hasAmenity(home *stays.Property, key string) bool {
	return slices.ContainsFunc(home.Amenities, func(written string) bool { return values.Amenity(written) == key })
}

func amenityKeys(written []string) []string {
	keys := make([]string, min(len(written), maxAmenities))
	for i := range keys {
		keys[i] = values.Amenity(written[i])
	}
	return keys
}

// amenityList words amenities. It names only those that code knows or a listing has, since an
// argument's free text must never reach the guest as the agent's own words.
func (t *Turn) amenityList(keys []string) string {
	known := slices.DeleteFunc(slices.Clone(keys), func(key string) bool {
		return !slices.Contains(t.Said.Amenities, key) && !slices.ContainsFunc(t.Portfolio.Listed, func(p *stays.Property) bool { return hasAmenity(p, key) })
	})
	if len(known) == 0 {
		return t.words().T("listing.that")
	}
	return t.words().List(card.Amenities(t.cardWords(), known))
}

package access

import (
	"slices"

	"cloud.google.com/go/civil"
)

// Mention is what a message says that can single out a stay. A zero field was not said.
type Mention struct {
	Code  string     `json:"code,omitempty"`
	Homes []int64    `json:"homes,omitempty"` // those named, or all of a named city
	Day   civil.Date `json:"day,omitzero"`    // a day of the stay
}

// Focus narrows entitled stays to those that a guest may mean. A mention decides first; then the stay
// chosen most recently, by its code, if it fits; then whichever fit the matter in hand. One stay in the
// result is the focus. With several, ask; with none, the guest named a stay that is not theirs.
func Focus(entitled []Stay, mention Mention, recent string, fits func(Stay) bool) []Stay {
	candidates := entitled
	if mention.Code != "" {
		candidates = matching(candidates, func(s Stay) bool { return s.Code == mention.Code || s.ChannelCode == mention.Code })
	}
	if len(mention.Homes) > 0 {
		candidates = matching(candidates, func(s Stay) bool { return slices.Contains(mention.Homes, s.PropertyID) })
	}
	// A date may be the one that the guest wants rather than one they have, so it rules nothing out by itself.
	candidates = prefer(candidates, func(s Stay) bool { return s.Contains(mention.Day) || s.CheckOut == mention.Day })
	candidates = prefer(candidates, fits)
	return prefer(candidates, func(s Stay) bool { return s.Code == recent })
}

func matching(all []Stay, wanted func(Stay) bool) []Stay {
	return slices.DeleteFunc(slices.Clone(all), func(s Stay) bool { return !wanted(s) })
}

// prefer narrows to the wanted stays, unless that would leave none.
func prefer(all []Stay, wanted func(Stay) bool) []Stay {
	if some := matching(all, wanted); len(some) > 0 {
		return some
	}
	return all
}

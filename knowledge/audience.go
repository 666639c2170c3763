package knowledge

import (
	"slices"
	"time"

	"github.com/lib/pq"

	"innkeep/knowledge/lexicon"
	"innkeep/stays"
	"innkeep/stays/access"
)

// Audience is who a section is for, and also who is reading: a reader sees their own audience and the wider ones.
type Audience string

// The audiences.
const (
	Public Audience = "public"
	Guests Audience = "guests"  // those with a confirmed stay at the home
	InStay Audience = "in_stay" // those whose way in is open
	Staff  Audience = "staff"
)

// Audiences lists them from the widest to the narrowest.
var Audiences = []Audience{Public, Guests, InStay, Staff}

// afterStay is how long someone stays a guest after checkout, to ask about a lost scarf or an invoice.
const afterStay = 7 * 24 * time.Hour

// AudienceOf returns what a stay lets its guest read about its home now.
func AudienceOf(stay stays.Reservation, home *stays.Property, now time.Time) Audience {
	switch {
	case stay.PropertyID != home.ID || stay.Status != stays.Confirmed || now.After(stay.Departure(home).Add(afterStay)):
		return Public
	case stay.Access(home, now) == stays.AccessOpen:
		return InStay
	}
	return Guests
}

// Sees reports whether a reader may see a section that is for the other audience.
func (a Audience) Sees(other Audience) bool { return slices.Contains(a.visible(), string(other)) }

// visible lists the audiences that a reader sees. An unknown reader sees only what is public.
func (a Audience) visible() pq.StringArray {
	var names pq.StringArray
	for _, wider := range Audiences[:max(slices.Index(Audiences, a), 0)+1] {
		names = append(names, string(wider))
	}
	return names
}

// Mark is how a heading in a Markdown manual ends to name the audience; it is empty for [Public].
func (a Audience) Mark() string {
	switch a {
	case Guests, Staff:
		return "[" + string(a) + "]"
	case InStay:
		return "[in stay]"
	default:
		return ""
	}
}

// NeededAtTheDoor reports whether a section belongs on the page of a guest who has just arrived: it is for those in
// the house, or gives guests the Wi-Fi.
func (s Section) NeededAtTheDoor() bool {
	return s.Audience == InStay || s.Audience != Staff && lexicon.Read(s.Title, s.Language).Name(lexicon.WiFi)
}

// AudienceAmong returns the most that any of a guest's stays lets them read about a home now.
// With no home it returns [Public].
func AudienceAmong(entitled []access.Stay, home *stays.Property, now time.Time) Audience {
	reader := Public
	if home == nil {
		return reader
	}
	for _, stay := range entitled {
		if own := AudienceOf(stay.Reservation, home, now); stay.MayRead && own.Sees(reader) {
			reader = own
		}
	}
	return reader
}

package tool

import (
	"context"

	"cloud.google.com/go/civil"

	"innkeep/agent/memory"
	"innkeep/agent/reader/values"
	"innkeep/stays"
)

// SearchHomes adds to the guest's wish, and searches once enough is known.
type SearchHomes struct {
	Trip
	Place     string   `json:"place,omitempty"     jsonschema:"a city, or 'anywhere'"`
	MaxPrice  int      `json:"max_price,omitempty" jsonschema:"the most the guest would pay for a night, in whole units of the currency"`
	Bedrooms  int      `json:"bedrooms,omitempty"  jsonschema:"the fewest bedrooms"`
	Amenities []string `json:"amenities,omitempty" jsonschema:"what the home must have, such as parking or pets"`
}

// Trip is the dates and party of a call. A zero field keeps what is known.
type Trip struct {
	CheckIn  civil.Date `json:"check_in,omitzero"  jsonschema:"the day of arrival"`
	CheckOut civil.Date `json:"check_out,omitzero" jsonschema:"the day of departure"`
	Guests   int        `json:"guests,omitempty"   jsonschema:"adults, children and babies together"`
}

const (
	anywhere     = "anywhere"
	maxAmenities = 10
)

// Run implements [Call].
func (c SearchHomes) Run(ctx context.Context, t *Turn) (Outcome, error) {
	w := c.over(t.State.Wish)
	w.Home = 0
	if city, known := t.Portfolio.City(c.Place); known {
		w = w.In(city.Name)
	} else if c.Place == anywhere {
		w.Place, w.Anywhere = "", true
	} else if c.Place != "" {
		return ReviseWish{Wish: w, UnknownPlace: true}.Run(ctx, t)
	}
	if c.MaxPrice > 0 {
		w.MaxPrice, w.PerStay = c.MaxPrice, false
	}
	if c.Bedrooms > 0 {
		w.Bedrooms = c.Bedrooms
	}
	if len(c.Amenities) > 0 {
		w.Amenities = amenityKeys(c.Amenities)
	}
	return t.pursue(ctx, w)
}

// over returns a wish with what the trip states laid over it.
func (c Trip) over(w memory.Wish) memory.Wish {
	if c.Guests > 0 {
		w.Guests = c.Guests
	}
	if c.CheckIn.IsZero() && c.CheckOut.IsZero() {
		return w
	}
	return WithDates(w, values.Dates{CheckIn: c.CheckIn, CheckOut: c.CheckOut})
}

// WithDates returns a wish with the dates that a message states merged in.
func WithDates(w memory.Wish, dates values.Dates) memory.Wish {
	stay := dates.Apply(DatesOf(w))
	w.CheckIn, w.CheckOut, w.Length, w.Around = stay.CheckIn, stay.CheckOut, stay.Nights, stay.Around
	return w
}

// DatesOf returns a wish's dates as the grammar takes them.
func DatesOf(w memory.Wish) values.Stay {
	return values.Stay{CheckIn: w.CheckIn, CheckOut: w.CheckOut, Nights: w.Length, Around: w.Around}
}

// ReviseWish replaces the guest's wish, and goes on with it.
type ReviseWish struct {
	Wish         memory.Wish `json:"wish"`
	UnknownPlace bool        `json:"unknown_place,omitempty"` // the guest named a place with no homes
	Quietly      bool        `json:"quietly,omitempty"`       // only remember it: another call answers the message
}

// Run implements [Call].
func (c ReviseWish) Run(ctx context.Context, t *Turn) (Outcome, error) {
	w := c.Wish
	if _, known := t.Portfolio.City(w.Place); !known || c.UnknownPlace {
		w.Place = ""
	}
	if home := t.Portfolio.Home(w.Home); home == nil || !home.Listed || c.UnknownPlace {
		w.Home = 0
	}
	if !c.Quietly && !c.UnknownPlace {
		return t.pursue(ctx, w)
	}
	if err := t.adopt(ctx, w); err != nil || c.Quietly {
		return "noted", err
	}
	t.State.Wish.Anywhere = false
	if place := t.Said.UnknownPlace; place != "" {
		t.Say("place.unknown_named", "Place", place)
	} else {
		t.Say("place.unknown")
	}
	return t.askPlace(), nil
}

// adopt makes a wish the guest's. If it is another wish, whatever was offered or held for the old one is withdrawn.
func (t *Turn) adopt(ctx context.Context, w memory.Wish) error {
	if !w.Storable() {
		return t.refuse("ask.other_dates")
	}
	changed := !w.Equal(t.State.Wish)
	t.State.Wished(w)
	if !changed {
		return nil
	}
	return t.withdraw(ctx, "the guest asked for something else")
}

// pursue takes a wish as far as it can go: to a question, a search, or an offer for the one home that it names.
func (t *Turn) pursue(ctx context.Context, w memory.Wish) (Outcome, error) {
	askedWhere := t.State.Pending.Kind == memory.AskPlace
	if askedWhere && w.Place == "" {
		w.Anywhere = true // A guest who passes over that question is not asked it again.
	}
	// A guest with no dates who names another city is shown its homes, not asked for dates first.
	browsesOn := w.Place != t.State.Wish.Place && w.Home == 0 && w.CheckIn.IsZero() && (askedWhere || len(t.State.Browsed) > 0)
	if err := t.adopt(ctx, w); err != nil {
		return "", err
	}
	switch {
	case len(t.Portfolio.Listed) == 0:
		t.Say("search.no_homes")
		return NoneFree, nil
	case browsesOn && len(t.browsable(w)) > 0:
		t.showListings(nil, t.browsable(w))
		return Shown, nil
	case t.askForMissing(w):
		return Asked, nil
	case w.Home != 0:
		return t.offerHome(ctx, t.Portfolio.Home(w.Home))
	default:
		return t.search(ctx)
	}
}

// homesIn returns the listed homes of a city, or all of them.
func (t *Turn) homesIn(place string) []*stays.Property {
	if city, known := t.Portfolio.City(place); known {
		return city.Homes
	}
	return t.Portfolio.Listed
}

// StartOver forgets the guest's wish.
type StartOver struct{}

// Run implements [Call].
func (StartOver) Run(ctx context.Context, t *Turn) (Outcome, error) {
	if err := t.withdraw(ctx, "the guest started over"); err != nil {
		return "", err
	}
	t.State.StartedOver()
	t.Say("search.started_over")
	return t.ask(memory.Question{Kind: memory.AskDates}, "ask.dates"), nil
}

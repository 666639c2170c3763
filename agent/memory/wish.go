package memory

import (
	"math"
	"reflect"

	"cloud.google.com/go/civil"

	"innkeep/internal/money"
	"innkeep/stays"
)

// Wish is what a guest has asked for so far. A part is zero until their words settle it.
type Wish struct {
	stays.Nights
	Length int        `json:"length,omitempty"` // in nights, if the guest stated it
	Around civil.Date `json:"around,omitzero"`  // the start of a vague period, such as "in May"
	Guests int        `json:"guests,omitempty"`

	Place    string `json:"place,omitempty"`    // a city, as the portfolio spells it
	Anywhere bool   `json:"anywhere,omitempty"` // any city will do
	Home     int64  `json:"home,omitempty"`     // one home in particular

	MaxPrice  int      `json:"max_price,omitempty"` // in whole units of the currency
	PerStay   bool     `json:"per_stay,omitempty"`  // MaxPrice is for the whole stay, not for a night
	Bedrooms  int      `json:"bedrooms,omitempty"`
	Amenities []string `json:"amenities,omitempty"` // canonical keys
}

// Equal reports whether two wishes ask for the same.
func (w Wish) Equal(other Wish) bool { return reflect.DeepEqual(w, other) }

// In returns the wish for a city, in place of any other city or home.
func (w Wish) In(place string) Wish {
	if place != w.Place {
		w.Place, w.Anywhere, w.Home = place, false, 0
	}
	return w
}

// At returns the wish for one home.
func (w Wish) At(home *stays.Property) Wish {
	w.Place, w.Anywhere, w.Home = home.City, false, home.ID
	return w
}

// On returns the wish for other nights.
func (w Wish) On(nights stays.Nights) Wish {
	w.Nights, w.Length, w.Around = nights, 0, civil.Date{}
	return w
}

// Affords reports whether a total for the wish's nights is within its MaxPrice.
func (w Wish) Affords(total money.Amount) bool {
	budget := float64(w.MaxPrice) * math.Pow10(money.Digits(total.Currency)) // A guest's figure could overflow an integer.
	if !w.PerStay {
		budget *= float64(w.Count())
	}
	return float64(total.Minor) <= budget
}

// Storable reports whether the wish's dates can be read back from JSON.
func (w Wish) Storable() bool {
	for _, day := range []civil.Date{w.CheckIn, w.CheckOut, w.Around} {
		if !day.IsZero() && (!day.IsValid() || day.Year < 0 || day.Year > 9999) {
			return false
		}
	}
	return true
}

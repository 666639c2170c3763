package site

import (
	"net/url"
	"strconv"

	"cloud.google.com/go/civil"

	"innkeep/stays"
)

// Trip is what a visitor has put in a form so far. A zero part has not been given.
type Trip struct {
	stays.Nights
	Guests int
}

func (t Trip) query() url.Values {
	query := url.Values{}
	for name, value := range map[string]string{"check_in": dateValue(t.CheckIn), "check_out": dateValue(t.CheckOut), "guests": countValue(t.Guests)} {
		if value != "" {
			query.Set(name, value)
		}
	}
	return query
}

func dateValue(d civil.Date) string {
	if d.IsZero() {
		return ""
	}
	return d.String()
}

func countValue(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}

// Party returns the number of guests, taking two for granted where two fit.
func (t Trip) Party(room int) int {
	if t.Guests == 0 {
		return min(2, room)
	}
	return t.Guests
}

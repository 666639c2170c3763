package guest

import (
	"strconv"

	"cloud.google.com/go/civil"

	"innkeep/components/site"
	"innkeep/stays"
	"innkeep/web"
)

const largestParty = 100

// trip reads the dates and the party from the form or query. A part that cannot be read counts as not given.
func (v *visit) trip() site.Trip {
	guests, _ := strconv.Atoi(v.c.FormValue("guests"))
	return site.Trip{
		Nights: stays.Nights{CheckIn: v.date("check_in"), CheckOut: v.date("check_out")},
		Guests: min(max(guests, 0), largestParty),
	}
}

func (v *visit) date(field string) civil.Date {
	date, _ := web.ParseDate(field, v.c.FormValue(field))
	return date
}

// unreadableDates reports whether something was typed for a date that is none.
func (v *visit) unreadableDates() bool {
	unreadable := func(field string) bool { return v.c.FormValue(field) != "" && v.date(field).IsZero() }
	return unreadable("check_in") || unreadable("check_out")
}

// reason words an obstacle for the guest, and returns any other error as it is.
func (v *visit) reason(err error) (string, error) {
	if obstacle, refused := stays.ObstacleIn(err); refused {
		return v.Obstacle(obstacle), nil
	}
	return "", err
}

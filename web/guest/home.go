package guest

import (
	"cmp"
	"net/http"
	"slices"
	"strconv"

	"innkeep/components/site"
	"innkeep/internal/problem"
	"innkeep/knowledge"
	"innkeep/stays"
	"innkeep/stays/booking"
	"innkeep/stays/photos"
	"innkeep/stays/request"
	"innkeep/web"
)

var errNoSuchHome = problem.NotFound("there is no such home")

func (v *visit) listedHome() (*stays.Property, error) {
	home, err := stays.PropertyBySlug(v.ctx, v.DB, v.Operator.ID, v.c.Param("home"))
	if err == nil && !home.Listed {
		return nil, errNoSuchHome
	}
	return home, err
}

func showHome(v *visit) error { return v.renderHome(http.StatusOK, v.c.FormValue("priced") != "") }

// renderHome prices the trip if it is whole. If the guest asked for a price, it says what is missing.
func (v *visit) renderHome(status int, priceAsked bool) error {
	home, err := v.listedHome()
	if err != nil {
		return err
	}
	var page site.Home
	if page.Calendar, err = v.calendar(home); err != nil {
		return err
	}
	if page.Photos, err = photos.List(v.ctx, v.DB, v.Operator.ID, home.ID); err != nil {
		return err
	}
	if page.Sections, err = knowledge.Guidebook(v.ctx, v.DB, v.Operator.ID, home.ID, knowledge.Public); err != nil {
		return err
	}
	if page.Trip.Complete() {
		if page.Quote, page.Problem, err = v.price(home, page.Trip); err != nil {
			return err
		}
	} else if priceAsked || v.unreadableDates() {
		page.Problem = v.T("check.dates")
	}
	return web.RenderStatus(v.c, status, site.HomePage(v.Frame, page))
}

// calendar reads the months to show, and applies the day or arrow that was pressed.
func (v *visit) calendar(home *stays.Property) (site.Calendar, error) {
	now := v.Clock.Now()
	c := site.Calendar{Home: home, Today: home.Today(now), Trip: v.trip()}
	c.Trip.Guests = c.Trip.Party(home.MaxGuests)
	turn, _ := strconv.Atoi(v.c.QueryParam("turn")) // its sign says which arrow
	c.Month = site.MonthOf(cmp.Or(v.date("month"), c.Trip.CheckIn, c.Today)).AddMonths(cmp.Compare(turn, 0))
	following := c.Month.AddMonths(1)
	lastNight := stays.Nights{CheckIn: following.AddDays(-1), CheckOut: following}
	if lastNight.Bookable(c.Today) != nil { // The month is past, or too far ahead.
		c.Month = site.MonthOf(c.Today)
	}

	own, err := v.ownHolds()
	if err != nil {
		return c, err
	}
	window := stays.Nights{CheckIn: c.Today, CheckOut: c.Month.AddDays(stays.MaxNights)}
	entries, err := stays.Calendar(v.ctx, v.DB, v.Operator.ID, []int64{home.ID}, window, now)
	if err != nil {
		return c, err
	}
	for _, entry := range entries {
		if entry.Kind != stays.KindHold || !slices.ContainsFunc(own, func(r request.Request) bool { return r.ID == *entry.RequestID }) {
			c.Taken = append(c.Taken, entry.Nights)
		}
	}
	if day := v.date("day"); !day.IsZero() {
		c.Trip = c.Pick(day)
	}
	return c, nil
}

// ownHolds returns the bookings that this browser began by form, whose nights are not taken as far as it is concerned.
func (v *visit) ownHolds() ([]request.Request, error) {
	conversation, known, err := v.conversation()
	if !known {
		return nil, err
	}
	return request.Unfinished(v.ctx, v.DB, v.Operator.ID, formHolder(conversation))
}

// price returns a trip's quote, or why it has none.
func (v *visit) price(home *stays.Property, trip site.Trip) (*stays.Quote, string, error) {
	conversation, _, err := v.conversation()
	if err != nil {
		return nil, "", err
	}
	terms, err := booking.Preview(v.ctx, v.DB, v.Operator.ID, v.ask(formHolder(conversation), home, trip), v.Clock.Now())
	if err != nil {
		reason, err := v.reason(err)
		return nil, reason, err
	}
	return &terms.Quote, "", nil
}

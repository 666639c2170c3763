package staff

import (
	"cmp"
	"context"
	"slices"
	"time"

	"cloud.google.com/go/civil"
	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"

	"innkeep/components/triage"
	"innkeep/internal/audit"
	"innkeep/issues"
	"innkeep/issues/alerts"
	"innkeep/issues/visits"
	"innkeep/stays"
	"innkeep/web"
)

const (
	// mostOnDay is enough for every home of the largest operator.
	mostOnDay = 1000
	// longestDay reaches from any instant to both ends of its day, also when the clocks change.
	longestDay = 26 * time.Hour
	// nextArrivalWithin is how many days ahead a turnover looks for the home's next guest.
	nextArrivalWithin = 31
)

func (h handlers) mountToday() {
	h.Staff.GET("/today", h.showToday)
	h.Staff.POST("/visits/:id/cancel", h.cancelVisit)
}

func (h handlers) showToday(c echo.Context) (err error) {
	ctx, operator := c.Request().Context(), web.Operator(c).ID
	d := triage.Day{Tomorrow: c.QueryParam("day") == "tomorrow", Now: h.Clock.Now()}
	at := d.Now
	if d.Tomorrow {
		at = at.AddDate(0, 0, 1)
	}
	if d.Arrivals, err = stays.ListReservations(ctx, h.DB, operator, stays.ReservationFilter{View: stays.ViewArrivals}, at, 0, mostOnDay); err != nil {
		return err
	}
	if d.Departures, err = stays.ListReservations(ctx, h.DB, operator, stays.ReservationFilter{View: stays.ViewDepartures}, at, 0, mostOnDay); err != nil {
		return err
	}
	if d.Visits, err = visits.Between(ctx, h.DB, operator, at.Add(-longestDay), at.Add(longestDay)); err != nil {
		return err
	}
	// A visit is on the day by the clock of its own home.
	d.Visits = slices.DeleteFunc(d.Visits, func(v visits.Visit) bool { return civil.DateOf(v.Start) != civil.DateOf(at.In(v.Start.Location())) })
	if d.Alerts, err = alerts.Pressing(ctx, h.DB, operator); err != nil {
		return err
	}
	unresolved, err := issues.List(ctx, h.DB, operator, issues.Filter{Unresolved: true}, 0, mostOnDay)
	if err != nil {
		return err
	}
	// Read last, so that it has every home that the rows above name.
	if d.Portfolio, err = h.Portfolio(c); err != nil {
		return err
	}
	d.Date = d.Portfolio.Today(at)
	if d.Turnovers, err = h.turnovers(ctx, d, unresolved); err != nil {
		return err
	}
	d.Overdue = slices.DeleteFunc(unresolved, func(i issues.Issue) bool { return !i.Overdue(d.Now) })
	return web.Render(c, triage.TodayPage(d))
}

// turnovers returns the homes that a day's guests leave, those with a guest arriving that day first.
func (h handlers) turnovers(ctx context.Context, d triage.Day, unresolved []issues.Issue) ([]triage.Turnover, error) {
	ids := make([]int64, len(d.Departures))
	for i, stay := range d.Departures {
		ids[i] = stay.PropertyID
	}
	window := stays.Nights{CheckIn: d.Date.AddDays(-1), CheckOut: d.Date.AddDays(nextArrivalWithin)}
	entries, err := stays.Calendar(ctx, h.DB, d.Portfolio.Operator.ID, ids, window, d.Now)
	if err != nil {
		return nil, err
	}
	open := make(map[int64]int)
	for _, issue := range unresolved {
		open[issue.PropertyID]++
	}
	var sameDay, others []triage.Turnover
	for _, stay := range d.Departures {
		t := triage.Turnover{Home: d.Portfolio.Home(stay.PropertyID), Issues: open[stay.PropertyID]}
		if next := slices.IndexFunc(entries, func(e stays.Entry) bool {
			return e.PropertyID == stay.PropertyID && e.Kind == stays.KindStay && !e.CheckIn.Before(stay.CheckOut)
		}); next >= 0 {
			t.NextArrival = entries[next].CheckIn
		}
		t.SameDay = t.NextArrival == stay.CheckOut
		if t.SameDay {
			sameDay = append(sameDay, t)
		} else {
			others = append(others, t)
		}
	}
	slices.SortStableFunc(sameDay, func(a, b triage.Turnover) int { return cmp.Compare(a.Home.CheckInTime, b.Home.CheckInTime) })
	return append(sameDay, others...), nil
}

func (h handlers) cancelVisit(c echo.Context) error {
	id, err := web.PathID(c, "id")
	if err != nil {
		return err
	}
	err = h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
		_, err := visits.Cancel(ctx, tx, by, id)
		return err
	})
	if err != nil {
		return err
	}
	return h.Redirect(c, triage.TodayPath, "The visit is cancelled.")
}

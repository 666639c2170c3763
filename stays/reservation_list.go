package stays

import (
	"context"
	"strings"
	"time"

	"innkeep/internal/postgres"
	"innkeep/internal/problem"
)

// View is a slice of the reservations that staff work through.
type View string

// The views. Days are counted at each reservation's home.
const (
	ViewAll        View = ""
	ViewUpcoming   View = "upcoming" // confirmed and not over
	ViewArrivals   View = "arrivals"
	ViewInHouse    View = "in_house"
	ViewDepartures View = "departures"
	ViewUnpaid     View = "unpaid" // with a balance either way
	ViewPast       View = "past"
	ViewCancelled  View = "cancelled"
)

// No zone is a whole day from UTC, so the bounds on utcToday change no answer.
// They let an index skip most stays, and spare the rest a conversion of zones.
const (
	homeToday = `($2::timestamptz AT TIME ZONE p.timezone)::date`
	utcToday  = `($2::timestamptz AT TIME ZONE 'UTC')::date`
	standing  = `r.status = 'confirmed' AND r.check_out >= ` + utcToday + ` - 1`
	atHand    = standing + ` AND r.check_in <= ` + utcToday + ` + 1`

	soonestFirst = `r.check_in, r.id`
	latestFirst  = `r.check_in DESC, r.id DESC`
)

var views = map[View]struct{ condition, order string }{
	ViewAll:        {`true`, `r.id`},
	ViewUpcoming:   {standing + ` AND (r.check_out > ` + utcToday + ` OR r.check_out >= ` + homeToday + `)`, soonestFirst},
	ViewArrivals:   {atHand + ` AND r.check_in = ` + homeToday, soonestFirst},
	ViewInHouse:    {atHand + ` AND ` + homeToday + ` BETWEEN r.check_in AND r.check_out`, soonestFirst},
	ViewDepartures: {atHand + ` AND r.check_out = ` + homeToday, soonestFirst},
	ViewUnpaid:     {`r.paid <> r.extras + CASE r.source WHEN 'direct' THEN coalesce(r.total, 0) ELSE 0 END`, soonestFirst},
	ViewPast:       {`r.status = 'confirmed' AND r.check_in < ` + utcToday + ` AND r.check_out < ` + homeToday, latestFirst},
	ViewCancelled:  {`r.status = 'cancelled'`, latestFirst},
}

// matchesText takes the text as $4 and its phoneDigits as $5. Only a name that has accents pays for their removal.
const matchesText = `(
	strpos(lower(concat_ws(' ', r.email, r.code, r.channel_code,
		CASE WHEN octet_length(r.guest_name) > length(r.guest_name) THEN unaccent(r.guest_name) ELSE r.guest_name END)),
		(SELECT lower(unaccent($4)))) > 0
	OR r.property_id IN (SELECT id FROM properties WHERE operator_id = $1 AND strpos(lower(unaccent(name)), lower(unaccent($4))) > 0)
	OR $5 <> '' AND strpos(translate(r.phone, ' +-.()/', ''), $5) > 0)`

// ReservationFilter narrows a list of reservations. Its zero fields narrow nothing.
type ReservationFilter struct {
	View     View
	Property int64
	// Text is part of a guest's name, address or phone number, a code or a home's name.
	// It puts the latest arrivals first, unless there is a View.
	Text string
}

// ListReservations returns a page of the reservations that pass a filter. Unfiltered,
// they come in the order in which they were made, so new ones never shift a page.
func ListReservations(ctx context.Context, db postgres.Handle, operator int64, filter ReservationFilter, now time.Time, offset, limit int) ([]Reservation, error) {
	view, known := views[filter.View]
	if !known {
		return nil, problem.Invalid("view must be upcoming, arrivals, in_house, departures, unpaid, past or cancelled")
	}
	if err := bounded("search", filter.Text, 200); err != nil {
		return nil, err
	}
	if filter.View == ViewAll && filter.Text != "" {
		view.order = latestFirst
	}
	// Some views do not use $2, and PostgreSQL refuses a parameter whose type it cannot tell.
	return selectReservations(ctx, db, operator, `
		AND $2::timestamptz IS NOT NULL AND `+view.condition+` AND ($3::bigint = 0 OR r.property_id = $3)
		AND ($4 = '' OR `+matchesText+`)
		ORDER BY `+view.order+` OFFSET $6 LIMIT $7`,
		now, filter.Property, filter.Text, phoneDigits(filter.Text), offset, limit)
}

// phoneDigits returns the digits of what looks like part of a phone number, or "".
func phoneDigits(text string) string {
	const fewest = 4
	digits := strings.NewReplacer(" ", "", "+", "", "-", "", ".", "", "(", "", ")", "").Replace(text)
	if len(digits) < fewest || strings.Trim(digits, "0123456789") != "" {
		return ""
	}
	return digits
}

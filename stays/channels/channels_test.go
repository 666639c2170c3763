package channels_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/money"
	"innkeep/stays"
	"innkeep/stays/channels"
	"innkeep/stays/staystest"
)

// host is an operator with one home. Its clock starts on 7 June 2027.
type host struct {
	*staystest.Inn
	home *stays.Property
}

func newHost(t *testing.T) host {
	inn := staystest.New(t)
	return host{inn, inn.Home("Dune Hut")}
}

// nights reads "07-01/07-04", in 2027.
func nights(span string) stays.Nights {
	checkIn, checkOut, _ := strings.Cut(span, "/")
	return staystest.Nights("2027-"+checkIn, "2027-"+checkOut)
}

func span(n stays.Nights) string { return n.CheckIn.String()[5:] + "/" + n.CheckOut.String()[5:] }

// calendar writes a feed from events such as "UID 07-01/07-04 Reserved - Ana". A bar starts a further property.
func calendar(events ...string) []byte {
	text := []byte("BEGIN:VCALENDAR\nVERSION:2.0\n")
	for _, event := range events {
		parts := strings.SplitN(event, " ", 3)
		dates := strings.Split(strings.ReplaceAll(parts[1], "-", ""), "/")
		text = fmt.Appendf(text, "BEGIN:VEVENT\nUID:%s\nDTSTART:2027%s\nDTEND:2027%s\nSUMMARY:%s\nEND:VEVENT\n",
			parts[0], dates[0], dates[1], strings.ReplaceAll(parts[2], "|", "\n"))
	}
	return append(text, "END:VCALENDAR\n"...)
}

func airbnbStay(code, span string) string {
	return code + " " + span + " Reserved|DESCRIPTION:Reservation URL: https://www.airbnb.com/hosting/reservations/details/" + code
}

func (h host) poll(name string, events ...string) (feed channels.Feed) {
	h.T.Helper()
	h.Do(func(tx *sqlx.Tx, by audit.Stamp) (err error) {
		feed, err = channels.Receive(h.T.Context(), tx, by, h.home, name, calendar(events...))
		return err
	})
	return feed
}

func (h host) merge(sales ...channels.Sale) (outcomes []channels.Merged) {
	h.T.Helper()
	for i := range sales {
		sales[i].PropertyID = h.home.ID
	}
	h.Do(func(tx *sqlx.Tx, by audit.Stamp) (err error) {
		outcomes, err = channels.Merge(h.T.Context(), tx, by, sales)
		return err
	})
	return outcomes
}

func (h host) cancel(r stays.Reservation) {
	h.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
		_, err := stays.Cancel(h.T.Context(), tx, by, r.ID, money.Amount{})
		return err
	})
}

func (h host) same(what string, got, want []string) {
	h.T.Helper()
	if !slices.Equal(got, want) {
		h.T.Errorf("%s: got %q, want %q", what, got, want)
	}
}

// hasCalendar compares the entries, each as "stay 07-01/07-04".
func (h host) hasCalendar(want ...string) {
	h.T.Helper()
	got := h.Calendar(h.home)
	for i := range got {
		got[i] = strings.NewReplacer(" to 2027-", "/", "2027-", "").Replace(got[i])
	}
	h.same("calendar", got, want)
}

// hasStays compares the reservations, oldest first, each as "confirmed airbnb 07-01/07-04 CODE Name".
func (h host) hasStays(want ...string) {
	h.T.Helper()
	all, err := stays.ListReservations(h.T.Context(), h.DB, h.Operator.ID, stays.ReservationFilter{}, h.Clock.Now(), 0, 100)
	if err != nil {
		h.T.Fatal(err)
	}
	var got []string
	for _, r := range all {
		got = append(got, strings.Join(strings.Fields(fmt.Sprintln(r.Status, r.Source, span(r.Nights), r.ChannelCode, r.Name)), " "))
	}
	h.same("reservations", got, want)
}

func (h host) conflicts() []channels.Conflict {
	h.T.Helper()
	found, err := channels.Conflicts(h.T.Context(), h.DB, h.Operator.ID)
	if err != nil {
		h.T.Fatal(err)
	}
	return found
}

func (h host) hasConflicts(want ...string) {
	h.T.Helper()
	var got []string
	for _, c := range h.conflicts() {
		got = append(got, span(c.Nights)+" "+c.Holder+", "+c.Claimant)
	}
	h.same("conflicts", got, want)
}

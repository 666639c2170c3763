package channels_test

import (
	"testing"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/problem"
	"innkeep/stays"
	"innkeep/stays/channels"
	"innkeep/stays/staystest"
)

func sale(source stays.Source, code, span, name string, status stays.Status) channels.Sale {
	return channels.Sale{Source: source, Code: code, Nights: nights(span), Guest: stays.Guest{Name: name}, Status: status}
}

func TestAFeedAndAnExportTellOfOneStayInEitherOrder(t *testing.T) {
	h := newHost(t)
	feeds := func() {
		h.poll("airbnb", airbnbStay("HMAAAAAAA1", "07-01/07-04"))
		h.poll("vrbo", "a 07-04/07-06 Reserved - Ben")
		h.poll("booking", "a 07-06/07-09 CLOSED - Not available")
	}
	exports := func() {
		h.merge(sale(channels.Airbnb, "HMAAAAAAA1", "07-01/07-04", "Ana Gil", stays.Confirmed),
			sale(channels.Vrbo, "HA-1", "07-04/07-06", "Ben Oak", stays.Confirmed),
			sale(channels.Booking, "4000000001", "07-06/07-09", "Cy Low", stays.Confirmed))
	}
	for _, order := range [][]func(){{feeds, exports}, {exports, feeds}} {
		h.Inn = staystest.On(t, h.DB, h.Clock)
		h.home = h.Home("Dune Hut")
		for _, step := range append(order, order...) {
			step()
		}
		h.hasConflicts()
		h.hasCalendar("stay 07-01/07-04", "stay 07-04/07-06", "stay 07-06/07-09")
		for range 2 {
			h.poll("booking", farBlock)
		}
		h.hasStays("confirmed airbnb 07-01/07-04 HMAAAAAAA1 Ana Gil", "confirmed vrbo 07-04/07-06 HA-1 Ben Oak", "cancelled booking 07-06/07-09 4000000001 Cy Low")
	}
}

func TestAnOldExportDoesNotReviveWhatTheFeedDropped(t *testing.T) {
	h := newHost(t)
	h.poll("airbnb", airbnbStay("HMAAAAAAA1", "07-01/07-04"))
	for range 2 {
		h.poll("airbnb", farBlock)
	}
	if got := h.merge(sale(channels.Airbnb, "HMAAAAAAA1", "07-01/07-04", "Ana", stays.Confirmed)); got[0] != channels.Outdated {
		t.Errorf("got %v", got)
	}
	h.hasCalendar("block 12-01/12-02")
}

func TestAnExportsCancellationStandsWhileTheFeedLags(t *testing.T) {
	h := newHost(t)
	h.poll("airbnb", airbnbStay("HMAAAAAAA1", "07-01/07-04"))
	h.merge(sale(channels.Airbnb, "HMAAAAAAA1", "07-01/07-04", "Ana", stays.Cancelled))
	h.hasCalendar()
	h.poll("airbnb", airbnbStay("HMAAAAAAA1", "07-01/07-04"))
	h.hasCalendar("block 07-01/07-04")
	h.hasStays("cancelled airbnb 07-01/07-04 HMAAAAAAA1 Ana")
}

func TestACancelledRowLeavesTheGuestWhoBoughtItsNights(t *testing.T) {
	h := newHost(t)
	h.poll("vrbo", "a 07-01/07-04 Reserved")
	h.merge(sale(channels.Vrbo, "HA-1", "07-01/07-04", "Ana", stays.Cancelled), sale(channels.Vrbo, "HA-2", "07-01/07-04", "Ben", stays.Confirmed))
	h.hasStays("confirmed vrbo 07-01/07-04 HA-2 Ben", "cancelled vrbo 07-01/07-04 HA-1 Ana")
}

func TestStaffNameTheGuestBehindABlock(t *testing.T) {
	h := newHost(t)
	h.poll("booking", "a 07-01/07-08 CLOSED - Not available")
	adopt := func(span string) error {
		return h.Try(func(tx *sqlx.Tx, by audit.Stamp) error {
			_, err := channels.Adopt(t.Context(), tx, by, channels.Sale{PropertyID: h.home.ID, Nights: nights(span), Guest: stays.Guest{Name: "Ana"}})
			return err
		})
	}
	if err := adopt("07-01/07-04"); err != nil {
		t.Fatal(err)
	}
	for _, span := range []string{"07-03/07-05", "07-06/07-09"} {
		if err := adopt(span); problem.KindOf(err) != problem.KindConflict {
			t.Errorf("%s: %v", span, err)
		}
	}
	h.poll("booking", "b 07-01/07-08 CLOSED - Not available")
	h.merge(sale(channels.Booking, "4000000001", "07-01/07-04", "Ana Gil", stays.Confirmed))
	h.hasCalendar("stay 07-01/07-04", "block 07-04/07-08")
	h.hasStays("confirmed booking 07-01/07-04 4000000001 Ana Gil")
	h.hasConflicts()
}

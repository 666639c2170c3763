package channels_test

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/stays"
	"innkeep/stays/channels"
)

func TestEchoesAreNotConflicts(t *testing.T) {
	h := newHost(t)
	direct := h.Reserve(h.home, nights("07-01/07-04"))
	h.poll("manager", "a 07-01/07-04 Reserved", "b 07-10/07-12 Reserved - Ben")
	h.poll("airbnb", "a 07-01/07-04 Airbnb (Not available)", airbnbStay("HMAAAAAAA1", "07-10/07-12"))
	h.poll("booking", "a 07-01/07-06 CLOSED - Not available", "b 07-10/07-12 CLOSED - Not available")
	h.hasConflicts()
	h.hasCalendar("stay 07-01/07-04", "block 07-04/07-06", "stay 07-10/07-12")
	for range 2 {
		h.poll("manager", farBlock)
	}
	h.hasStays("confirmed direct 07-01/07-04 "+direct.Name, "confirmed airbnb 07-10/07-12 HMAAAAAAA1 Ben")
}

func TestARealOverlapIsKeptAndItsNightsNeverGoOnSale(t *testing.T) {
	h := newHost(t)
	direct := h.Reserve(h.home, nights("07-03/07-05"))
	h.poll("airbnb", airbnbStay("HMAAAAAAA1", "07-01/07-08"))
	h.hasConflicts("07-03/07-05 Direct stay, Airbnb stay")
	h.hasCalendar("stay 07-01/07-03", "stay 07-03/07-05", "block 07-05/07-08")

	h.cancel(direct)
	h.hasConflicts()
	h.hasCalendar("stay 07-01/07-03", "block 07-03/07-05", "block 07-05/07-08")
	h.poll("airbnb", airbnbStay("HMAAAAAAA1", "07-01/07-08"))
	h.hasCalendar("stay 07-01/07-08")
}

func TestClosingPartOfAStayCannotBeItsEcho(t *testing.T) {
	h := newHost(t)
	h.Reserve(h.home, nights("07-01/07-08"))
	for range 2 {
		h.poll("booking", "a 07-03/07-05 CLOSED - Not available")
		h.hasConflicts("07-03/07-05 Direct stay, Nights closed on Booking.com")
	}
	h.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
		return channels.Dismiss(t.Context(), tx, by, h.conflicts()[0].ID)
	})
	h.poll("booking", "a 07-03/07-05 CLOSED - Not available")
	h.hasConflicts()
}

func TestAChannelsGuestTakesAHoldAndClashesWithABlock(t *testing.T) {
	h := newHost(t)
	h.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
		if _, err := stays.Block(t.Context(), tx, by, h.home.ID, nights("07-10/07-12"), "user:1", ""); err != nil {
			return err
		}
		return stays.Hold(t.Context(), tx, by, h.home.ID, nights("07-01/07-03"), 1, by.At.Add(time.Hour))
	})
	h.poll("vrbo", "a 07-02/07-04 Reserved - Ana", "b 07-10/07-12 Reserved - Ben")
	h.hasCalendar("stay 07-02/07-04", "block 07-10/07-12")
	h.hasConflicts("07-10/07-12 Blocked nights, Vrbo stay")
}

// Whatever feeds send and staff book or cancel, the taken nights are those that somebody claims:
// no fewer at any time, and no more once each feed has said the same twice.
func TestTakenNightsAreExactlyTheClaimedOnes(t *testing.T) {
	h := newHost(t)
	dice := rand.New(rand.NewPCG(7, 7))
	first := nights("07-01/07-02")
	some := func() stays.Nights {
		n := first.Shift(dice.IntN(30))
		n.CheckOut = n.CheckOut.AddDays(dice.IntN(5))
		return n
	}
	titles := []string{"Reserved", "Reserved - Ana", "Reserved - Ben", "Blocked", "CLOSED - Not available", "Tentative"}
	claims := map[string][]stays.Nights{}
	var direct []stays.Reservation
	compare := func(step int, exact bool) {
		for day := range 36 {
			night, claimed := first.Shift(day), false
			for _, r := range direct {
				claimed = claimed || r.Overlaps(night)
			}
			for _, all := range claims {
				for _, n := range all {
					claimed = claimed || n.Overlaps(night)
				}
			}
			free := stays.CheckFree(t.Context(), h.DB, h.Operator.ID, h.home.ID, night, stays.Own{}, h.Clock.Now()) == nil
			if claimed && free || exact && !claimed && !free {
				t.Fatalf("step %d: %s is claimed %t and free %t", step, night.CheckIn, claimed, free)
			}
		}
	}
	for step := range 60 {
		if wish := some(); stays.CheckFree(t.Context(), h.DB, h.Operator.ID, h.home.ID, wish, stays.Own{}, h.Clock.Now()) == nil {
			direct = append(direct, h.Reserve(h.home, wish))
		} else if len(direct) > 0 && dice.IntN(3) == 0 {
			h.cancel(direct[0])
			direct = direct[1:]
		}
		compare(step, true)
		name, events := []string{"airbnb", "booking", "vrbo", "manager"}[dice.IntN(4)], []string{farBlock}
		claims[name] = nil
		for range dice.IntN(4) {
			n := some()
			if others := claims["airbnb"]; len(others) > 0 && dice.IntN(2) == 0 {
				n = others[0]
			}
			claims[name], events = append(claims[name], n), append(events, fmt.Sprint(dice.IntN(3), " ", span(n), " ", titles[dice.IntN(len(titles))]))
		}
		h.poll(name, events...)
		compare(step, false)
		h.poll(name, events...)
		compare(step, true)
	}
}

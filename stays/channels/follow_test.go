package channels_test

import (
	"testing"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/problem"
	"innkeep/stays/channels"
)

const farBlock = "far 12-01/12-02 Blocked"

func TestTitlesTellGuestsFromBlocks(t *testing.T) {
	h := newHost(t)
	h.poll("manager", "a 07-01/07-03 Reserved - Anna Block", "b 07-03/07-05 Reserved - Owner", "c 07-05/07-07 Tentative - Cy",
		"d 07-07/07-09 Réservé : Léa", "e 07-09/07-10 Check-out Léa", "f 07-20/07-22 Di Fox (HMAAAAAAA1)", "f2 07-20/07-22 Di Fox (HMAAAAAAA1)")
	h.hasCalendar("stay 07-01/07-03", "block 07-03/07-05", "block 07-05/07-07", "stay 07-07/07-09", "stay 07-20/07-22")
	h.hasStays("confirmed manager 07-01/07-03 Anna Block", "confirmed manager 07-07/07-09 Léa", "confirmed manager 07-20/07-22 HMAAAAAAA1")
}

func TestAStayGoesOnTheSecondPollThatLacksItAndMayReturn(t *testing.T) {
	h := newHost(t)
	h.poll("airbnb", airbnbStay("HMAAAAAAA1", "07-01/07-04"), farBlock)
	h.poll("airbnb", farBlock)
	h.hasCalendar("stay 07-01/07-04", "block 12-01/12-02")
	h.poll("airbnb", farBlock)
	h.hasCalendar("block 12-01/12-02")
	h.hasStays("cancelled airbnb 07-01/07-04 HMAAAAAAA1")
	h.poll("airbnb", airbnbStay("HMAAAAAAA1", "07-02/07-05"), farBlock)
	h.hasStays("confirmed airbnb 07-02/07-05 HMAAAAAAA1")
}

func TestAStayIsFollowedThroughNewUIDsAndDates(t *testing.T) {
	h := newHost(t)
	h.poll("vrbo", "1 07-01/07-04 Reserved - Ana", "2 07-10/07-12 Reserved - Ben")
	h.poll("vrbo", "2 07-01/07-04 Reserved - Ana", "3 07-11/07-14 Reserved - Ben")
	h.poll("vrbo", "2 08-01/08-04 Reserved - Ana", "3 07-11/07-14 Cancelled|STATUS:CANCELLED")
	h.hasStays("confirmed vrbo 08-01/08-04 Ana", "cancelled vrbo 07-11/07-14 Ben")
}

func TestNightsSoldAgainBetweenPollsAreNoConflict(t *testing.T) {
	h := newHost(t)
	h.poll("airbnb", airbnbStay("HMAAAAAAA1", "07-01/07-04"))
	h.poll("airbnb", airbnbStay("HMAAAAAAA2", "07-01/07-04"))
	h.hasStays("cancelled airbnb 07-01/07-04 HMAAAAAAA1", "confirmed airbnb 07-01/07-04 HMAAAAAAA2")
	h.hasConflicts()
}

func TestThePastIsKept(t *testing.T) {
	h := newHost(t)
	h.poll("vrbo", "a 06-05/06-08 Reserved - Ana", "b 06-08/06-15 Reserved - Ben", farBlock)
	h.Clock.Advance(3 * 24 * time.Hour)
	h.poll("vrbo", "trimmed 06-10/06-15 Reserved - Ben", farBlock)
	h.hasStays("confirmed vrbo 06-05/06-08 Ana", "confirmed vrbo 06-08/06-15 Ben")
	for range 2 {
		h.poll("vrbo", farBlock)
	}
	h.hasStays("confirmed vrbo 06-05/06-08 Ana", "confirmed vrbo 06-08/06-10 Ben")
}

func TestOnlyAManagerFreesAnEmptiedFeed(t *testing.T) {
	h := newHost(t)
	feed := h.poll("vrbo", "a 07-01/07-04 Reserved - Ana", farBlock)
	confirm := func(tx *sqlx.Tx, by audit.Stamp) error { return channels.ConfirmEmpty(t.Context(), tx, by, feed) }
	if err := h.Try(confirm); problem.KindOf(err) != problem.KindConflict {
		t.Fatalf("freeing a full feed: %v", err)
	}
	for range 3 {
		feed = h.poll("vrbo")
	}
	h.hasCalendar("stay 07-01/07-04", "block 12-01/12-02")
	if got := feed.Health(h.Clock.Now()); got != channels.Emptied {
		t.Errorf("health: %s", got)
	}
	h.Do(confirm)
	h.hasCalendar()
	if got := h.poll("vrbo").Health(h.Clock.Now()); got != channels.Healthy {
		t.Errorf("health afterwards: %s", got)
	}
}

func TestDisconnectingKeepsTheReservations(t *testing.T) {
	h := newHost(t)
	feed := h.poll("vrbo", "a 07-01/07-04 Reserved - Ana", farBlock)
	h.Do(func(tx *sqlx.Tx, by audit.Stamp) error { return channels.Unsubscribe(t.Context(), tx, by, feed) })
	h.hasCalendar("stay 07-01/07-04")
	h.poll("vrbo", "a 07-01/07-04 Reserved - Ana")
	h.hasStays("confirmed vrbo 07-01/07-04 Ana")
}

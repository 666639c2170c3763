package stays_test

import (
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/postgres"
	"innkeep/stays"
	"innkeep/stays/staystest"
)

var july = staystest.Nights("2027-07-10", "2027-07-13")

func book(inn *staystest.Inn, home *stays.Property, nights stays.Nights) error {
	return inn.Try(func(tx *sqlx.Tx, by audit.Stamp) error {
		_, err := stays.Book(inn.T.Context(), tx, by, stays.Booking{PropertyID: home.ID, Nights: nights, Guests: 2, Guest: stays.Guest{Name: "Nora Berg"}})
		return err
	})
}

func taken(err error) bool {
	obstacle, _ := stays.ObstacleIn(err)
	return obstacle.Kind == stays.Taken
}

func TestOfFiftyRacingBookingsOneWins(t *testing.T) {
	t.Parallel()
	inn := staystest.New(t)
	home := inn.Home("Sea Loft")
	var group sync.WaitGroup
	var winners atomic.Int32
	for i := range 50 {
		group.Go(func() {
			if err := book(inn, home, july.Shift(i%3)); err == nil {
				winners.Add(1)
			} else if !taken(err) {
				t.Error(err)
			}
		})
	}
	group.Wait()
	if winners.Load() != 1 || len(inn.Calendar(home)) != 1 {
		t.Errorf("%d won, and the calendar is %v", winners.Load(), inn.Calendar(home))
	}
}

func TestTheDatabaseItselfRefusesANightSoldTwice(t *testing.T) {
	t.Parallel()
	inn := staystest.New(t)
	home := inn.Home("Sea Loft")
	inn.Reserve(home, july)
	inn.Reserve(home, july.Shift(3))
	_, err := inn.DB.ExecContext(t.Context(), `
		INSERT INTO calendar_entries (operator_id, property_id, kind, check_in, check_out) VALUES ($1, $2, 'block', '2027-07-12', '2027-07-13')`,
		inn.Operator.ID, home.ID)
	if !postgres.Violates(err, "nights_are_sold_once") {
		t.Errorf("got %v", err)
	}
}

func TestAHoldTakesNightsUntilItRunsOut(t *testing.T) {
	t.Parallel()
	inn := staystest.New(t)
	home := inn.Home("Sea Loft")
	inn.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
		return stays.Hold(t.Context(), tx, by, home.ID, july, 1, by.At.Add(stays.HoldLasts))
	})
	if err := book(inn, home, july); !taken(err) {
		t.Fatalf("during the hold: %v", err)
	}
	inn.Clock.Advance(stays.HoldLasts + time.Second)
	if err := book(inn, home, july); err != nil {
		t.Errorf("after the hold: %v", err)
	}
}

func TestAMoveMayOverlapItselfAndAFailedOneKeepsTheOldDates(t *testing.T) {
	t.Parallel()
	inn := staystest.New(t)
	home := inn.Home("Sea Loft")
	r := inn.Reserve(home, july)
	inn.Reserve(home, july.Shift(4))
	move := func(days int) error {
		return inn.Try(func(tx *sqlx.Tx, by audit.Stamp) error {
			_, err := stays.Move(t.Context(), tx, by, r.ID, july.Shift(days), 2, nil)
			return err
		})
	}
	if err := move(1); err != nil {
		t.Fatal(err)
	}
	if err := move(2); !taken(err) {
		t.Fatalf("onto another stay: %v", err)
	}
	if got := inn.Calendar(home); !slices.Equal(got, []string{"stay 2027-07-11 to 2027-07-14", "stay 2027-07-14 to 2027-07-17"}) {
		t.Errorf("the calendar is %v", got)
	}
	if log, err := audit.List(t.Context(), inn.DB, inn.Operator.ID, r.Subject(), 10); err != nil || len(log) != 2 {
		t.Errorf("the audit log is %+v, %v", log, err)
	}
}

func TestTheWayInFollowsTheStay(t *testing.T) {
	home := stays.NewProperty()
	home.Timezone, home.CheckInTime, home.CheckOutTime, home.AccessLeadHours = "Europe/Madrid", 15*60, 11*60, 24
	r := stays.Reservation{Nights: july, Status: stays.Confirmed, Source: stays.Direct, TotalMinor: new(int64(100))}
	unpaid, cancelled := r, r
	unpaid.SelfBooked, cancelled.Status = true, stays.Cancelled
	for _, c := range []struct {
		r    stays.Reservation
		at   string
		want stays.Access
	}{
		{r, "2027-07-09T12:59:00Z", stays.AccessLater},
		{r, "2027-07-09T13:00:00Z", stays.AccessOpen},
		{r, "2027-07-13T08:59:00Z", stays.AccessOpen},
		{r, "2027-07-14T00:00:00Z", stays.AccessEnded},
		{unpaid, "2027-07-11T12:00:00Z", stays.AccessUnpaid},
		{cancelled, "2027-07-11T12:00:00Z", stays.AccessEnded},
	} {
		now, _ := time.Parse(time.RFC3339, c.at)
		if got := c.r.Access(home, now); got != c.want {
			t.Errorf("at %s: got %s, want %s", c.at, got, c.want)
		}
	}
}

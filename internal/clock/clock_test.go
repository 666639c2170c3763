package clock_test

import (
	"testing"
	"time"

	"cloud.google.com/go/civil"

	"innkeep/internal/clock"
)

func TestAClockStartsWhereItIsToldAndAdvances(t *testing.T) {
	c := clock.StartingAt(time.Date(2031, 5, 1, 0, 0, 0, 0, time.UTC))
	c.Advance(49 * time.Hour)
	if got := civil.DateOf(c.Now()).String(); got != "2031-05-03" {
		t.Errorf("today is %s", got)
	}
}

func TestATimeOfDayFollowsTheWallClockOnTheDayItChanges(t *testing.T) {
	zone, err := clock.Zone("Europe/Lisbon")
	if err != nil {
		t.Fatal(err)
	}
	at, err := clock.ParseTimeOfDay("15:00")
	if err != nil {
		t.Fatal(err)
	}
	if got := at.On(civil.Date{Year: 2027, Month: 3, Day: 28}, zone).UTC().Format("15:04"); got != "14:00" {
		t.Errorf("15:00 in Lisbon is %s UTC", got)
	}
}

func TestZoneRefusesNamesThatDependOnTheHost(t *testing.T) {
	for _, name := range []string{"", "Local", "Europe/Atlantis"} {
		if _, err := clock.Zone(name); err == nil {
			t.Errorf("%q was accepted", name)
		}
	}
}

package agent_test

import (
	"testing"

	"innkeep/agent/agenttest"
	"innkeep/stays"
)

func twoCities(t *testing.T) *agenttest.Desk {
	t.Helper()
	t.Parallel()
	d := agenttest.New(t)
	for _, name := range []string{"Sea Loft", "Orange Court", "Market Attic"} {
		d.Home(name)
	}
	d.Home("Bell Tower Flat", func(p *stays.Property) { p.City, p.NightlyRate, p.Amenities = "Seville", 20000, []string{"pool"} })
	return d
}

func TestAGuestWhoPassesOverThePlaceIsShownEverywhere(t *testing.T) {
	twoCities(t).Visitor().Say("10 to 13 July").Hears("Where would you like").Say("we are two").Hears("4 homes are free")
}

func TestAListWithNoDatesFollowsTheCity(t *testing.T) {
	g := twoCities(t).Visitor().Say("what do you have?").Say("which cities?").Say("Seville").Hears("1. Bell Tower Flat")
	g.Say("10 to 13 July for two").Hears("Bell Tower Flat", "Shall I book")
}

func TestAnAmenityIsLookedForBeyondTheHomesOnShow(t *testing.T) {
	twoCities(t).Visitor().Say("what do you have?").Say("is there a pool?").Hears("1. Bell Tower Flat")
}

func TestAnAmenityThatNoFreeHomeHasIsNamedAndSetAside(t *testing.T) {
	twoCities(t).Visitor().Say("Valencia 10 to 13 July for 2, with a pool").Hears("pool", "3 homes are free")
}

func TestADetailOfAnAmenityIsAskedOfOneHome(t *testing.T) {
	d := twoCities(t)
	d.Home("Olive Farm", func(p *stays.Property) { p.Amenities = []string{"pool"} })
	d.Visitor().Say("which homes have a pool?").Say("is the pool heated?").Hears("Which home do you mean")
}

func TestAVisitorIsToldHowTheOperatorIsPaid(t *testing.T) {
	twoCities(t).Visitor().Say("can I pay by card?").Hears("You pay when you arrive")
}

func TestADateBeyondTheCalendarIsRefused(t *testing.T) {
	twoCities(t).Visitor().Say("3 nights").Press(`search_homes {"check_in":"9999-12-31"}`).Hears("other dates")
}

func TestLeavingThingsAsTheyAreIsUnderstood(t *testing.T) {
	twoCities(t).Visitor().Say("no leave it").Hears("anything else")
}

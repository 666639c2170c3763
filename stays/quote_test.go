package stays_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"innkeep/stays"
	"innkeep/stays/staystest"
)

func TestQuote(t *testing.T) {
	thursdayToSunday := staystest.Nights("2027-07-08", "2027-07-11")
	season := stays.Season{FirstNight: staystest.Day("2027-07-10"), LastNight: staystest.Day("2027-08-31"), NightlyRate: 20000}
	for name, c := range map[string]struct {
		rates stays.Rates
		want  int64
	}{
		"nights and cleaning":       {stays.Rates{CleaningFee: 3000}, 33000},
		"two weekend nights":        {stays.Rates{WeekendRate: 12000}, 34000},
		"a season from Saturday":    {stays.Rates{WeekendRate: 12000, Seasons: []stays.Season{season}}, 42000},
		"one extra guest":           {stays.Rates{IncludedGuests: 2, ExtraGuestFee: 1500}, 34500},
		"tax on nights and fees":    {stays.Rates{CleaningFee: 3333, TaxBasisPoints: 600}, 35333},
		"tourist tax, untaxed":      {stays.Rates{TouristTax: 200, TaxBasisPoints: 1000}, 34800},
		"tourist tax on two nights": {stays.Rates{TouristTax: 200, TouristTaxNights: 2}, 31200},
	} {
		c.rates.Currency, c.rates.NightlyRate = "EUR", 10000
		if got := (&stays.Property{Rates: c.rates}).Quote(thursdayToSunday, 3).Total.Minor; got != c.want {
			t.Errorf("%s: got %d, want %d", name, got, c.want)
		}
	}
}

func TestAQuotesLinesAddUp(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		p := stays.Property{Rates: stays.Rates{
			Currency: "EUR", NightlyRate: 1 + dice.Int64N(50000), WeekendRate: dice.Int64N(50000), CleaningFee: dice.Int64N(9000),
			IncludedGuests: dice.IntN(4), ExtraGuestFee: dice.Int64N(3000), TaxBasisPoints: dice.IntN(2500), TouristTax: dice.Int64N(500),
		}}
		in := staystest.Day("2027-01-01").AddDays(dice.IntN(365))
		quote := p.Quote(stays.Nights{CheckIn: in, CheckOut: in.AddDays(1 + dice.IntN(30))}, 1+dice.IntN(8))
		var sum int64
		for _, line := range quote.Lines {
			sum += quote.AmountOf(line).Minor
		}
		if sum != quote.Total.Minor {
			t.Fatalf("the lines of %+v add up to %d", quote, sum)
		}
	}
}

func TestALateMoveCannotDodgeTheCancellationFee(t *testing.T) {
	p := &stays.Property{Rates: stays.Rates{Currency: "EUR", NightlyRate: 10000}}
	r := stays.Reservation{
		Nights: staystest.Nights("2027-07-10", "2027-07-14"), Currency: "EUR", TotalMinor: new(int64(40000)),
		Policy: stays.Policy{FreeCancelDays: 7, LateCancelPercent: 50},
	}
	for today, want := range map[string][2]int64{"2027-07-03": {0, 40000}, "2027-07-04": {20000, 50000}} {
		day := staystest.Day(today)
		if got := [2]int64{r.CancellationFee(day).Minor, r.Requote(p, r.Shift(2), 2, day).Total.Minor}; got != want {
			t.Errorf("on %s the fee and the moved total are %v, want %v", today, got, want)
		}
	}
}

func TestALateChangeCostsItsExactShareAndStaysDue(t *testing.T) {
	p := &stays.Property{Rates: stays.Rates{Currency: "EUR", NightlyRate: 100_00}}
	today := staystest.Day("2027-07-08")
	r := stays.Reservation{
		Nights: staystest.Nights("2027-07-10", "2027-07-13"), Currency: "EUR", TotalMinor: new(int64(300_00)),
		Policy: stays.Policy{FreeCancelDays: 7, LateCancelPercent: 50},
	}
	if got := r.Requote(p, r.Shift(1), 2, today).Sum(stays.LineChangeFee).Minor; got != 50_00 {
		t.Errorf("one night of three costs %d, want 5000", got)
	}
	moved := r.Requote(p, r.Shift(60), 2, today)
	r.Nights, r.Quote, r.TotalMinor = r.Shift(60), &moved, &moved.Total.Minor
	for day, want := range map[string]int64{"2027-07-08": 150_00, "2027-09-07": 300_00} {
		if got := r.CancellationFee(staystest.Day(day)).Minor; got != want {
			t.Errorf("cancelling the moved stay on %s costs %d, want %d", day, got, want)
		}
	}
}

func TestAGuestWhoMayBeInsideCannotMoveTheFirstNight(t *testing.T) {
	p := stays.NewProperty()
	p.Timezone, p.MaxGuests = "UTC", 2
	r := stays.Reservation{Nights: staystest.Nights("2027-07-10", "2027-07-13"), Status: stays.Confirmed, Source: stays.Direct}
	if err := r.MayBecome(p, r.Shift(60), 2, r.Arrival(p).Add(-time.Minute)); err != nil {
		t.Errorf("just before check-in: %v", err)
	}
	if obstacle, _ := stays.ObstacleIn(r.MayBecome(p, r.Shift(60), 2, r.Arrival(p))); obstacle.Kind != stays.AlreadyBegun {
		t.Errorf("at check-in the obstacle is %q", obstacle.Kind)
	}
	if err := r.MayBecome(p, staystest.Nights("2027-07-10", "2027-07-14"), 2, r.Arrival(p)); err != nil {
		t.Errorf("one more night: %v", err)
	}
}

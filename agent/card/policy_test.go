package card_test

import (
	"testing"

	"innkeep/agent/card"
	"innkeep/internal/i18n"
	"innkeep/stays"
	"innkeep/stays/staystest"
)

func TestFreeCancellationDoesNotPromiseBackAChangeFee(t *testing.T) {
	home := &stays.Property{Rates: stays.Rates{Currency: "EUR", NightlyRate: 100_00}}
	words, today := card.Words(i18n.English), staystest.Day("2027-07-08")
	r := stays.Reservation{
		Nights: staystest.Nights("2027-07-10", "2027-07-13"), Currency: "EUR", TotalMinor: new(int64(300_00)),
		Policy: stays.Policy{FreeCancelDays: 7, LateCancelPercent: 50},
	}
	if got, want := card.CancellationOf(words, r, today), "Cancelling costs 50% of the total."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	r.Quote, r.Nights = new(r.Requote(home, r.Shift(60), 2, today)), r.Shift(60)
	want := "Free cancellation until Wed 1 September 2027. After that the fee is 50% of the total. The late change fee of €150.00 stays due either way."
	if got := card.CancellationOf(words, r, today); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

package money_test

import (
	"testing"

	"innkeep/internal/money"
)

func TestParseAndDecimalAgree(t *testing.T) {
	for _, c := range []struct {
		text, code, decimal string
		minor               int64
	}{
		{"460", "EUR", "460.00", 46000},
		{"0.5", "EUR", "0.50", 50},
		{"-0.05", "EUR", "-0.05", -5},
		{"12000.00", "JPY", "12000", 12000},
		{"1.234", "KWD", "1.234", 1234},
	} {
		got, err := money.Parse(c.text, c.code)
		if err != nil || got.Minor != c.minor || got.Decimal() != c.decimal {
			t.Errorf("Parse(%q, %s) = %d (%s), %v", c.text, c.code, got.Minor, got.Decimal(), err)
		}
	}
}

func TestParseRefusesWhatItWouldHaveToGuess(t *testing.T) {
	for _, c := range [][2]string{{"1.005", "EUR"}, {"1,50", "EUR"}, {"1e3", "EUR"}, {"", "EUR"}, {"9999999999999", "EUR"}, {"1", "EURO"}, {"1", ""}} {
		if got, err := money.Parse(c[0], c[1]); err == nil {
			t.Errorf("Parse(%q, %q) = %v", c[0], c[1], got)
		}
	}
}

func TestShareRoundsHalvesAwayFromZero(t *testing.T) {
	for minor, want := range map[int64]int64{25: 2, 24: 1, -25: -2, 46000: 2760} {
		if got := (money.Amount{Minor: minor, Currency: "EUR"}).Share(600).Minor; got != want {
			t.Errorf("6%% of %d = %d, want %d", minor, got, want)
		}
	}
}

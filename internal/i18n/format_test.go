package i18n

import (
	"testing"

	"innkeep/internal/money"
)

func TestShortMoney(t *testing.T) {
	for _, c := range []struct {
		language Language
		amount   money.Amount
		want     string
	}{
		{"en", money.Amount{Minor: 100000, Currency: "EUR"}, "€1,000"},
		{"en", money.Amount{Minor: 9250, Currency: "EUR"}, "€92.50"},
		{"de", money.Amount{Minor: 100000, Currency: "EUR"}, "1.000\u00a0€"},
		{"en", money.Amount{Minor: 12000, Currency: "JPY"}, "¥12,000"},
	} {
		if got := calendar.In(c.language).ShortMoney(c.amount); got != c.want {
			t.Errorf("%s in %s is %q, want %q", c.amount, c.language, got, c.want)
		}
	}
}

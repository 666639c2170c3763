package statement_test

import (
	"strings"
	"testing"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/money"
	"innkeep/internal/sheet"
	"innkeep/stays"
	"innkeep/stays/channels"
	"innkeep/stays/statement"
	"innkeep/stays/staystest"
)

func csvOf(inn *staystest.Inn, day string, repairs map[int64]statement.Sum, homes ...*stays.Property) string {
	inn.T.Helper()
	s, err := statement.Draw(inn.T.Context(), inn.DB, inn.Operator.ID, homes, statement.Month(staystest.Day(day)), repairs)
	if err != nil {
		inn.T.Fatal(err)
	}
	var text strings.Builder
	if err := s.WriteCSV(sheet.NewWriter(&text)); err != nil {
		inn.T.Fatal(err)
	}
	return strings.TrimSpace(strings.NewReplacer("\ufeff", "", "\r", "").Replace(text.String()))
}

func sell(inn *staystest.Inn, sales ...channels.Sale) {
	inn.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
		_, err := channels.Merge(inn.T.Context(), tx, by, sales)
		return err
	})
}

func TestAStayIsSplitBetweenItsMonthsToTheCent(t *testing.T) {
	inn := staystest.New(t)
	home := inn.Home("Dune Hut", func(p *stays.Property) { p.CleaningFee, p.TaxBasisPoints = 10_00, 1000 })
	inn.Reserve(home, staystest.Nights("2027-06-30", "2027-07-03")) // 310.00 and 31.00 of tax
	const header = "month,owner,home,currency,nights,revenue_direct,revenue,tax,unpaid,repairs\n"
	for day, want := range map[string]string{
		"2027-06-15": "2027-06,,Dune Hut,EUR,1,103.33,103.33,10.33,341.00,0.00",
		"2027-07-31": "2027-07,,Dune Hut,EUR,2,206.67,206.67,20.67,0.00,0.00",
	} {
		if got := csvOf(inn, day, nil, home); got != header+want {
			t.Errorf("got:\n%s\nwant:\n%s", got, want)
		}
	}
}

func TestUnknownAmountsAndOtherCurrenciesAreKeptApart(t *testing.T) {
	inn := staystest.New(t)
	home := inn.Home("Dune Hut")
	in := func(checkIn, checkOut string, source stays.Source, total *money.Amount) channels.Sale {
		return channels.Sale{PropertyID: home.ID, Nights: staystest.Nights(checkIn, checkOut), Source: source, Total: total}
	}
	sell(inn,
		in("2027-07-01", "2027-07-03", channels.Airbnb, &money.Amount{Minor: 200_00, Currency: "EUR"}),
		in("2027-07-03", "2027-07-05", channels.Airbnb, nil),
		in("2027-07-05", "2027-07-06", channels.Vrbo, nil),
		in("2027-07-06", "2027-07-07", channels.Vrbo, &money.Amount{Minor: 90_00, Currency: "USD"}))
	want := `month,owner,home,currency,nights,revenue_airbnb,revenue_vrbo,revenue,tax,unpaid,repairs
2027-07,,Dune Hut,EUR,5,200.00 and 1 unknown,unknown,200.00 and 2 unknown,unknown,0.00,45.00
2027-07,,Dune Hut,USD,1,0.00,90.00,90.00,unknown,0.00,0.00`
	if got := csvOf(inn, "2027-07-01", map[int64]statement.Sum{home.ID: {Minor: 45_00}}, home); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

func TestOccupancyCountsEachNightOnce(t *testing.T) {
	inn := staystest.New(t)
	home := inn.Home("Dune Hut")
	inn.Home("Reef Flat")
	inn.Home("Closed", func(p *stays.Property) { p.Listed = false })
	inn.Reserve(home, staystest.Nights("2027-06-28", "2027-07-03"))
	sell(inn, channels.Sale{PropertyID: home.ID, Nights: staystest.Nights("2027-07-02", "2027-07-06"), Source: channels.Airbnb})
	july := statement.Month(staystest.Day("2027-07-09"))
	got, err := statement.Occupancies(t.Context(), inn.DB, inn.Operator.ID, []stays.Nights{july})
	if want := (statement.Occupancy{Nights: july, Capacity: 62, Direct: 2, Channels: 3}); err != nil || got[0] != want {
		t.Errorf("got %+v, %v", got, err)
	}
}

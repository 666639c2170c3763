package values

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"cloud.google.com/go/civil"

	"innkeep/internal/i18n"
)

// today is a Monday.
var today = civil.Date{Year: 2027, Month: time.March, Day: 1}

var portfolio = NewNames(
	[]City{
		{"Lisbon", []string{"Lisboa", "Lisbonne", "Lissabon", "Lisbona"}}, {"Porto", []string{"Oporto"}}, {"Nice", nil},
		{"Los Angeles", []string{"LA"}}, {"Washington D.C.", []string{"DC", "Washington"}}, {"Seattle", nil}, {"Florence", []string{"Firenze"}},
	},
	[]Home{
		{1, "Quayside House"}, {2, "Garden Apartment"}, {3, "Bairro Studio"}, {4, "Castle View"}, {5, "Market Loft"},
		{6, "Ribeira Loft"}, {7, "Painter's Room"}, {8, "Casa 12"}, {9, "Casa 13"}, {10, "May Cottage"},
	},
)

// situation returns the context that a case names. A "list" and a "stay" are for Monday 10 to Thursday 13 May.
func situation(t testing.TB, language i18n.Language, name string) Context {
	c := Context{Today: today, Language: language, Names: portfolio}
	may := Stay{CheckIn: today.AddDays(70), CheckOut: today.AddDays(73)}
	switch name {
	case "", "opening":
	case "list":
		c.Current, c.Expect, c.Options = may, ExpectChoice, 6
	case "offer":
		c.Current, c.Expect, c.Options, c.Offered = may, ExpectChoice, 6, true
	case "stay":
		c.Current = may
	case "in may":
		c.Current.Around, c.Expect = today.AddDays(61), ExpectDates
	case "until when":
		c.Current.CheckIn, c.Expect = may.CheckIn, ExpectCheckOut
	case "how many":
		c.Current, c.Expect = may, ExpectParty
	case "where":
		c.Expect = ExpectPlace
	case "what time":
		c.Expect = ExpectTime
	case "what name":
		c.Current, c.Expect = may, ExpectName
	case "what code":
		c.Current, c.Expect = may, ExpectCode
	default:
		t.Fatalf("unknown situation %q", name)
	}
	return c
}

// describe writes all that a message states on one line, so that a case also fails on a value too many.
func describe(v Values) string {
	var parts []string
	add := func(stated bool, format string, args ...any) {
		if stated {
			parts = append(parts, fmt.Sprintf(format, args...))
		}
	}
	day := func(d civil.Date) string { return strings.TrimPrefix(d.String(), "2027-") }
	clock := func(d time.Duration) string { return time.Time{}.Add(d).Format("15:04") }
	d := v.Dates
	add(v.City != "", "city=%s", v.City)
	add(v.Anywhere, "anywhere")
	add(v.UnknownPlace != "", "unknown=%s", v.UnknownPlace)
	add(len(v.Homes) > 0, "homes=%v", v.Homes)
	add(!d.CheckIn.IsZero(), "in=%s", day(d.CheckIn))
	add(!d.CheckOut.IsZero(), "out=%s", day(d.CheckOut))
	add(d.Nights > 0, "nights=%d", d.Nights)
	add(d.Shift != Shift{}, "shift=%d,%d", d.Shift.CheckIn, d.Shift.CheckOut)
	add(d.KeepLength, "keep")
	add(d.Vague, "vague")
	add(!d.Around.IsZero(), "around=%s", day(d.Around))
	for _, stay := range d.Ambiguous {
		add(true, "either=%s", day(stay.CheckIn))
	}
	add(d.Impossible != "", "impossible=%s", d.Impossible)
	add(v.Party.Guests > 0, "guests=%d", v.Party.Guests)
	add(v.Party.Change != 0, "guests%+d", v.Party.Change)
	add(len(v.Choice.Ordinals) > 0, "option=%v", v.Choice.Ordinals)
	add(v.Choice.Last, "last")
	add(v.Choice.Cheapest, "cheapest")
	add(v.Choice.Dearest, "dearest")
	add(v.Choice.Largest, "largest")
	add(v.Search.Stated && v.Search.Order == 0 && !v.Search.Previous, "search")
	add(v.Search.Order > 0, "search=%d", v.Search.Order)
	add(v.Search.Previous, "search=previous")
	add(v.Budget.Max > 0 && !v.Budget.Total, "nightly=%d", v.Budget.Max)
	add(v.Budget.Total, "total=%d", v.Budget.Max)
	add(v.Budget.Cheap, "cheap")
	add(v.Bedrooms > 0, "bedrooms=%d", v.Bedrooms)
	add(len(v.Amenities) > 0, "has=%s", strings.Join(v.Amenities, ","))
	add(v.Visit.Exact(), "at=%s", clock(v.Visit.From))
	add(v.Visit.Timed && !v.Visit.Exact(), "at=%s-%s", clock(v.Visit.From), clock(v.Visit.Until))
	add(v.Visit.Shift != 0, "minutes%+.0f", v.Visit.Shift.Minutes())
	add(v.Name != "", "name=%s", v.Name)
	add(v.Email != "", "email=%s", v.Email)
	add(v.Phone != "", "phone=%s", v.Phone)
	add(v.Code != "", "code=%s", v.Code)
	add(v.ReservationCode != "", "reservation=%s", v.ReservationCode)
	return strings.Join(parts, " ")
}

package values

import (
	"testing"

	"cloud.google.com/go/civil"
)

func TestDatesApply(t *testing.T) {
	may := func(day int) civil.Date { return civil.Date{Year: 2027, Month: 5, Day: day} }
	june := civil.Date{Year: 2027, Month: 6, Day: 1}
	known := Stay{CheckIn: may(10), CheckOut: may(13)}
	for name, c := range map[string]struct {
		current Stay
		said    Dates
		want    Stay
	}{
		"nothing said":                  {known, Dates{}, known},
		"a length, then a check-in":     {Stay{Nights: 2}, Dates{CheckIn: may(4)}, Stay{CheckIn: may(4), CheckOut: may(6), Nights: 2}},
		"a check-out, then a length":    {Stay{CheckOut: may(6)}, Dates{Nights: 2}, Stay{CheckIn: may(4), CheckOut: may(6), Nights: 2}},
		"a check-in inside the stay":    {known, Dates{CheckIn: may(11)}, Stay{CheckIn: may(11), CheckOut: may(13)}},
		"the same length from that day": {known, Dates{CheckIn: may(11), KeepLength: true}, Stay{CheckIn: may(11), CheckOut: may(14), Nights: 3}},
		"a check-in after the stay":     {known, Dates{CheckIn: may(20)}, Stay{CheckIn: may(20), CheckOut: may(23), Nights: 3}},
		"a check-out ends a length":     {Stay{CheckIn: may(4), CheckOut: may(6), Nights: 2}, Dates{CheckOut: may(9)}, Stay{CheckIn: may(4), CheckOut: may(9)}},
		"one more night":                {known, Dates{Shift: Shift{0, 1}}, Stay{CheckIn: may(10), CheckOut: may(14)}},
		"a shift of nothing":            {Stay{}, Dates{Shift: Shift{7, 7}}, Stay{}},
		"another month opens the dates": {known, Dates{Vague: true, Around: june}, Stay{Around: june}},
		"the same month keeps them":     {known, Dates{Vague: true, Around: may(1)}, Stay{CheckIn: may(10), CheckOut: may(13), Around: may(1)}},
		"a day closes a period":         {Stay{Around: may(1)}, Dates{CheckIn: may(4)}, Stay{CheckIn: may(4)}},
	} {
		if got := c.said.Apply(c.current); got != c.want {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}

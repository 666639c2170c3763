package visits

import (
	"strings"
	"testing"
	"time"

	"cloud.google.com/go/civil"

	"innkeep/issues/roster"
)

func TestSlotsFitTheWishTheHoursAndTheDiary(t *testing.T) {
	zone, _ := time.LoadLocation("Europe/Madrid")
	at := func(day, hour int) time.Time { return time.Date(2027, 6, day, hour, 0, 0, 0, zone) }
	june := func(day int) civil.Date { return civil.DateOf(at(day, 0)) }
	rui := roster.Person{ID: 1, TimeOff: []roster.TimeOff{{First: june(10), Last: june(10)}}}
	for day := time.Monday; day <= time.Friday; day++ {
		rui.Shifts = append(rui.Shifts, roster.Shift{Weekday: day, Starts: 9 * 60, Ends: 18 * 60})
	}
	d := diary{
		people: roster.Team{rui}, length: time.Hour, zone: zone, within: roster.Span{Start: at(7, 12), End: at(14, 0)},
		busy: map[int64][]roster.Span{1: {{Start: at(8, 13), End: at(8, 14)}}},
	}
	for name, c := range map[string]struct {
		wish Wish
		want string
		met  bool
	}{
		"soonest":            {Wish{}, "Mon 12:00, Mon 14:00, Mon 16:00", true},
		"after five":         {Wish{june(8), true, 17 * 60, 24 * 60}, "Tue 17:00", true},
		"a morning":          {Wish{june(11), true, 8 * 60, 12 * 60}, "Fri 09:00, Fri 11:00", true},
		"off the half hour":  {Wish{june(9), true, 615, 615}, "Wed 10:15", true},
		"a time with no day": {Wish{Timed: true, From: 600, Until: 600}, "Tue 10:00", true},
		"taken":              {At(at(8, 13)), "Tue 11:00, Tue 12:00, Tue 14:00", false},
		"a day off":          {At(at(10, 16)), "Fri 09:00, Fri 10:00, Fri 11:00", false},
	} {
		starts, met := d.find(c.wish)
		var got []string
		for _, start := range starts {
			got = append(got, start.Format("Mon 15:04"))
		}
		if strings.Join(got, ", ") != c.want || met != c.met {
			t.Errorf("%s: %v, %t", name, got, met)
		}
	}
}

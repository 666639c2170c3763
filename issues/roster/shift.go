package roster

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"innkeep/internal/clock"
	"innkeep/internal/problem"
)

const midnight clock.TimeOfDay = 24 * 60

// Week lists the days as forms show them.
var Week = []time.Weekday{time.Monday, time.Tuesday, time.Wednesday, time.Thursday, time.Friday, time.Saturday, time.Sunday}

// Shift is a stretch of work within one day of each week.
type Shift struct {
	Weekday time.Weekday    `json:"weekday"`
	Starts  clock.TimeOfDay `json:"starts"`
	Ends    clock.TimeOfDay `json:"ends"`
}

func defaultShifts() []Shift {
	var shifts []Shift
	for day := time.Monday; day <= time.Saturday; day++ {
		shifts = append(shifts, Shift{day, 9 * 60, 18 * 60})
	}
	return shifts
}

// ParseShifts reads one day's hours, written as "09:00-13:00, 14:00-18:00". No text is a day off,
// and shifts that touch become one.
func ParseShifts(day time.Weekday, text string) ([]Shift, error) {
	var shifts []Shift
	for part := range strings.FieldsFuncSeq(strings.ReplaceAll(text, " ", ""), func(r rune) bool { return r == ',' }) {
		from, to, _ := strings.Cut(strings.ReplaceAll(part, "–", "-"), "-")
		starts, startErr := clock.ParseTimeOfDay(from)
		ends, endErr := clock.ParseTimeOfDay(to)
		if to == "24:00" || to == "00:00" {
			ends, endErr = midnight, nil
		}
		if startErr != nil || endErr != nil {
			return nil, problem.Invalid("%s: write hours as 09:00-18:00, not %q", day, part)
		}
		if ends <= starts {
			return nil, problem.Invalid("%s: %s must end after it starts; put the hours after midnight on the next day", day, part)
		}
		shifts = append(shifts, Shift{day, starts, ends})
	}
	return join(shifts), nil
}

func join(shifts []Shift) []Shift {
	slices.SortFunc(shifts, func(a, b Shift) int { return cmp.Compare(a.Starts, b.Starts) })
	var joined []Shift
	for _, shift := range shifts {
		if last := len(joined) - 1; last >= 0 && shift.Starts <= joined[last].Ends {
			joined[last].Ends = max(joined[last].Ends, shift.Ends)
		} else {
			joined = append(joined, shift)
		}
	}
	return joined
}

// Hours writes one day's shifts as ParseShifts reads them.
func (p Profile) Hours(day time.Weekday) string {
	var parts []string
	for _, shift := range p.Shifts {
		if shift.Weekday == day {
			parts = append(parts, shift.Starts.String()+"-"+shift.Ends.String())
		}
	}
	return strings.Join(parts, ", ")
}

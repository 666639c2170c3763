// Package roster knows who works when, at which homes and in which trades. Visits and alerts both
// ask it. Hours are wall-clock times at the home that the work is for.
//
// Nobody needs setting up: until a manager says otherwise, staff and managers cover every home
// and trade, Monday to Saturday from 09:00 to 18:00, and staff make visits.
package roster

import (
	"slices"
	"time"

	"cloud.google.com/go/civil"

	"innkeep/issues/fault"
)

// Person is a manager or a member of staff.
type Person struct {
	ID    int64
	Name  string
	Email string
	Profile
	TimeOff []TimeOff
}

// Profile is what a person does. Empty Trades or Properties mean all of them.
type Profile struct {
	MakesVisits bool
	Trades      []fault.Category
	Properties  []int64
	Shifts      []Shift
}

// Covers reports whether the person looks after a home. Everyone covers home 0, which stands for
// the business as a whole.
func (p Person) Covers(property int64) bool {
	return property == 0 || len(p.Properties) == 0 || slices.Contains(p.Properties, property)
}

// Mends reports whether the person takes faults of a category. Anyone can look at one that has none.
func (p Person) Mends(category fault.Category) bool {
	return len(p.Trades) == 0 || category == fault.Other || slices.Contains(p.Trades, category)
}

// Away reports whether the person has a day off.
func (p Person) Away(day civil.Date) bool {
	return slices.ContainsFunc(p.TimeOff, func(off TimeOff) bool { return !day.Before(off.First) && !day.After(off.Last) })
}

// Span is the time from Start up to End.
type Span struct{ Start, End time.Time }

// Holds reports whether all of other is within s.
func (s Span) Holds(other Span) bool { return !other.Start.Before(s.Start) && !other.End.After(s.End) }

// Overlaps reports whether two spans share an instant.
func (s Span) Overlaps(other Span) bool {
	return s.Start.Before(other.End) && other.Start.Before(s.End)
}

// Working returns when the person works on a day, earliest first.
func (p Person) Working(day civil.Date, zone *time.Location) []Span {
	if p.Away(day) {
		return nil
	}
	var spans []Span
	for _, shift := range p.Shifts {
		if shift.Weekday == day.Weekday() {
			spans = append(spans, Span{shift.Starts.On(day, zone), shift.Ends.On(day, zone)})
		}
	}
	return spans
}

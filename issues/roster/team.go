package roster

import (
	"slices"
	"time"

	"cloud.google.com/go/civil"
)

// Team is some of an operator's people.
type Team []Person

// Where returns those for whom keep holds.
func (t Team) Where(keep func(Person) bool) Team {
	return slices.DeleteFunc(slices.Clone(t), func(p Person) bool { return !keep(p) })
}

// Covering returns those who look after a home.
func (t Team) Covering(property int64) Team {
	return t.Where(func(p Person) bool { return p.Covers(property) })
}

// Person returns the member with an id.
func (t Team) Person(id int64) (Person, bool) {
	if i := slices.IndexFunc(t, func(p Person) bool { return p.ID == id }); i >= 0 {
		return t[i], true
	}
	return Person{}, false
}

// daysAhead is how far NextAtWork looks.
const daysAhead = 31

// NextAtWork returns the first instant, from now on, at which one of the team is working. It is
// the zero time if nobody works in the coming month.
func (t Team) NextAtWork(now time.Time, zone *time.Location) time.Time {
	today := civil.DateOf(now.In(zone))
	for offset := range daysAhead {
		var starts []time.Time
		for _, person := range t {
			for _, span := range person.Working(today.AddDays(offset), zone) {
				if span.End.After(now) {
					starts = append(starts, span.Start)
				}
			}
		}
		if len(starts) == 0 {
			continue
		}
		if first := slices.MinFunc(starts, time.Time.Compare); first.After(now) {
			return first.In(zone)
		}
		return now.In(zone)
	}
	return time.Time{}
}

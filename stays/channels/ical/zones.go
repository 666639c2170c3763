package ical

import (
	"strings"
	"time"

	ics "github.com/arran4/golang-ical"
	"github.com/teambition/rrule-go"
)

// zone turns a wall-clock time into an instant.
type zone func(wall time.Time) time.Time

func located(location *time.Location) zone {
	return func(wall time.Time) time.Time {
		return time.Date(wall.Year(), wall.Month(), wall.Day(), wall.Hour(), wall.Minute(), wall.Second(), 0, location)
	}
}

func fixed(offset time.Duration) zone {
	return func(wall time.Time) time.Time { return wall.Add(-offset) }
}

// zones resolves the TZIDs of one feed.
type zones struct {
	home        *time.Location
	definitions map[string]*component
	resolved    map[string]zone
}

func newZones(definitions []*component, home *time.Location) *zones {
	z := &zones{home: home, definitions: map[string]*component{}, resolved: map[string]zone{"": located(home)}}
	for _, definition := range definitions {
		z.definitions[definition.text("TZID")] = definition
	}
	return z
}

// named prefers the zone database to the feed's own definition, which is often out of
// date. A name that neither explains is taken for the property's zone.
func (z *zones) named(id string) zone {
	if _, ok := z.resolved[id]; !ok {
		switch location := lookUp(id); {
		case location != nil:
			z.resolved[id] = located(location)
		case z.definitions[id] != nil:
			z.resolved[id] = defined(z.definitions[id])
		default:
			z.resolved[id] = located(z.home)
		}
	}
	return z.resolved[id]
}

// lookUp knows Windows' names, and IANA's also behind a prefix such as "/mozilla.org/20050126_1/".
func lookUp(id string) *time.Location {
	if location := ics.WindowsTimezoneToIANA(id); location != nil {
		return location
	}
	parts := strings.Split(id, "/")
	for i := max(len(parts)-3, 0); i < len(parts); i++ {
		name := strings.Join(parts[i:], "/")
		if location, err := time.LoadLocation(name); err == nil && name != "" && name != "Local" {
			return location
		}
	}
	return nil
}

// defined follows a VTIMEZONE: the offset is that of the observance which began last.
func defined(definition *component) zone {
	const recentObservances = 6
	observances := definition.children[max(len(definition.children)-recentObservances, 0):]
	return func(wall time.Time) time.Time {
		var latest time.Time
		var offset time.Duration
		for i, observance := range observances {
			if began := lastOnset(observance, wall); i == 0 || began.After(latest) {
				latest, offset = began, parseOffset(observance.text("TZOFFSETTO"))
			}
		}
		return wall.Add(-offset)
	}
}

// lastOnset understands the one kind of rule that clock changes follow: the nth weekday of a month.
func lastOnset(observance *component, wall time.Time) time.Time {
	first, err := time.Parse("20060102T150405", observance.text("DTSTART"))
	if err != nil || first.After(wall) {
		return time.Time{}
	}
	rule, err := rrule.StrToROption(observance.text("RRULE"))
	if err != nil || len(rule.Bymonth) != 1 || len(rule.Byweekday) != 1 {
		return first
	}
	if !rule.Until.IsZero() && rule.Until.Before(wall) {
		return rule.Until
	}
	in := func(year int) time.Time {
		month, nth := time.Month(rule.Bymonth[0]), rule.Byweekday[0].N()
		if nth < 0 {
			month, nth = month+1, nth+1
		}
		day := time.Date(year, month, 1, first.Hour(), first.Minute(), 0, 0, time.UTC)
		weekday := rule.Byweekday[0].Day() + 1 // rrule counts from Monday
		return day.AddDate(0, 0, (weekday-int(day.Weekday())+7)%7+7*(nth-1))
	}
	if onset := in(wall.Year()); !onset.After(wall) {
		return onset
	}
	return in(wall.Year() - 1)
}

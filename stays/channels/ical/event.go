package ical

import (
	"cmp"
	"errors"
	"strings"
	"time"

	"cloud.google.com/go/civil"

	"innkeep/internal/problem"
)

// reader turns a feed's VEVENTs into Events.
type reader struct {
	zones    *zones
	today    civil.Date
	events   []Event
	rules    int
	replaced map[string]bool // repeats that have a VEVENT of their own, by repeatID
}

func (r *reader) readAll(components []*component) error {
	components = latestRevisions(components)
	r.replaced = map[string]bool{}
	for _, c := range components {
		if _, ok := c.first("RECURRENCE-ID"); ok {
			r.replaced[r.idOf(c)] = true
		}
	}
	for _, c := range components {
		if err := r.read(c); err != nil {
			return problem.Invalid("The calendar's event %.60q is damaged: %v.", cmp.Or(c.text("SUMMARY"), c.text("UID")), err)
		}
		if len(r.events) > maxEvents || r.rules > maxRules {
			return problem.TooLarge("The calendar has more than %d coming events or %d repeating ones.", maxEvents, maxRules)
		}
	}
	return nil
}

// latestRevisions drops an event that the feed also has with a higher SEQUENCE.
// Events that merely share a UID all stay, since some producers give every event the same one.
func latestRevisions(components []*component) []*component {
	key := func(c *component) string { return c.text("UID") + "\n" + c.text("RECURRENCE-ID") }
	highest := map[string]int{}
	for _, c := range components {
		highest[key(c)] = max(highest[key(c)], number(c.text("SEQUENCE")))
	}
	var latest []*component
	for _, c := range components {
		if c.text("UID") == "" || number(c.text("SEQUENCE")) >= highest[key(c)] {
			latest = append(latest, c)
		}
	}
	return latest
}

func (r *reader) idOf(c *component) string {
	if original, ok := c.first("RECURRENCE-ID"); ok {
		if start, err := r.zones.moment(original); err == nil {
			return repeatID(c.text("UID"), start)
		}
	}
	return c.text("UID")
}

func (r *reader) read(c *component) error {
	status := strings.ToUpper(c.text("STATUS"))
	event := Event{
		UID: r.idOf(c), Summary: c.text("SUMMARY"), Description: c.text("DESCRIPTION"),
		Tentative: status == "TENTATIVE", Cancelled: strings.HasPrefix(status, "CANCEL"),
	}
	start, end, err := r.bounds(c)
	switch {
	case err != nil && event.Cancelled:
		return nil
	case err != nil:
		return err
	case event.UID == c.text("UID") && len(c.all("RRULE"))+len(c.all("RDATE")) > 0:
		return r.addRepeats(c, event, start, end)
	}
	return r.add(event, start, end)
}

func (r *reader) bounds(c *component) (start, end moment, err error) {
	first, ok := c.first("DTSTART")
	if !ok {
		return start, end, errors.New("it has no DTSTART")
	}
	if start, err = r.zones.moment(first); err != nil {
		return start, end, err
	}
	end = start
	if last, ok := c.first("DTEND"); ok {
		end, err = r.zones.moment(last)
	} else if duration, ok := c.first("DURATION"); ok {
		end, err = start.plus(duration)
	}
	// Outlook writes whole days as midnights in its user's zone, which need not be the property's.
	if strings.EqualFold(c.text("X-MICROSOFT-CDO-ALLDAYEVENT"), "TRUE") && start.wall.Hour() == 0 {
		start.allDay, end.allDay = true, true
	}
	return start, end, err
}

// add keeps an event if it takes a night and is not over. An appointment within one day takes none.
func (r *reader) add(event Event, start, end moment) error {
	event.CheckIn, event.CheckOut = r.day(start), r.day(end)
	length := end.wall.Sub(start.wall)
	wholeDay := start.allDay || end.allDay || length == 0 || length >= 23*time.Hour+59*time.Minute
	if event.CheckOut == event.CheckIn && wholeDay {
		event.CheckOut = event.CheckIn.AddDays(1)
	}
	horizon := civil.Date{Year: r.today.Year + openEndYears, Month: time.January, Day: 1}
	if event.CheckOut.After(horizon) {
		if !event.CheckIn.Before(horizon) {
			return nil
		}
		event.CheckOut = horizon
	}
	switch {
	case event.CheckOut.Before(event.CheckIn) && !event.CheckIn.Before(r.today) && !event.Cancelled:
		return errors.New("it ends before it starts")
	case event.CheckOut.After(event.CheckIn) && !event.CheckOut.Before(r.today):
		r.events = append(r.events, event)
	}
	return nil
}

// day converts times, never dates, to the property's zone.
func (r *reader) day(m moment) civil.Date {
	if m.allDay {
		return civil.DateOf(m.wall)
	}
	return civil.DateOf(m.instant().In(r.zones.home))
}

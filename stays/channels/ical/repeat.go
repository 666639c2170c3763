package ical

import (
	"errors"
	"regexp"
	"strings"
	"time"

	"github.com/teambition/rrule-go"
)

var until = regexp.MustCompile(`UNTIL=([^;]*);?`)

func repeatID(uid string, start moment) string {
	if start.allDay {
		return uid + "/" + start.wall.Format(time.DateOnly)
	}
	return uid + "/" + start.instant().UTC().Format(time.RFC3339)
}

// addRepeats adds each occurrence of an event with RRULE or RDATE, but for those excluded or replaced.
func (r *reader) addRepeats(c *component, event Event, first, end moment) error {
	starts, err := r.repeatStarts(c, first, end)
	if err != nil {
		return err
	}
	excluded, err := r.moments(c.all("EXDATE"))
	if err != nil {
		return err
	}
	skip := map[string]bool{}
	for _, m := range excluded {
		// Producers mix dates and times here, so an exclusion is matched by its day.
		skip[r.day(m).String()] = true
	}
	for _, start := range starts {
		repeat, day := event, r.day(start).String()
		repeat.UID = repeatID(event.UID, start)
		if skip[day] || r.replaced[repeat.UID] || r.replaced[event.UID+"/"+day] {
			continue
		}
		skip[day] = true
		last := end
		last.wall = end.wall.Add(start.wall.Sub(first.wall))
		if err := r.add(repeat, start, last); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) repeatStarts(c *component, first, end moment) ([]moment, error) {
	extra, err := r.moments(c.all("RDATE"))
	if err != nil {
		return nil, err
	}
	starts := append([]moment{first}, extra...)
	for _, rule := range c.all("RRULE") {
		r.rules++
		if r.rules > maxRules {
			break // readAll refuses the feed.
		}
		ruled, err := r.follow(rule, first, end.wall.Sub(first.wall))
		if err != nil {
			return nil, err
		}
		starts = append(starts, ruled...)
	}
	return starts, nil
}

// moments reads lists of dates, taking the start of any period among them.
func (r *reader) moments(lists []property) ([]moment, error) {
	var all []moment
	for _, list := range lists {
		for value := range strings.SplitSeq(strings.Trim(list.value, ","), ",") {
			list.value, _, _ = strings.Cut(strings.TrimSpace(value), "/")
			m, err := r.zones.moment(list)
			if err != nil {
				return nil, err
			}
			all = append(all, m)
		}
	}
	return all, nil
}

// follow returns the starts that a rule gives, from those still running to repeatYears ahead.
func (r *reader) follow(rule property, first moment, length time.Duration) ([]moment, error) {
	// rrule searches up to the year 9999 for a rule that never matches. The calendar
	// repeats every 400 years, so working near that end bounds the search.
	const shiftYears = 7600
	option, ended, err := r.parseRule(rule)
	if err != nil {
		return nil, err
	}
	if first.wall.Year() < 1900 {
		return nil, errors.New("it repeats from before 1900")
	}
	option.Dtstart = first.wall.AddDate(shiftYears, 0, 0)
	compiled, err := rrule.NewRRule(*option)
	if err != nil {
		return nil, unreadable(rule)
	}
	today := r.today.In(time.UTC)
	earliest, latest := today.Add(-length).AddDate(0, 0, -2), today.AddDate(repeatYears, 0, 0)
	var starts []moment
	for next := compiled.Iterator(); ; {
		wall, more := next()
		start := first
		start.wall = wall.AddDate(-shiftYears, 0, 0)
		if !more || start.wall.After(latest) || ended(start) {
			return starts, nil
		}
		if start.wall.After(earliest) {
			starts = append(starts, start)
		}
	}
}

// parseRule takes UNTIL out of a rule, because it may be in another zone than the event.
func (r *reader) parseRule(rule property) (option *rrule.ROption, ended func(moment) bool, err error) {
	text := strings.ToUpper(rule.value)
	option, err = rrule.StrToROption(strings.Trim(until.ReplaceAllString(text, ""), ";"))
	if err != nil || option.Freq > rrule.DAILY || option.Interval > 1000 || len(option.Byeaster) > 0 {
		return nil, nil, unreadable(rule)
	}
	option.Byhour, option.Byminute, option.Bysecond = nil, nil, nil
	parts := until.FindStringSubmatch(text)
	if parts == nil {
		return option, func(moment) bool { return false }, nil
	}
	last, err := r.zones.moment(property{name: "UNTIL", value: parts[1]})
	if err != nil {
		return nil, nil, err
	}
	return option, func(start moment) bool {
		if start.allDay || last.allDay {
			return r.day(start).After(r.day(last)) && start.wall.After(last.wall)
		}
		return start.instant().After(last.instant())
	}, nil
}

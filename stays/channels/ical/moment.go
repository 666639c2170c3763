package ical

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// moment is a DATE or DATE-TIME value: what the wall clock showed, and whose clock it was.
type moment struct {
	wall   time.Time // labelled UTC, so that adding days meets no clock change
	zone   zone
	allDay bool
}

var (
	momentSyntax   = regexp.MustCompile(`^(\d{4})-?(\d\d)-?(\d\d)(?:[T ](\d\d):?(\d\d)(?::?(\d\d))?(?:\.\d+)?)?(Z|[-+]\d\d:?\d\d)?$`)
	durationSyntax = regexp.MustCompile(`^\+?P(?:(\d{1,4})W)?(?:(\d{1,5})D)?(?:T(?:(\d{1,6})H)?(?:(\d{1,7})M)?(?:(\d{1,9})S)?)?$`)
)

func (z *zones) moment(p property) (moment, error) {
	parts := momentSyntax.FindStringSubmatch(strings.ToUpper(p.value))
	if parts == nil {
		return moment{}, unreadable(p)
	}
	day, err := time.Parse("20060102", parts[1]+parts[2]+parts[3])
	hour, minute, second := number(parts[4]), number(parts[5]), number(parts[6])
	if err != nil || hour > 24 || minute > 59 || second > 60 {
		return moment{}, unreadable(p)
	}
	m := moment{wall: day.Add(clockTime(hour, minute, second)), allDay: parts[4] == ""}
	switch {
	case m.allDay:
		m.zone = located(z.home)
	case parts[7] != "":
		m.zone = fixed(parseOffset(parts[7]))
	default:
		m.zone = z.named(p.zoneID())
	}
	return m, nil
}

func (m moment) instant() time.Time { return m.zone(m.wall) }

// plus returns the moment a DURATION later.
func (m moment) plus(duration property) (moment, error) {
	parts := durationSyntax.FindStringSubmatch(strings.ToUpper(duration.value))
	if parts == nil {
		return moment{}, unreadable(duration)
	}
	m.wall = m.wall.AddDate(0, 0, 7*number(parts[1])+number(parts[2])).Add(clockTime(number(parts[3]), number(parts[4]), number(parts[5])))
	return m, nil
}

// parseOffset reads "Z", "+0100" or "-03:30".
func parseOffset(text string) time.Duration {
	digits := strings.NewReplacer("+", "", "-", "", ":", "").Replace(text)
	if len(digits) < len("hhmm") {
		return 0
	}
	offset := clockTime(number(digits[:2]), number(digits[2:4]), 0)
	if text[0] == '-' {
		return -offset
	}
	return offset
}

func clockTime(hours, minutes, seconds int) time.Duration {
	return time.Duration(hours)*time.Hour + time.Duration(minutes)*time.Minute + time.Duration(seconds)*time.Second
}

// number reads an optional part of a value; an absent one is 0.
func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

func unreadable(p property) error {
	return fmt.Errorf("its %s, %.60q, cannot be read", p.name, p.value)
}

package values

import "time"

// A clockTime is a time of day found at terms[first:end].
type clockTime struct {
	first, end int
	hour       int
	minute     int  // may be negative: "quarter to 5"
	half       int  // the hour at which its half of the day starts, or -1 if that was not said
	sure       bool // its own form shows that it is a time
}

// earliestMorningHour is the first hour that, said bare, means the morning. Nobody asks for a visit at 3 at night.
const earliestMorningHour = 8

func (c clockTime) sinceMidnight() time.Duration {
	hour := c.hour
	switch {
	case hour > 12:
	case c.half >= 0:
		hour = hour%12 + c.half
	case hour > 0 && hour < earliestMorningHour:
		hour += 12
	}
	const day = 24 * time.Hour
	return (time.Duration(hour)*time.Hour + time.Duration(c.minute)*time.Minute + day) % day
}

// clockAt reads what could be a time of day from first on. A bare number is one, but not a sure one.
func (r *reading) clockAt(first int) (clockTime, bool) {
	c := clockTime{first: first, end: first, half: -1}
	if r.free(first, hourPrefix) {
		c.minute, c.end, c.sure = r.at(first).as(hourPrefix).n, r.skip(first+1, definite), true
	}
	if !r.readHour(&c) {
		return c, false
	}
	if r.free(c.end, oclock) {
		// Where the word also means "hours", "2 horas" is a length.
		c.sure = c.sure || !r.is(c.end, minutes) || c.hour >= earliestMorningHour || r.at(c.end).from == r.at(c.end-1).to
		c.end++
	}
	r.readMinutes(&c)
	if r.is(c.end, meridiem) && (c.hour <= 12 || r.at(c.end).as(meridiem).n > 0) {
		// A meridiem that also names a part of the day may follow a date: "May 3 in the morning".
		c.half, c.sure = r.at(c.end).as(meridiem).n, c.sure || !r.is(c.end, partOfDay) || !r.isDayOfMonth(first) && !r.is(first-1, theDay, onDay, month)
		if c.hour == 12 && r.is(c.end, partOfDay) {
			c.half = 12
		}
		c.end++
	}
	return c, c.hour <= 24 && c.minute < 60
}

func (r *reading) readHour(c *clockTime) bool {
	t := r.at(c.end)
	parts, separator := figureParts(t.text)
	switch {
	case t.used || t.is(ordinal) && (!t.is(number) || !r.is(c.end-1, atTime)):
		return false
	case t.is(noon):
		c.hour, c.half, c.sure = 12, t.as(noon).n, true
	case t.is(number):
		c.hour = t.as(number).n
	case t.kind == figure && len(parts) >= 2 && len(parts[1]) == 2 && (separator == ':' || separator == '.' && len(parts) == 2):
		c.hour, c.minute, c.sure = toInt(parts[0]), toInt(parts[1]), separator == ':'
	default:
		return false
	}
	if t.kind == figure && t.text[0] == '0' && c.hour < 12 {
		c.half = 0
	}
	c.end++
	return c.hour >= 0
}

// readMinutes reads what follows the hour in "13h30", "4 50 pm" and "las tres y media".
func (r *reading) readMinutes(c *clockTime) {
	t := r.at(c.end)
	n := t.as(number).n
	switch {
	case r.free(c.end, hourSuffix):
		c.minute = t.as(hourSuffix).n
	case r.free(c.end, number) && !t.is(ordinal) && n < 60 && (len(t.text) == 2 || n >= 10) && c.minute == 0 &&
		(r.is(c.end-1, oclock) && r.closesPhrase(c.end+1) || r.is(c.end+1, meridiem) && !r.is(c.first-1, month, theDay, onDay) && (n > 12 || r.is(c.first-1, atTime))):
		c.minute = n
	default:
		return
	}
	c.end++
}

package values

import "time"

// A clockTime is a time of day found at terms[first:end].
type clockTime struct {
	first, end int
	hour       int
	minute     int  // may be negative: "quarter to 5"
	half       int  // am, pm or halfUnsaid
	sure       bool // its own form shows that it is a time
}

// A half of the day is the hour at which it starts, here and in the files of words.
const (
	am         = 0
	pm         = 12
	halfUnsaid = -1
)

func halfOf(hour int) int { return hour / 12 * 12 }

// earliestMorningHour is the first hour that, said bare, means the morning. Nobody asks for a visit at 3 at night.
const earliestMorningHour = 8

func (c clockTime) sinceMidnight() time.Duration {
	hour := c.hour
	switch {
	case hour > 12:
	case c.half != halfUnsaid:
		hour = hour%12 + c.half
	case hour > 0 && hour < earliestMorningHour:
		hour += 12
	}
	return (time.Duration(hour)*time.Hour + time.Duration(c.minute)*time.Minute + fullDay) % fullDay
}

// clockAt reads what could be a time of day from first on. A bare number is one, but not a sure one.
func (r *reading) clockAt(first int) (clockTime, bool) {
	c := clockTime{first: first, end: first, half: halfUnsaid}
	if r.free(first, hourPrefix) {
		c.minute, c.end, c.sure = r.value(first, hourPrefix), r.skip(first+1, definite), true
	}
	if !r.readHour(&c) {
		return c, false
	}
	if r.free(c.end, oclock) {
		// Where the word also means "hours", "2 horas" is a length.
		c.sure = c.sure || !r.is(c.end, minutes) || c.hour >= earliestMorningHour || r.touches(c.end-1)
		c.end++
	}
	r.readMinutes(&c)
	r.readMeridiem(&c)
	return c, c.hour <= 24 && c.minute < 60
}

func (r *reading) readHour(c *clockTime) bool {
	t := r.at(c.end)
	parts, separator := figureParts(t.text)
	switch n := t.value(number); {
	case t.used, t.is(ordinal) && (!t.is(number) || !r.is(c.end-1, atTime)):
		return false
	case t.is(noon):
		c.hour, c.half, c.sure = t.value(noon), halfOf(t.value(noon)), true
	case t.kind == figure && separator == 0 && len(t.text) == 4 && n < 2000: // "1300", but no year
		c.hour, c.minute = n/100, n%100
	case t.is(number):
		c.hour = n
	case t.kind == figure && len(parts) >= 2 && len(parts[1]) == 2 && (separator == ':' || separator == '.' && len(parts) == 2):
		c.hour, c.minute, c.sure = toInt(parts[0]), toInt(parts[1]), separator == ':'
	default:
		return false
	}
	if t.kind == figure && t.text[0] == '0' && c.hour < 12 {
		c.half = am
	}
	c.end++
	return c.hour >= 0
}

// readMinutes reads what follows the hour in "13h30", "4 50 pm" and "las tres y media".
func (r *reading) readMinutes(c *clockTime) {
	if r.free(c.end, hourSuffix) {
		c.minute, c.end = r.value(c.end, hourSuffix), c.end+1
		return
	}
	n, counted := r.count(c.end)
	if !counted || n >= 60 || c.minute != 0 || n < 10 && len(r.at(c.end).text) != 2 || !r.is(c.end, number) {
		return
	}
	afterOclock := r.is(c.end-1, oclock) && r.closesPhrase(c.end+1)
	beforeMeridiem := r.is(c.end+1, meridiem) && !r.leadsDay(c.first-1) && (n > 12 || r.is(c.first-1, atTime))
	if afterOclock || beforeMeridiem {
		c.minute, c.end = n, c.end+1
	}
}

func (r *reading) readMeridiem(c *clockTime) {
	half := r.value(c.end, meridiem)
	if !r.is(c.end, meridiem) || c.hour > 12 && half == am {
		return
	}
	c.half = half
	if r.is(c.end, partOfDay) {
		// Such words may follow a date as well: "May 3 in the morning".
		c.sure = c.sure || !r.isDayOfMonth(c.first) && !r.leadsDay(c.first-1)
		if c.hour == 12 {
			c.half = pm
		}
	} else {
		c.sure = true
	}
	c.end++
}

// leadsDay reports whether a number after the term at i would be a day.
func (r *reading) leadsDay(i int) bool { return r.is(i, month, theDay, onDay) }

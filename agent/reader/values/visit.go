package values

import "time"

const endOfDay = 24*time.Hour - time.Minute

// readVisit reads a time of day, a window or a shift in hours. The day comes with the dates.
func (r *reading) readVisit() {
	r.readHourShift()
	r.readPartOfDay()
	for i := 0; i < len(r.terms); i++ {
		c, ok := r.clockAt(i)
		if !ok {
			continue
		}
		second, paired := r.secondClock(c)
		if !c.sure && !r.introducesTime(c) && !(paired && (second.sure || r.is(i-1, atTime)) && r.opensWindow(c)) {
			continue
		}
		end := c.end
		if paired {
			end = second.end
		}
		if !r.rejected(i, end) {
			r.setTime(c, second, paired)
		}
		r.use(i, end)
		if r.is(i-1, after, before) {
			r.use(i-1, i)
		}
		i = end - 1
	}
}

// introducesTime reports whether the words around make a bare number a time: "at 3", or "3" when asked for one.
func (r *reading) introducesTime(c clockTime) bool {
	if r.is(c.first-1, atTime) && r.is(c.end, to, dash) && r.is(c.end+1, number) {
		return true
	}
	if !r.closesPhrase(c.end) && !r.is(c.end, relativeDay, weekday, next, partOfDay, oclock) || r.isDayOfMonth(c.first) {
		return false
	}
	if t := r.at(c.first); t.kind == word && t.as(number).n == 1 && r.Expect == ExpectChoice {
		return false // "look at one"
	}
	lead := c.first - 1
	if r.is(lead, atTime) {
		return !r.is(lead, to) || !r.is(lead-1, number)
	}
	return r.is(lead, after, before) && !r.is(lead, until, from) && !r.is(c.end, to, until, dash, and) && r.at(c.first).kind == figure ||
		r.Expect == ExpectTime && !r.is(c.first, ordinal) && !r.is(lead, theDay, onDay, month, numberSign, option, definite) && (c.hour >= earliestMorningHour || r.is(lead, weekday, relativeDay))
}

// opensWindow reports whether a bare number can start "2 to 4pm", as the day in "May 10 - 4pm" cannot.
func (r *reading) opensWindow(c clockTime) bool {
	return !r.is(c.first-1, month, theDay, onDay, dash, to)
}

// secondClock returns the time that ends a window such as "between 2 and 4".
func (r *reading) secondClock(c clockTime) (clockTime, bool) {
	if !r.is(c.end, to, until, dash) && !(r.is(c.end, and) && r.is(r.behind(c.first, definite, atTime), between)) {
		return clockTime{}, false
	}
	second, ok := r.clockAt(r.skip(c.end+1, definite, atTime))
	return second, ok && (second.sure || r.closesPhrase(second.end) && !r.isDayOfMonth(second.first))
}

func (r *reading) setTime(c, second clockTime, paired bool) {
	visit := &r.found.Visit
	if part := r.near(c.first, partOfDay); c.half < 0 && part >= 0 && r.at(part).as(partOfDay).n != 12 {
		c.half = r.at(part).as(partOfDay).n / 12 * 12
	}
	visit.Timed, visit.From, visit.Until = true, c.sinceMidnight(), c.sinceMidnight()
	switch lead := r.behind(c.first, definite, of); {
	case paired && second.sinceMidnight() > visit.From:
		visit.Until = second.sinceMidnight()
	case paired && !r.is(lead, from, between): // "10 to 7"
		second.minute -= c.hour
		visit.From, visit.Until = second.sinceMidnight(), second.sinceMidnight()
	case r.is(lead, after) || r.is(c.first-1, after):
		visit.Until = endOfDay
	case r.is(lead, before) || r.is(c.first-1, before):
		visit.From = 0
	}
}

// partsOfDay gives the last hour of the part of the day that starts at an hour.
var partsOfDay = map[int]time.Duration{8: 11 * time.Hour, 12: 13 * time.Hour, 13: 17 * time.Hour, 17: 21 * time.Hour}

func (r *reading) readPartOfDay() {
	for i, t := range r.terms {
		if !t.is(partOfDay) {
			continue
		}
		if start := t.as(partOfDay).n; !r.rejected(i, i+1) {
			r.found.Visit.Timed, r.found.Visit.From, r.found.Visit.Until = true, time.Duration(start)*time.Hour, partsOfDay[start]
		}
		if !t.is(relativeDay, weekday) {
			r.use(i, i+1)
		}
	}
}

// readHourShift reads "an hour earlier" and "put it back by 30 minutes".
func (r *reading) readHourShift() {
	for unit := range r.terms {
		if !r.free(unit, minutes) {
			continue
		}
		first, n := unit, 1
		if count, ok := r.count(unit - 1); ok {
			first, n = unit-1, count
		} else if !r.is(unit, length) {
			continue
		}
		end := unit + 1
		direction := 0
		if r.is(end, later) {
			direction, end = r.at(end).as(later).n, end+1
		} else if verb := r.near(unit, postpone, later); verb >= 0 && !r.is(first-1, atTime, to) && (n < earliestMorningHour || !r.is(unit, oclock)) {
			direction = r.at(verb).as(postpone).n
			if r.is(verb, later) {
				direction = r.at(verb).as(later).n
			}
			r.use(verb, verb+1)
		}
		if direction != 0 && n <= 24*60 {
			r.found.Visit.Shift = time.Duration(direction*n*r.at(unit).as(minutes).n) * time.Minute
			r.use(first, end)
		}
	}
}

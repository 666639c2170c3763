package values

import "time"

const endOfDay = fullDay - time.Minute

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
		if !c.sure && !r.meansTime(c) && (!paired || !r.opensWindow(c, second)) {
			continue
		}
		end := max(c.end, second.end)
		switch {
		case r.rejected(i, end):
		case paired:
			r.setWindow(c, second)
		default:
			r.setTime(c)
		}
		r.useOne(r.leader(i, after, before))
		r.use(i, end)
		i = end - 1
	}
}

// meansTime reports whether the words around make a bare number a time: "at 3", or "3" when asked for one.
func (r *reading) meansTime(c clockTime) bool {
	lead := c.first - 1
	closed := r.closesPhrase(c.end) || r.is(c.end, relativeDay, weekday, next, partOfDay)
	pronoun := !r.inFigures(c.first) && c.hour == 1 && r.Expect == ExpectChoice // "look at one"
	closed = closed || r.at(c.end).unknown() && r.is(lead, atTime) && r.is(lead-1, weekday, relativeDay)
	if !closed || pronoun || r.isDayOfMonth(c.first) {
		return false
	}
	afterDay := r.is(lead, weekday, relativeDay) || r.at(lead).text == "," && r.is(lead-1, weekday, relativeDay)
	switch {
	case r.is(lead, atTime):
		return !r.is(lead, to) || !r.is(lead-1, number, month)
	case r.is(lead, to) && !r.is(lead, theDay): // where "to" is also "at": "vendredi à une heure"
		return r.is(lead-1, weekday, relativeDay) || r.is(c.end-1, oclock)
	case r.ledBy(c.first, after, before):
		return r.inFigures(c.first) && !r.ledBy(c.first, until, from) && !r.is(lead, theDay) && !r.is(c.end, to, until, dash, and)
	case afterDay && r.value(c.first, number) >= 100:
		return true
	}
	return r.Expect == ExpectTime && !r.leadsDay(lead) && !r.is(lead, numberSign, option, definite) && (afterDay || c.hour >= earliestMorningHour)
}

// secondClock returns the time that ends a window such as "between 2 and 4".
func (r *reading) secondClock(c clockTime) (clockTime, bool) {
	if !r.is(c.end, to, until, dash) && (!r.is(c.end, and) || !r.ledBy(c.first, between)) {
		return clockTime{}, false
	}
	second, ok := r.clockAt(r.skip(c.end+1, definite, atTime))
	if !ok || !second.sure && (!r.closesPhrase(second.end) || r.isDayOfMonth(second.first)) {
		return clockTime{}, false
	}
	return second, true
}

// opensWindow reports whether a bare number starts "2 to 4pm", as the day in "May 10 - 4pm" does not.
func (r *reading) opensWindow(c, second clockTime) bool {
	lead := r.behind(c.first, from, between)
	if r.leadsDay(c.first-1) || r.is(c.first-1, dash, to) {
		return false
	}
	return second.sure || r.is(c.first-1, atTime) || r.Expect == ExpectTime || r.is(lead, weekday, relativeDay) && r.is(c.first-1, between)
}

func (r *reading) setTime(c clockTime) {
	if c.half == halfUnsaid {
		c.half = r.impliedHalf(c)
	}
	visit := &r.found.Visit
	visit.Timed, visit.From, visit.Until = true, c.sinceMidnight(), c.sinceMidnight()
	if r.ledBy(c.first, after) {
		visit.Until = endOfDay
	} else if r.ledBy(c.first, before) {
		visit.From = 0
	}
}

// impliedHalf returns the half of the day that words apart from a time give it: "in the morning, at 7", "at 9 tonight".
func (r *reading) impliedHalf(c clockTime) int {
	const lunchtime = 12 // which lies in both halves
	switch start := r.value(r.near(c.first, partOfDay), partOfDay); {
	case start != 0 && start != lunchtime:
		return halfOf(start)
	case r.is(c.end, nightOf):
		return pm
	}
	return halfUnsaid
}

func (r *reading) setWindow(c, second clockTime) {
	opened := r.ledBy(c.first, from, between)
	ascending := second.sinceMidnight() > c.sinceMidnight()
	if !opened && !c.sure && r.is(c.end, to) && (!ascending || !r.inFigures(c.first) || r.is(c.first-1, atTime)) && c.hour%5 == 0 {
		second.minute -= c.hour // "ten to 5"
		r.setTime(second)
		return
	}
	r.setTime(c)
	if ascending {
		r.found.Visit.From, r.found.Visit.Until = c.sinceMidnight(), second.sinceMidnight()
	}
}

// partsOfDay gives the last hour of the part of the day that starts at an hour.
var partsOfDay = map[int]time.Duration{8: 11 * time.Hour, 12: 13 * time.Hour, 13: 17 * time.Hour, 17: 21 * time.Hour}

func (r *reading) readPartOfDay() {
	for i, t := range r.terms {
		if !t.is(partOfDay) {
			continue
		}
		if visit, start := &r.found.Visit, t.value(partOfDay); !r.rejected(i, i+1) {
			visit.Timed, visit.From, visit.Until = true, time.Duration(start)*time.Hour, partsOfDay[start]
		}
		if !t.is(relativeDay, weekday) {
			r.useOne(i)
		}
	}
}

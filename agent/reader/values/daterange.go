package values

// link returns the index of the one word that joins two mentions, as in "10 to the 13th", or -1.
func (r *reading) link(a, b mention) int {
	at := r.pastComma(a.end)
	for at < min(b.first, a.end+longestSkip) && (r.at(at).used || r.is(at, atTime) && at+1 < b.first && r.at(at+1).used) {
		at++ // "Friday at 3pm to Sunday"
	}
	if at >= b.first || !r.is(at, to, until, dash, and, or) || r.skip(at+1, definite, theDay, onDay, dash, to) < b.first {
		return -1
	}
	return at
}

// formsRange reports whether two mentions are joined so that each shows the other to be a date.
func (r *reading) formsRange(a, b mention) bool {
	weekdays := a.weekday > 0 && b.weekday > 0
	link := r.link(a, b)
	switch {
	case link < 0:
		return weekdays && a.end == b.first || r.listsDays(a, b) // "Fri-Sun" has lost its hyphen
	case !b.sure && r.countsSomething(b):
		return false
	case r.is(link, and, or):
		return r.pairsDays(a, b)
	case a.sure && link > a.end && r.at(a.end).text == "," && !r.inFigures(b.first) && b.dayOnly(): // "le 4 juin, à deux"
		return false
	case a.sure:
		// "May 10 - 2" may give the party; "May 28-2" does not.
		return !r.is(link, dash) || !b.dayOnly() || b.day > a.day || r.touches(link) || r.is(b.first, ordinal)
	case b.sure:
		spelt := !r.inFigures(b.first) && !r.is(link, dash)
		return r.inFigures(a.first) || spelt || weekdays || a.relative || r.ledBy(a.first, from, between, theDay)
	case a.day == 0 || b.day == 0 || a.month != b.month && !r.lexicon.dayFirst:
		return weekdays
	}
	numbered := r.is(a.first, ordinal) || r.is(b.first, ordinal)
	datesInMind := r.asksDay() || r.Current != Stay{} || r.has(month)
	ratings := a.month > 0 && a.day == b.day // "4.2-4.5"
	return !ratings && (numbered || r.ledBy(a.first, from, between, theDay) || datesInMind && b.day > longestList)
}

// countsSomething reports whether a doubtful mention is rather the number of what follows it.
func (r *reading) countsSomething(m mention) bool {
	cardinal := m.dayOnly() && !r.is(m.first, ordinal)
	return r.is(m.end, option, dwelling) || cardinal && !r.closesPhrase(m.end) && !r.at(m.end).unknown()
}

// pairsDays settles mentions joined by "and" or "or", which may as well be two options or a party and a date.
func (r *reading) pairsDays(a, b mention) bool {
	if !a.sure && !b.sure {
		return r.ledBy(a.first, between) && a.day > 0 && !r.couldBeOption(b.day)
	}
	figures := r.inFigures(a.first) && r.inFigures(b.first)
	numbered := r.is(a.first, ordinal) || r.is(b.first, ordinal)
	consecutive := b.day == a.day+1 && (figures || a.month > 0)
	listed := r.at(a.first-1).text == "," && r.dayNumber(a.first-2) == a.day-1
	return r.ledBy(a.first, between) || figures && numbered || consecutive || listed || a.weekday > 0 && b.weekday > 0
}

// listsDays reports whether b is in the middle of a list of days that a starts: "10, 11 and 12 May", "Thursday, Friday
// and Saturday".
func (r *reading) listsDays(a, b mention) bool {
	if b.first != a.end+1 || r.at(a.end).text != "," || !r.is(b.end, and) && r.at(b.end).text != "," {
		return false
	}
	if b.weekdayOnly() {
		return r.is(a.end-1, weekday) && b.weekday == r.value(a.end-1, weekday)%week+1 && r.is(b.end+1, weekday)
	}
	counting := b.dayOnly() && b.day == r.value(a.end-1, number, ordinal)+1 && r.value(b.end+1, number, ordinal) == b.day+1
	return counting && (a.month > 0 || r.nearby(b.first, month) || r.is(b.first, ordinal) && !r.couldBeOption(b.day+1))
}

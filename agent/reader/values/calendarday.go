package values

// highestDay is above any real day, so that "32 May" is read, and then refused by name.
const highestDay = 39

// calendarDay reads "10 May", "May the 10th", "17.05.2027", "Christmas Eve" or a day's number alone.
func (r *reading) calendarDay(m *mention) bool {
	i := m.end
	switch {
	case r.free(i, holiday):
		date := r.value(i, holiday) // 1224 is 24 December
		m.month, m.day, m.end, m.sure = date/100, date%100, i+1, true
	case r.dayNumber(i) > 0 && (r.monthAfter(i) >= 0 || r.dayAfter(i) < 0):
		m.day, m.end = r.dayNumber(i), i+1
		if at := r.monthAfter(i); at >= 0 {
			r.setMonth(m, at)
			m.end, m.sure = at+1, true
		}
	case r.dayAfter(i) >= 0:
		at := r.dayAfter(i)
		r.setMonth(m, i)
		m.day, m.end, m.sure = r.dayNumber(at), at+1, true
	default:
		return r.numericDay(m)
	}
	if m.month == 0 {
		return m.day <= 31
	}
	r.readYear(m)
	return true
}

// dayNumber returns the unread number at i if it could be meant as a day of a month, or 0.
func (r *reading) dayNumber(i int) int {
	if n := r.value(i, number, ordinal); !r.at(i).used && n <= highestDay {
		return n
	}
	return 0
}

// dayAfter returns the index of the day that belongs to a month at i, or -1.
func (r *reading) dayAfter(i int) int {
	at := r.skip(i+1, definite, dash)
	if !r.free(i, month) || r.dayNumber(at) == 0 || r.monthAfter(at) >= 0 && r.dayNumber(r.monthAfter(at)+1) == 0 {
		return -1
	}
	if !r.inFigures(at) && !r.is(at, ordinal) && (r.lexicon.dayFirst || r.is(i, doubtful) && !r.closesPhrase(at+1)) {
		return -1 // "may one ask", "im Mai eine Reise"
	}
	return at
}

// monthAfter returns the index of the month that belongs to the day at i, or -1.
func (r *reading) monthAfter(i int) int {
	at := r.skip(i+1, of, definite)
	switch {
	case r.is(i+1, dash) && r.touches(i) && r.free(i+2, month) && r.dayNumber(i+3) == 0: // "10-May"
		return i + 2
	case r.is(at, in) && r.is(i, ordinal) && r.inFigures(i) && r.free(at+1, month):
		return at + 1
	case !r.free(at, month, monthAhead):
		return -1
	case at > i+1:
		return at
	case r.is(at, doubtful) && !r.inFigures(i) && !r.closesPhrase(at+1): // "the first may suit us"
		return -1
	}
	// In "for 2 May 10th" the month goes with the number after it, unless that one has a month of its own.
	claimed := r.dayNumber(at+1) > 0 && !r.is(r.skip(at+2, of), month)
	if claimed && !r.lexicon.dayFirst && !r.is(i, ordinal) && !r.is(i-1, dash, to, until, from) {
		return -1
	}
	return at
}

// isDayOfMonth reports whether the number at i belongs to a month beside it. It serves the rules that run before dates.
func (r *reading) isDayOfMonth(i int) bool {
	if r.is(r.skip(i+1, of), month) {
		return true
	}
	if !r.is(i-1, month) || r.lexicon.dayFirst || r.is(r.behind(i-1, of), number, ordinal, in, partOfMonth) {
		return false
	}
	// "May 2 people" counts people, but "May 10 night" counts no nights.
	counts := r.is(i+1, people, adults, children, bedrooms, countable) || r.is(i+1, nights, days) && (r.is(i+1, plural) || r.value(i, number) == 1)
	return !counts
}

func (r *reading) setMonth(m *mention, i int) {
	if r.is(i, month) {
		m.month = r.value(i, month)
		return
	}
	start := monthStart(r.Today, r.value(i, monthAhead))
	m.month, m.year = int(start.Month), start.Year
}

// readYear reads the year that may follow a month or a day.
func (r *reading) readYear(m *mention) {
	at := r.skip(r.pastComma(m.end), of)
	if year := r.value(at, number); r.free(at, number) && isYear(year) {
		m.year, m.end = year, at+1
	} else if r.free(at, yearAhead) {
		m.year, m.end = r.Today.Year+r.value(at, yearAhead), at+1
	}
}

func isYear(n int) bool { return 1990 <= n && n <= 2100 }

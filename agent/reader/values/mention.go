package values

// A mention is a day as the guest gave it, at terms[first:end]. Parts that were not said are zero.
type mention struct {
	first, end int

	day, month, year int
	weekday          int // 1 is Monday
	weeksAhead       int // 1 for "next Friday"
	weekSaid         bool
	daysAhead        int // 1 for "tomorrow"
	relative         bool
	weekend          bool
	night            bool // "the night of the 25th", "tonight"
	reversible       bool // "5/6": day and month could be the other way round

	sure bool // it is a date by its own words, as "the 2nd" and "sun" are not
	role role
}

func (m mention) dayOnly() bool { return m.day > 0 && m.month == 0 }

func (m mention) weekdayOnly() bool { return m.weekday > 0 && m.day == 0 && !m.relative }

// mentionAt reads the longest mention of a day that starts at first.
func (r *reading) mentionAt(first int) (mention, bool) {
	m := mention{first: first, end: first}
	if r.namedDay(&m) {
		// A date may follow its name: "Friday the 29th", "the weekend of 14 May".
		dated := m
		dated.end = r.skip(r.pastComma(m.end), definite, theDay, onDay)
		if m.weekend {
			dated.end = r.skip(m.end, of, from, definite, theDay)
		}
		start := dated.end
		if r.calendarDay(&dated) && (dated.month > 0 && (!m.relative || !r.is(start-1, onDay)) || !m.relative && r.at(start).kind == figure && (start == m.end || r.is(start, ordinal) || r.is(start-1, theDay))) {
			if r.is(first, doubtful) && r.is(first, ordinal) && start > m.end && r.is(first-1, definite) {
				return m, true // "a segunda, dia 10" picks the second
			}
			m = dated
			m.relative, m.sure = false, true
		}
	} else if m.end = first; !r.calendarDay(&m) {
		return m, false
	}
	m.night = m.night || r.is(r.behind(first, definite, theDay), nightOf) || r.free(m.end, nights) && !r.is(m.end, plural)
	return m, true
}

// namedDay reads "tomorrow", "next Friday", "Friday next week" or "this weekend".
func (r *reading) namedDay(m *mention) bool {
	if r.free(m.end, this, next, weekAhead) && !r.is(m.end, relativeDay) {
		r.setWeek(m, m.end)
		m.end = r.skip(r.pastComma(m.end+1), onDay, theDay)
	}
	t := r.at(m.end)
	switch {
	case t.used:
		return false
	case t.is(relativeDay) && m.end == m.first:
		m.daysAhead, m.relative, m.night = t.as(relativeDay).n, true, t.is(nightOf)
		m.sure = m.daysAhead >= 0 && !t.is(doubtful) || len(t.text) >= shortestMended && m.daysAhead > 0
		m.end++
		return true
	case t.is(weekday):
		m.weekday, m.sure = t.as(weekday).n, !t.is(doubtful) || m.end > m.first && !t.is(ordinal) || m.weeksAhead > 0
	case t.is(weekend) && !r.is(m.first-1, indefinite, ordinal, last) && !(r.is(m.end+1, in, of) && r.is(r.skip(m.end+1, in, of, partOfMonth), month)):
		m.weekday, m.weekend, m.sure = friday, true, !t.is(plural)
	default:
		return false
	}
	m.end++
	if week := r.skip(r.pastComma(m.end), of, in, definite); r.free(week, weekAhead) || week == m.end && r.free(week, next) && !r.is(week+1, weekday, weekend, month) {
		r.setWeek(m, week)
		m.end, m.sure = week+1, true
	}
	return true
}

func (r *reading) setWeek(m *mention, i int) {
	m.weekSaid, m.weeksAhead = true, max(r.at(i).as(weekAhead).n, r.at(i).as(next).n)
}

// calendarDay reads "10 May", "May the 10th", "17.05.2027", "Christmas Eve" or a day's number alone.
func (r *reading) calendarDay(m *mention) bool {
	i := m.end
	day, numbered := r.dayNumber(i)
	switch {
	case r.free(i, holiday):
		date := r.at(i).as(holiday).n
		m.month, m.day, m.end, m.sure = date/100, date%100, i+1, true
	case numbered:
		m.day, m.end = day, i+1
		if at := r.monthAfter(i); at >= 0 {
			r.setMonth(m, at)
			m.end, m.sure = at+1, true
		}
	case r.free(i, month):
		at := r.skip(i+1, definite, dash)
		if day, numbered = r.dayNumber(at); !numbered || r.at(at).kind == word && r.is(i, doubtful) && !r.is(at, ordinal) && !r.closesPhrase(at+1) || r.monthAfter(at) >= 0 && !r.free(r.monthAfter(at)+1, number, ordinal) {
			return false
		}
		r.setMonth(m, i)
		m.day, m.end, m.sure = day, at+1, true
	default:
		return r.numericDay(m)
	}
	if m.month > 0 {
		r.readYear(m)
	}
	return m.day <= 31 || m.month > 0
}

// dayNumber returns the number at i if it is, or was meant to be, a day of a month.
func (r *reading) dayNumber(i int) (int, bool) {
	t := r.at(i)
	n := max(t.as(number).n, t.as(ordinal).n)
	return n, !t.used && 1 <= n && n < 40 && !(t.kind == word && len(t.senses) > 0 && t.is(length))
}

// monthAfter returns the index of the month that belongs to the day at i, or -1.
func (r *reading) monthAfter(i int) int {
	at := r.skip(i+1, of, definite)
	switch {
	case r.is(i+1, dash) && r.at(i+1).from == r.at(i).to && r.free(i+2, month) && !r.is(i+3, number, ordinal):
		return i + 2 // "10-May"
	case r.free(at, monthAhead), r.is(at, in) && r.is(i, ordinal) && r.at(i).kind == figure && r.free(at+1, month):
		return r.skip(at, in)
	case !r.free(at, month):
		return -1
	case at == i+1 && r.is(at, doubtful) && r.at(i).kind == word && !r.closesPhrase(at+1):
		return -1 // "the first may suit us"
	}
	// In "for 2 May 10th" the month goes with the number after it, unless that one has a month of its own.
	if _, numbered := r.dayNumber(at + 1); numbered && at == i+1 && !r.is(i, ordinal) && !r.lexicon.dayFirst && !r.is(r.skip(at+2, of), month) && !r.is(i-1, dash, to, until, from) {
		return -1
	}
	return at
}

// isDayOfMonth reports whether the number at i has a month beside it that no other number claims.
func (r *reading) isDayOfMonth(i int) bool {
	if r.is(r.skip(i+1, of), month) {
		return true
	}
	owner := r.behind(i-1, of)
	return r.is(i-1, month) && !r.lexicon.dayFirst && !r.is(owner, number, ordinal, in, partOfMonth) && r.at(i).as(number).n > 0 &&
		(!r.is(i+1, people, adults, children, nights, days, bedrooms, countable) || !r.is(i+1, plural, people, adults) && r.at(i).as(number).n > 1)
}

func (r *reading) setMonth(m *mention, i int) {
	if t := r.at(i); t.is(month) {
		m.month = t.as(month).n
		return
	}
	start := monthStart(r.Today, r.at(i).as(monthAhead).n)
	m.month, m.year = int(start.Month), start.Year
}

// readYear reads the year that may follow a month or a day.
func (r *reading) readYear(m *mention) {
	at := r.skip(r.pastComma(m.end), of)
	t := r.at(at)
	if year := t.as(number).n; !t.used && t.kind == figure && year >= 1990 && year <= 2100 {
		m.year, m.end = year, at+1
	} else if r.free(at, yearAhead) {
		m.year, m.end = r.Today.Year+t.as(yearAhead).n, at+1
	}
}

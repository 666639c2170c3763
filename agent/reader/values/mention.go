package values

// A mention is a day as the guest gave it, at terms[first:end]. Parts that were not said are zero.
type mention struct {
	first, end int

	day, month, year int
	reversible       bool // "5/6": day and month could be the other way round

	weekday    int // 1 is Monday
	weekSaid   bool
	weeksAhead int  // 1 for "next Friday"
	following  bool // "the Friday after": after the stay under discussion starts
	weekend    bool

	relative  bool
	daysAhead int // 1 for "tomorrow"

	night  bool // "the night of the 25th", "tonight"
	sure   bool // it is a date by its own words, as "the 2nd" and "sun" are not
	role   role
	linked bool // it ends a range that the mention before it opens
}

func (m mention) dayOnly() bool { return m.day > 0 && m.month == 0 }

func (m mention) weekdayOnly() bool { return m.weekday > 0 && m.day == 0 && !m.relative }

// mentionAt reads the longest mention of a day that starts at first.
func (r *reading) mentionAt(first int) (mention, bool) {
	m := mention{first: first, end: first}
	named := r.namedDay(&m)
	if named {
		m = r.withDate(m)
	}
	// "Mar" is a Tuesday only if a month follows.
	if !named || r.is(first, month) && m.month == 0 {
		m = mention{first: first, end: first}
		if !r.calendarDay(&m) {
			return m, false
		}
	}
	m.night = m.night || r.ledBy(first, nightOf) || r.free(m.end, nights)
	return m, true
}

// namedDay reads "tomorrow", "next Friday", "Friday next week" or "this weekend".
func (r *reading) namedDay(m *mention) bool {
	if t := r.at(m.end); r.free(m.end, relativeDay) {
		m.daysAhead, m.relative, m.night, m.end = t.value(relativeDay), true, t.is(nightOf), m.end+1
		m.sure = m.daysAhead >= 0
		return true
	}
	if r.free(m.end, this, next, following, weekAhead) {
		r.setWeek(m, m.end)
		m.end = r.skip(r.pastComma(m.end+1), onDay, theDay)
	}
	switch t := r.at(m.end); {
	case r.free(m.end, weekday):
		m.weekday = t.value(weekday)
		m.sure = !t.is(doubtful) || m.weeksAhead > 0 || m.end > m.first && !t.is(ordinal)
	case r.free(m.end, weekend) && r.namesOneWeekend(m.first, m.end):
		m.weekday, m.weekend, m.sure = friday, true, true
	default:
		return false
	}
	m.end++
	at := r.skip(r.pastComma(m.end), of, in, definite)
	trailing := at == m.end && r.free(at, next, following) && !r.is(at+1, weekday, weekend, month, number, definite, possessive)
	if trailing || r.free(at, weekAhead) {
		r.setWeek(m, at)
		m.end, m.sure = at+1, true
	}
	return true
}

// namesOneWeekend tells "this weekend" from "a weekend" and "one weekend in May".
func (r *reading) namesOneWeekend(first, noun int) bool {
	inMonth := r.is(r.skip(noun+1, in, of, partOfMonth), month) && !r.is(noun+1, month)
	return !inMonth && !r.is(noun, plural) && !r.is(first-1, indefinite, ordinal, last)
}

func (r *reading) setWeek(m *mention, i int) {
	m.following = r.is(i, following)
	if !m.following {
		m.weekSaid, m.weeksAhead = true, r.value(i, weekAhead, next)
	}
}

// withDate adds the date that may follow a day's name: "Friday the 29th", "the weekend of 14 May".
func (r *reading) withDate(named mention) mention {
	m := named
	if m.weekend {
		m.end = r.skip(named.end, of, from, definite, theDay)
	} else {
		m.end = r.skip(r.pastComma(named.end), definite, theDay, onDay)
	}
	start := m.end
	if !r.calendarDay(&m) {
		return named
	}
	plainlyDay := r.inFigures(start) && (start == named.end || r.is(start, ordinal) || r.is(start-1, theDay))
	// In Portuguese "a segunda, dia 10" may pick the second option.
	picks := r.is(m.first, ordinal) && r.Expect == ExpectChoice && start > named.end && !r.is(m.first-1, onDay)
	if picks || m.month == 0 && (m.relative || !plainlyDay) {
		return named
	}
	m.relative, m.sure = false, true
	return m
}

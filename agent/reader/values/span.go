package values

// A span is an amount of days found at terms[first:end]: "3 nights", "a week", "two more days".
type span struct {
	first, end int
	days       int
	inNights   bool
	more       int // 1 for "more", -1 for "fewer"
}

const longestStay = 999 // nights

// readSpans reads each amount of days as a length, a change or a distance from today.
func (r *reading) readSpans() {
	statedInNights := false
	for i := 0; i < len(r.terms); i++ {
		if r.free(i, moved) && !r.is(i+1, definite, arrival, departure, possessive, speaker) {
			r.shiftBy(i, r.at(i).as(moved).n)
			r.use(i, i+1)
		}
		s, ok := r.spanAt(i)
		if !ok {
			continue
		}
		switch {
		case r.rejected(s.first, s.end), r.is(s.first-1, ago), r.is(s.end, ago) && r.closesPhrase(s.end+1) && r.at(s.end).as(ago).n > 0:
		case r.readDistance(s):
			continue
		case r.readChange(s):
		case r.isEstimate(s):
			r.found.Dates.Vague = true
			r.use(s.first-2, s.first)
		case !r.isLength(s):
			continue
		case s.inNights || !statedInNights: // "4 days, 3 nights"
			r.found.Dates.Nights, statedInNights = s.days, s.inNights
		}
		r.use(s.first, s.end)
		i = s.end - 1
	}
}

func (r *reading) spanAt(first int) (span, bool) {
	s := span{first: first, end: first}
	if r.free(first, length) && !r.is(first, minutes) {
		s.days, s.end = r.at(first).as(length).n, first+1
		return s, true
	}
	if r.free(first, another) {
		s.more, s.end = 1, first+1
	}
	n, counted := r.count(s.end)
	switch {
	case counted && !r.isDayOfMonth(s.end):
		s.end = r.skip(s.end+1, dash, whole)
	case s.more == 0 || r.is(first, more) && !r.is(first, indefinite) && r.is(s.end, plural):
		return s, false
	default:
		n = 1
	}
	if r.free(s.end, more, another) {
		s.more, s.end = sign(r.at(s.end).as(more).n), s.end+1
	}
	unit := r.at(s.end)
	if !r.free(s.end, nights, days) || !counted && unit.is(plural) {
		return s, false
	}
	s.inNights = unit.is(nights)
	s.days, s.end = n*max(unit.as(days).n, 1), s.end+1
	if extra, ok := r.count(s.end + 1); ok && unit.as(days).n > 1 && r.is(s.end, and) && r.free(s.end+2, nights, days) {
		s.days, s.end = s.days+extra, s.end+3 // "a week and two days"
	}
	return s, s.days > 0 && s.days <= longestStay
}

func sign(n int) int {
	if n < 0 {
		return -1
	}
	return 1
}

// isEstimate reports whether the span ends a loose range: "3 or 4 nights".
func (r *reading) isEstimate(s span) bool {
	low, ok := r.count(s.first - 2)
	high, _ := r.count(s.first)
	return ok && r.is(s.first-1, or, dash, to) && low < high && high-low <= 2 && !r.isDayOfMonth(s.first-2) && !r.is(s.first-3, theDay, dash, to)
}

// isLength tells "for a night" from "how much is it a night".
func (r *reading) isLength(s span) bool {
	if r.is(s.first, number, length) || s.days > 1 && !r.is(s.first-1, number) && !r.at(s.first-1).unknown() {
		return true
	}
	return r.is(s.first-1, forWord, staying) || r.boundary(r.behind(s.first, filler)) && !r.found.Question || r.is(s.end, from, onDay, in)
}

// readDistance turns "in 3 days" and "a week from today" into one term, a relative day for the date rules to read.
func (r *reading) readDistance(s span) bool {
	first, end, distance := s.first, s.end, s.days
	lasting := s.inNights || r.is(first-1, forWord, staying)
	base := r.skip(end, from)
	switch {
	case s.more != 0 || s.inNights:
		return false
	case r.is(first-1, within):
		first--
		if r.is(end, fromNow) {
			end++
		}
	case r.is(end, fromNow) && (!lasting || !r.is(end, relativeDay)):
		end++
	case !lasting && r.is(base, relativeDay) && (s.days%7 == 0 || base > end && r.near(first, arrival, departure) >= 0):
		distance, end = distance+r.at(base).as(relativeDay).n, base+1
	case !lasting && s.days%7 == 0 && r.is(end, onDay) && r.is(end+1, weekday) && r.closesPhrase(end+2):
		distance, end = distance+upcoming(r.Today, r.at(end+1).as(weekday).n).DaysSince(r.Today), end+2
	default:
		return false
	}
	r.use(first, end)
	day := r.at(first)
	day.senses, day.used = []sense{{class: relativeDay, n: distance}}, false
	for i := first + 1; i < end; i++ {
		r.terms[i].senses = []sense{{class: filler}}
	}
	return true
}

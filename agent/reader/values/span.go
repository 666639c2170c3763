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
		r.readNamedShift(i)
		s, ok := r.spanAt(i)
		if !ok {
			continue
		}
		switch {
		case r.rejected(s.first, s.end), r.isPast(s):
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
	if d := &r.found.Dates; d.Nights > 0 && d.Shift.CheckOut == 0 {
		d.Shift.CheckOut = d.Shift.CheckIn // "still three nights, but from a day earlier"
	}
}

func (r *reading) spanAt(first int) (span, bool) {
	s := span{first: first, end: first}
	switch {
	case r.free(first, length) && !r.is(first, minutes):
		s.days, s.end = r.value(first, length), first+1
		return s, true
	case r.free(first, indefinite) && r.free(first+1, ordinal) && r.free(first+2, nights): // "a fourth night"
		s.days, s.end, s.inNights = r.value(first+1, ordinal), first+3, true
		return s, s.days > 1 && s.days <= longestStay
	case r.free(first, another), r.at(first).text == "+" && r.boundary(first-1):
		s.more, s.end = 1, first+1
	}
	n, counted := r.count(s.end)
	switch {
	case counted && !r.isDayOfMonth(s.end):
		s.end = r.skip(s.end+1, dash, whole)
	case s.more != 0 && !r.is(s.end, plural): // "another night"
		n = 1
	default:
		return s, false
	}
	if r.free(s.end, more, another) {
		s.more, s.end = sign(r.value(s.end, more)), s.end+1
	}
	if !r.free(s.end, nights, days) {
		return s, false
	}
	unit := max(r.value(s.end, days), 1)
	s.days, s.inNights, s.end = n*unit, r.is(s.end, nights), s.end+1
	if extra, ok := r.count(s.end + 1); ok && unit > 1 && r.is(s.end, and) && r.free(s.end+2, nights, days) {
		s.days, s.end = s.days+extra, s.end+3 // "a week and two days"
	}
	return s, s.days > 0 && s.days <= longestStay
}

// isPast reports whether the span says how long ago something was.
func (r *reading) isPast(s span) bool {
	return r.is(s.first-1, ago) || r.value(s.end, ago) > 0 && r.closesPhrase(s.end+1)
}

// isEstimate reports whether the span ends a loose range: "3 or 4 nights".
func (r *reading) isEstimate(s span) bool {
	low, counted := r.count(s.first - 2)
	high, _ := r.count(s.first)
	isDay := r.isDayOfMonth(s.first-2) || r.is(s.first-3, theDay, dash, to)
	return counted && r.is(s.first-1, or, dash, to) && low < high && high-low <= 2 && !isDay
}

// isLength tells "for a night" from "how much is it a night" and "twice a week".
func (r *reading) isLength(s span) bool {
	rate := r.is(s.first-1, number, countable) || r.at(s.first-1).unknown()
	if r.is(s.first, number, length) || s.days > 1 && !rate {
		return true
	}
	opensStatement := r.boundary(r.behind(s.first, filler, only)) && !r.found.Question
	return opensStatement || r.is(s.first-1, forWord, staying) || r.is(s.end, from, onDay, in)
}

// readDistance turns "in 3 days" and "a week from today" into one term, a relative day for the date rules to read.
func (r *reading) readDistance(s span) bool {
	first, end, distance := s.first, s.end, s.days
	lasting, inWeeks := r.is(first-1, forWord, staying), s.days%week == 0
	base := r.skip(end, from, after)
	switch {
	case s.more != 0, s.inNights, r.nearby(first, postpone, extend) && r.is(first-1, by):
		return false
	case r.is(first-1, within):
		first, end = first-1, r.skip(end, fromNow)
	case r.is(end, fromNow) && (!lasting || !r.is(end, relativeDay)):
		end++
	case lasting:
		return false
	case r.is(base, relativeDay) && (inWeeks || base > end && (r.value(base, relativeDay) == 0 || r.is(end, later) || r.nearby(first, arrival, departure))):
		distance, end = distance+r.value(base, relativeDay), base+1
	case inWeeks && r.is(end, onDay) && r.is(end+1, weekday) && r.closesPhrase(end+2):
		distance, end = distance+upcoming(r.Today, r.value(end+1, weekday)).DaysSince(r.Today), end+2
	default:
		return false
	}
	r.terms[first].senses = []sense{{class: relativeDay, n: distance}}
	for i := first + 1; i < end; i++ {
		r.terms[i].senses, r.terms[i].used = []sense{{class: filler}}, true
	}
	return true
}

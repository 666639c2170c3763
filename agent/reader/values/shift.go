package values

import "time"

// readChange reads a span as a change to the stay: "a day earlier", "one more night", "postpone it by a week".
func (r *reading) readChange(s span) bool {
	if s.more != 0 {
		r.lengthenBy(s.first, s.more*s.days)
		return true
	}
	word := r.directionOf(s.first, s.end)
	switch {
	case word < 0:
		return false
	case r.is(word, later) && r.value(r.near(s.first, extend), extend) > 0: // "add a night before"
		r.lengthenBy(s.first, s.days)
	case r.is(word, later, postpone):
		r.shiftBy(s.first, r.value(word, later, postpone)*s.days)
	case r.is(word, more, extend):
		r.lengthenBy(s.first, r.value(word, more, extend)*s.days)
	default: // "move it by a week"
		r.shiftBy(s.first, s.days)
	}
	r.useOne(word)
	return true
}

// directionOf returns the index of the word that makes the amount at terms[first:end] a change and says which way, or
// -1. An adverb says it best, then a verb.
func (r *reading) directionOf(first, end int) int {
	verb := r.near(first, postpone, extend, move)
	moves := verb >= 0 || r.nearby(first, whole)
	// "Back" and "forward" are directions only beside a verb of moving.
	directs := func(i int) bool { return r.free(i, later, more) && (!r.is(i, doubtful) || moves) }
	lead := r.behind(first, by)
	switch {
	case directs(end) && (!r.is(end, another) || r.closesPhrase(end+1)):
		return end
	case r.is(first-1, to) && !r.is(first-1, by), r.is(end, inTotal): // "extend it to 5 nights"
		return -1
	case directs(lead) && (lead < first-1 || moves || r.value(lead, more) < 0):
		return lead
	}
	if directed := r.near(first, postpone, extend); directed >= 0 {
		return directed
	}
	if r.is(first-1, by) {
		return verb
	}
	return -1
}

// readNamedShift reads a shift that needs no number: "the week after".
func (r *reading) readNamedShift(i int) {
	if r.free(i, moved) && !r.is(i+1, definite, arrival, departure, possessive, speaker) {
		r.shiftBy(i, r.value(i, moved))
		r.useOne(i)
	}
}

// readHourShift reads "an hour earlier" and "put it back by 30 minutes".
func (r *reading) readHourShift() {
	const mostUnits = 999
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
		word := r.directionOf(first, unit+1)
		tellsTime := word != unit+1 && r.is(unit, oclock) && (n >= earliestMorningHour && !r.is(first-1, by) || r.is(first-1, atTime))
		if !r.is(word, later, postpone) || tellsTime || n > mostUnits {
			continue
		}
		if shift := time.Duration(r.value(word, later, postpone)*n*r.value(unit, minutes)) * time.Minute; shift%fullDay == 0 {
			r.shiftBy(first, int(shift/fullDay))
		} else {
			r.found.Visit.Shift = shift
		}
		r.useOne(word)
		r.use(first, unit+1)
	}
}

// shiftBy moves the end of the stay that the words around i speak of, or both ends.
func (r *reading) shiftBy(i, by int) {
	shift := &r.found.Dates.Shift
	// Whoever comes a week later to a stay of three nights leaves later too.
	outgrows := r.Current.length() > 0 && (by >= r.Current.length() || -by >= max(r.Current.length(), week))
	switch end := r.endSpokenOf(i); {
	case end == checkOut:
		shift.CheckOut = by
	case end == checkIn && !outgrows:
		shift.CheckIn = by
	default:
		*shift = Shift{by, by}
	}
}

// lengthenBy adds nights at the end of the stay, unless the words around i speak of its start.
func (r *reading) lengthenBy(i, by int) {
	adverb := r.near(i, later)
	beforehand := by > 0 && adverb > i && adverb <= i+longestSkip && r.value(adverb, later) < 0
	switch shift := &r.found.Dates.Shift; {
	case beforehand || r.endSpokenOf(i) == checkIn && !r.nearby(i, staying):
		shift.CheckIn = -by
	case *shift == Shift{by, by}: // "the flight is a day later, so we need another night"
		shift.CheckIn = 0
	default:
		shift.CheckOut = by
	}
}

// endSpokenOf returns the one end of the stay to which a change at i applies, if there is one. In "arrive a day earlier
// and leave a day later" each change has its own; in "arrive and leave a day later" the change has both.
func (r *reading) endSpokenOf(i int) role {
	cue := r.cueInClause(i, i+1)
	if cue < 0 {
		cue = r.leftOverCue(i, 0)
	}
	if cue < 0 || r.pairedCue(cue) || r.sharesChange(i) || r.nearby(i, whole, sameLength) {
		return unassigned
	}
	if r.at(cue).clause == r.at(i).clause {
		r.useOne(cue)
	}
	return r.roleOfCue(cue)
}

// sharesChange reports whether the clause at i speaks of both ends and has one change for them: "a day earlier for
// arrival as for departure".
func (r *reading) sharesChange(i int) bool {
	return r.countInClause(i, arrival) > 0 && r.countInClause(i, departure) > 0 && r.countInClause(i, days, nights, moved, minutes) == 1
}

package values

// readChange reads a span as a change to the stay: "a day earlier", "one more night", "postpone it by a week".
func (r *reading) readChange(s span) bool {
	direction := s.end
	verb := r.near(s.first, postpone, extend)
	target := r.is(s.first-1, to) || r.is(s.end, inTotal) // "extend it to 5 nights"
	switch {
	case r.is(direction, later) && s.more == 0:
		r.shiftBy(s.first, r.at(direction).as(later).n*s.days)
		r.use(direction, direction+1)
	case r.is(direction, more) && (r.closesPhrase(direction+1) || !r.is(direction, another)):
		r.lengthenBy(s.first, sign(r.at(direction).as(more).n)*s.days)
		r.use(direction, direction+1)
	case s.more != 0:
		r.lengthenBy(s.first, s.more*s.days)
	case target:
		return false
	case r.is(verb, extend):
		r.lengthenBy(s.first, r.at(verb).as(extend).n*s.days)
	case r.is(verb, postpone):
		r.shiftBy(s.first, r.at(verb).as(postpone).n*s.days)
	case r.is(s.first-1, later) && r.is(s.first-2, move):
		r.shiftBy(s.first, r.at(s.first-1).as(later).n*s.days)
	case r.is(s.first-2, later, more) && r.is(s.first-1, filler, of) && r.boundary(s.end):
		if lead := r.at(s.first - 2); lead.is(later) { // "earlier by a day"
			r.shiftBy(s.first, lead.as(later).n*s.days)
		} else {
			r.lengthenBy(s.first, sign(lead.as(more).n)*s.days)
		}
	default:
		return false
	}
	r.use(verb, verb+1)
	return true
}

// shiftBy moves the end of the stay that the words around i speak of, or both ends.
func (r *reading) shiftBy(i, by int) {
	shift := &r.found.Dates.Shift
	switch r.endSpokenOf(i) {
	case checkIn:
		shift.CheckIn = by
	case checkOut:
		shift.CheckOut = by
	default:
		*shift = Shift{by, by}
	}
}

// lengthenBy adds nights at the end of the stay, unless the words around i speak of its start.
func (r *reading) lengthenBy(i, by int) {
	if early := r.near(i, later); r.endSpokenOf(i) == checkIn && r.near(i, staying) < 0 || early > i && early <= i+longestSkip && r.at(early).as(later).n < 0 && by > 0 {
		r.found.Dates.Shift.CheckIn = -by
		return
	}
	r.found.Dates.Shift.CheckOut = by
}

// endSpokenOf returns the one end of the stay to which a change at i applies, if there is one. In "arrive a day earlier
// and leave a day later" each change has its own; in "arrive and leave a day later" the change has both.
func (r *reading) endSpokenOf(i int) role {
	if r.near(i, whole, sameLength) >= 0 {
		return unassigned
	}
	cue := r.cueInClause(i, i+1)
	if cue < 0 {
		cue = r.near(i, arrival, departure)
	}
	if cue < 0 || r.pairedCue(cue) {
		return unassigned
	}
	r.use(cue, cue+1)
	return r.roleOfCue(cue)
}

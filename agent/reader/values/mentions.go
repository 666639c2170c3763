package values

// mentions returns the days that the message names, in order, and marks them as read.
func (r *reading) mentions() []mention {
	var all []mention
	for i := 0; i < len(r.terms); i++ {
		if m, ok := r.mentionAt(i); ok {
			all, i = append(all, m), m.end-1
		}
	}
	for i := range all {
		all[i].sure = all[i].sure || r.meansDay(all[i])
	}
	for i := 1; i < len(all); i++ {
		if r.formsRange(all[i-1], all[i]) {
			all[i-1].sure, all[i].sure = true, true
		}
	}
	var kept []mention
	for _, m := range all {
		if !m.sure {
			continue
		}
		r.use(m.first, m.end)
		if n := len(kept); n > 0 && m.weekdayOnly() && kept[n-1].month > 0 && m.first == kept[n-1].end+1 && r.at(m.first-1).kind == mark && !r.is(m.first-1, dash) && r.boundary(m.end) {
			continue // "10 May (Monday)"
		}
		kept = append(kept, m)
	}
	return kept
}

// meansDay reports whether the words around a doubtful mention make it a date.
func (r *reading) meansDay(m mention) bool {
	t := r.at(m.first)
	lead := r.behind(m.first, definite, theDay)
	cue := r.cueInClause(m.first, m.end)
	cued := cue >= 0 || r.is(lead, until, nightOf)
	asked := r.Expect == ExpectDates || r.Expect == ExpectCheckOut || r.Expect == ExpectTime
	placed := r.is(lead, onDay, from) || r.is(m.first-1, onDay)
	switch {
	case m.relative:
		return m.daysAhead >= 0 && r.closesPhrase(m.end) || cue >= 0 || r.is(lead, from)
	case m.weekend:
		return false
	case m.weekday > 0:
		timed := r.is(m.end, atTime, partOfDay) && r.found.Visit.Timed
		return !r.is(m.end, option, dwelling, searchNoun) && (timed || cued && !r.is(m.first-1, definite) || r.is(m.first-1, until, this) || asked || len(t.text) >= shortestMended && !t.is(ordinal) ||
			placed && (!t.is(ordinal) || r.Expect != ExpectChoice) && r.closesPhrase(m.end))
	case m.month > 0: // "10.5"
		return r.lexicon.dayFirst && (cued || placed || asked || r.is(m.first-1, theDay))
	}
	marked := t.is(ordinal) && (t.kind == figure && !t.is(number) || r.is(m.first-1, definite, theDay, onDay, until, from)) || r.is(m.first-1, theDay)
	if !marked {
		return t.kind == figure && r.closesPhrase(m.end) && (r.is(m.first-1, until, onDay) || cue >= 0 && cue == m.first-1 ||
			r.Expect == ExpectDates && len(r.terms) == 1 || r.Expect == ExpectCheckOut && len(r.terms) == 1 && r.followsCheckIn(m.day))
	}
	if t.kind == word || r.is(m.end, option, dwelling, searchNoun, datesNoun, countable) || r.at(m.end).unknown() && !t.is(ordinal) {
		return (cued || asked || placed && m.day > longestList) && r.closesPhrase(m.end)
	}
	dated := cued || placed && (r.Expect != ExpectChoice || !r.found.Question) || r.is(lead, forWord) || r.near(m.first, move, extend, postpone) >= 0 || r.found.Dates.Nights > 0
	return dated || asked || !r.couldBeOption(m.day)
}

// followsCheckIn reports whether a bare number is likelier the day of a check-out than a length: 13 after May 10.
func (r *reading) followsCheckIn(n int) bool {
	const week = 7
	return n > week && n > r.Current.CheckIn.Day && !r.Current.CheckIn.IsZero()
}

// link returns the index of the one word that joins two mentions, as in "10 to the 13th", or -1.
func (r *reading) link(a, b mention) int {
	at := r.pastComma(a.end)
	for r.at(at).used && r.at(at).kind != edge && at < min(b.first, a.end+longestSkip) || r.is(at, atTime) && r.at(at+1).used && at+1 < b.first {
		at++ // "Friday at 3pm to Sunday"
	}
	if at >= b.first || !r.is(at, to, until, dash, and, or) || r.skip(at+1, definite, theDay, onDay, dash, to) < b.first {
		return -1
	}
	return at
}

// formsRange reports whether two mentions are joined so that each shows the other to be a date.
func (r *reading) formsRange(a, b mention) bool {
	link := r.link(a, b)
	if link < 0 {
		// "Fri-Sun" loses its hyphen, and a list of days has only commas.
		return a.weekdayOnly() && b.weekdayOnly() && a.end == b.first || a.dayOnly() && b.day == a.day+1 && b.first == a.end+1 && r.at(a.end).text == "," && r.is(b.end, and) && a.day > longestList
	}
	if !b.sure && (b.dayOnly() && !r.closesPhrase(b.end) && !r.is(b.first, ordinal) && !r.at(b.end).unknown() || r.is(b.end, option, dwelling)) {
		return false
	}
	lead := r.behind(a.first, definite, theDay)
	opened := r.is(lead, from, between) || r.is(a.first-1, from, theDay)
	numbered := r.is(a.first, ordinal) || r.is(b.first, ordinal)
	switch {
	case r.is(link, and, or):
		return (a.sure || b.sure) && (r.is(lead, between) || r.at(a.first).kind == figure && r.at(b.first).kind == figure && (numbered || b.day == a.day+1) || a.month > 0 && b.day == a.day+1 || a.weekday > 0 && b.weekday > 0) ||
			r.is(lead, between) && a.day > 0 && !r.couldBeOption(b.day) && r.closesPhrase(b.end)
	case a.sure:
		return !b.dayOnly() || b.day > a.day || !r.is(link, dash) || r.at(link).to == r.at(b.first).from || numbered
	case b.sure:
		return r.at(a.first).kind == figure || opened || a.weekday > 0 && b.weekday > 0 || a.relative
	}
	spokenOf := r.Expect == ExpectDates || r.Expect == ExpectCheckOut || r.Current != Stay{} || r.has(month)
	return a.weekday > 0 && b.weekday > 0 || a.day > 0 && b.day > 0 && (opened || numbered || spokenOf && b.day > longestList) && (a.month == b.month || r.lexicon.dayFirst) && (a.month == 0 || r.lexicon.dayFirst || a.day != b.day)
}

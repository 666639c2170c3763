package values

// mentions returns the days that the message names, in order, and marks them as read.
func (r *reading) mentions() []mention {
	var all []mention
	for i := 0; i < len(r.terms); i++ {
		if m, ok := r.mentionAt(i); ok {
			m.sure = m.sure || r.meansDay(m)
			all, i = append(all, m), m.end-1
		}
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
		if n := len(kept); n > 0 && r.adds(kept[n-1], m) {
			kept[n-1].end = m.end
		} else {
			kept = append(kept, m)
		}
	}
	return kept
}

// adds reports whether b only adds to a: the weekday in "10 May (Monday)", the 11 in "10, 11 and 12 May".
func (r *reading) adds(a, b mention) bool {
	parted := b.first == a.end+1 && (r.at(a.end).text == "," || r.at(a.end).text == "(")
	glosses := a.month > 0 && b.weekdayOnly() && r.boundary(b.end)
	return r.listsDays(a, b) || parted && glosses
}

// meansDay reports whether the words around a doubtful mention make it a date.
func (r *reading) meansDay(m mention) bool {
	switch {
	case m.relative: // a day gone by
		return r.cued(m) || r.ledBy(m.first, from)
	case m.weekday > 0:
		return r.meansWeekday(m)
	case m.month > 0: // "10.5"
		placed := r.asksDay() || r.ledBy(m.first, onDay, from, theDay)
		return (r.lexicon.dayFirst || m.day > 12) && (placed || r.cued(m) && !r.is(m.first, ordinary))
	case r.is(m.end, option, dwelling, searchNoun, datesNoun, countable):
		return false
	case !r.isMarkedDay(m.first):
		return r.meansBareDay(m)
	case !r.inFigures(m.first):
		spoken := r.cued(m) && r.Expect != ExpectChoice || r.asksDay() || !r.couldBeOption(m.day) && (r.cued(m) || r.ledBy(m.first, onDay, from))
		return spoken && r.closesPhrase(m.end)
	case r.at(m.end).unknown() && !r.is(m.first, ordinal): // "el 28 tranvía"
		return r.cued(m)
	}
	// "The 2nd" is an option if it can be, and nothing speaks of days.
	aboutOption := r.Expect == ExpectChoice && (r.found.Question || r.is(m.first-1, of))
	placed := r.ledBy(m.first, onDay, from, forWord) && !aboutOption
	return !r.couldBeOption(m.day) || placed || r.cued(m) || r.asksDay() || r.nearby(m.first, move, extend, postpone) || r.found.Dates.Nights > 0
}

func (r *reading) asksDay() bool {
	return r.Expect == ExpectDates || r.Expect == ExpectCheckOut || r.Expect == ExpectTime
}

// cued reports whether a word for arriving, leaving or staying until governs the mention.
func (r *reading) cued(m mention) bool {
	return r.cueInClause(m.first, m.end) >= 0 || r.ledBy(m.first, until, nightOf)
}

// isMarkedDay reports whether the number at i has the form of a day: "the fifth", "5th", "el 5".
func (r *reading) isMarkedDay(i int) bool {
	suffixed := r.inFigures(i) && !r.is(i, number)
	return r.is(i-1, theDay) || r.is(i, ordinal) && (suffixed || r.is(i-1, definite, onDay, until, from))
}

// meansWeekday settles "sun", "so" and "segunda", which are other words too.
func (r *reading) meansWeekday(m mention) bool {
	if r.is(m.end, option, dwelling, searchNoun) {
		return false
	}
	timed := r.found.Visit.Timed && (r.is(m.end, atTime, partOfDay) || r.at(r.skip(m.end, to)).used)
	misspelt := len(r.at(m.first).text) >= shortestMended && !r.is(m.first, ordinal)
	picks := r.is(m.first, ordinal) && r.Expect == ExpectChoice
	placed := r.is(m.first-1, onDay, from) && r.closesPhrase(m.end) && !picks
	return timed || misspelt || placed || r.asksDay() || r.is(m.first-1, until, this) || r.cued(m) && !r.is(m.first-1, definite)
}

// meansBareDay settles a number with no sign of a day about it: "until 13", or "13" in answer to a question.
func (r *reading) meansBareDay(m mention) bool {
	if !r.inFigures(m.first) || !r.closesPhrase(m.end) {
		return false
	}
	if r.is(m.first-1, until, onDay) || r.is(r.behind(m.first, to), arrival, departure) {
		return true
	}
	// Asked until when, 3 is a length and 13 after May 10 is a day.
	afterCheckIn := !r.Current.CheckIn.IsZero() && m.day > max(week, r.Current.CheckIn.Day)
	return len(r.terms) == 1 && (r.Expect == ExpectDates || r.Expect == ExpectCheckOut && afterCheckIn)
}

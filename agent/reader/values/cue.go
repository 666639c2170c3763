package values

// isCue reports whether the term at i is an unread word for arriving or leaving. A doubtful one, such as the "ab" of
// "wir reisen am Montag ab", counts only at the end of its clause.
func (r *reading) isCue(i int) bool {
	return r.free(i, arrival, departure) && (!r.is(i, doubtful) || r.boundary(i+1))
}

func (r *reading) roleOfCue(cue int) role {
	if r.is(cue, departure) {
		return checkOut
	}
	return checkIn
}

// cueInClause returns the cue that governs terms[first:end], or -1. It is the nearest before them in their clause, or
// else the nearest after, where German puts its verbs.
func (r *reading) cueInClause(first, end int) int {
	for i := first - 1; i >= max(first-reach, 0) && r.at(i).clause == r.at(first).clause; i-- {
		if r.isCue(i) {
			return i
		}
	}
	for i := end; i < min(end+reach, len(r.terms)) && r.at(i).clause == r.at(end-1).clause; i++ {
		if r.isCue(i) {
			return i
		}
	}
	return -1
}

// leftOverCue returns a cue that an earlier clause has left unused, at or after floor, or -1: "I'll check in, if I may,
// on the 5th". It may be in the sentence before if this one says nothing else: "Check-out? The 5th."
func (r *reading) leftOverCue(first, floor int) int {
	sentence := r.at(first).sentence
	if r.boundary(r.behind(first, glue...)) {
		sentence--
	}
	for i := first - 1; i >= max(floor, first-reach) && r.at(i).sentence >= sentence; i-- {
		if r.isCue(i) {
			return i
		}
	}
	return -1
}

// cueFor returns the cue of a mention that has other mentions up to floor and from ceiling on, or -1.
func (r *reading) cueFor(m mention, floor, ceiling int) int {
	cue := r.cueInClause(m.first, m.end)
	if cue >= floor && cue < m.first {
		return cue
	}
	// In "10 May leaving 13 May" the cue is the next date's, unless that has one of its own behind it.
	taken := ceiling < len(r.terms) && r.at(ceiling).clause == r.at(cue).clause && r.near(ceiling+1, arrival, departure) < ceiling
	if cue >= m.end && cue < ceiling && !taken {
		return cue
	}
	return r.leftOverCue(m.first, floor)
}

// pairedCue reports whether the cue is half of "arrive and leave".
func (r *reading) pairedCue(cue int) bool {
	ahead := r.skip(cue+1, and, definite, possessive, filler)
	back := r.behind(cue, and, definite, possessive, filler)
	return r.is(cue+1, and) && r.isCue(ahead) && !r.at(cue-1).used || r.is(back+1, and) && r.isCue(back)
}

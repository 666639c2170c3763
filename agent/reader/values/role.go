package values

import "slices"

// A role is the end of the stay that a date stands for.
type role int

const (
	unassigned role = iota
	checkIn
	checkOut
)

func (r *reading) roleOfCue(cue int) role {
	if r.is(cue, departure) {
		return checkOut
	}
	return checkIn
}

// cueInClause returns the word for arriving or leaving that governs terms[first:end], or -1. It is the nearest before
// them in their clause, or else the nearest after, where German puts its verbs.
func (r *reading) cueInClause(first, end int) int {
	clause := r.at(first).clause
	for i := first - 1; i >= max(first-reach, 0) && r.at(i).clause == clause; i-- {
		if r.free(i, arrival, departure) {
			return i
		}
	}
	for i := end; i < min(end+reach, len(r.terms)) && r.at(i).clause == r.at(end-1).clause; i++ {
		if r.free(i, arrival, departure) {
			return i
		}
	}
	return -1
}

// pairedCue reports whether the cue is half of "arrive and leave".
func (r *reading) pairedCue(cue int) bool {
	ahead, back := r.skip(cue+1, and, definite, possessive, filler), r.behind(cue, and, definite, possessive, filler)
	return r.is(cue+1, and) && r.is(ahead, arrival, departure) && r.boundary(cue+1) && !r.at(cue-1).used || r.is(back+1, and) && r.is(back, arrival, departure) && !r.at(back).used
}

// assignRoles gives each mention the role that the words around it state.
func (r *reading) assignRoles(mentions []mention) {
	for i := range mentions {
		m := &mentions[i]
		previous, following := 0, len(r.terms)
		if i > 0 {
			previous = mentions[i-1].end
		}
		if i+1 < len(mentions) {
			following = mentions[i+1].first
		}
		lead := r.behind(m.first, definite, theDay, onDay, nightOf)
		if i > 0 {
			if link := r.link(mentions[i-1], *m); link >= 0 && !r.is(link, or) && (!r.is(link, and) || r.cueInClause(m.first, m.end) < 0) {
				m.role = checkOut
				continue
			}
		}
		cue := r.cueFor(*m, previous, following)
		switch {
		case r.is(lead, until) && !(r.is(cue, arrival) && r.near(m.first, not, postpone) >= 0):
			m.role = checkOut
		case cue >= 0 && !r.pairedCue(cue) && !(r.is(lead, from) && r.is(cue, extend)):
			m.role = r.roleOfCue(cue)
		case r.is(lead, from) || r.is(m.first-1, from):
			m.role = checkIn
		case r.near(m.first, extend) >= 0, r.is(lead, to) && i > 0 && r.near(m.first, move, postpone) < 0:
			m.role = checkOut
		}
		if cue >= previous && (cue < m.first || m.role == r.roleOfCue(cue)) && m.role != unassigned {
			r.use(cue, cue+1)
		}
	}
}

// cueFor returns the cue of a mention that stands between two others, or -1. Failing one in its own clause, it takes one
// that an earlier clause left over: "I'll check in, if I may, on the 5th".
func (r *reading) cueFor(m mention, previous, following int) int {
	cue := r.cueInClause(m.first, m.end)
	if cue >= previous && cue < m.first {
		return cue
	}
	if cue >= m.end && cue < following && (following == len(r.terms) || r.at(following).clause != r.at(cue).clause || r.free(following+1, arrival, departure) || r.near(following+reach/2, arrival, departure) > following) {
		return cue
	}
	for i := m.first - 1; i >= max(previous, m.first-reach) && r.at(i).sentence >= r.at(m.first).sentence-1; i-- {
		if r.free(i, arrival, departure) && (r.at(i).sentence == r.at(m.first).sentence || r.boundary(r.behind(m.first, glue...))) {
			return i
		}
	}
	return -1
}

// ends picks the check-in and the check-out among mentions. A later one corrects an earlier one in the same role, and
// those without a role fill what is open in the order of a stay.
func (r *reading) ends(mentions []mention) (in, out *mention) {
	var loose []*mention
	for i := range mentions {
		m := &mentions[i]
		ranged := i+1 < len(mentions) && mentions[i+1].role == checkOut && r.link(*m, mentions[i+1]) >= 0
		corrects := i > 0 && slices.ContainsFunc(r.terms[mentions[i-1].end:m.first], func(t term) bool { return t.is(correction, no) })
		switch {
		case m.role == checkOut && !(ranged && (in == nil || out != nil)):
			out = m
		case m.role == checkIn, ranged:
			in, loose = m, nil
		case corrects && out == &mentions[i-1]:
			out = m
		case corrects && in == &mentions[i-1]:
			in = m
		case corrects && len(loose) > 0:
			loose[len(loose)-1] = m
		default:
			loose = append(loose, m)
		}
	}
	if len(loose) > 0 && in == nil {
		in, loose = loose[0], loose[1:]
	}
	if len(loose) > 0 && out == nil {
		out = loose[len(loose)-1]
	}
	return in, out
}

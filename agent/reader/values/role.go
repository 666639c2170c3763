package values

import "slices"

// A role is the end of the stay that a date stands for.
type role int

const (
	unassigned role = iota
	checkIn
	checkOut
)

// assignRoles gives each mention the role that the words around it state.
func (r *reading) assignRoles(mentions []mention) {
	for i := range mentions {
		m := &mentions[i]
		floor, ceiling := 0, len(r.terms)
		if i+1 < len(mentions) {
			ceiling = mentions[i+1].first
		}
		if i > 0 {
			floor = mentions[i-1].end
			if r.closesRange(mentions[i-1], *m) {
				m.role, m.linked = checkOut, true
				continue
			}
		}
		cue := r.cueFor(*m, floor, ceiling)
		m.role = r.statedRole(*m, cue, i > 0)
		if cue >= 0 && m.role != unassigned && (cue < m.first || m.role == r.roleOfCue(cue)) {
			r.useOne(cue)
		}
	}
}

func (r *reading) closesRange(a, b mention) bool {
	link := r.link(a, b)
	return link >= 0 && !r.is(link, or) && (!r.is(link, and) || r.cueInClause(b.first, b.end) < 0)
}

// statedRole returns the role that a cue, a preposition or a verb gives a mention, in that order of trust.
func (r *reading) statedRole(m mention, cue int, followsAnother bool) role {
	// "Postpone it until Friday" and "we can't arrive until Friday" give a start.
	delayed := r.nearby(m.first, postpone) && !r.is(cue, departure) || r.is(cue, arrival) && r.nearby(m.first, not)
	lead := r.leader(m.first, to)
	continues := lead >= 0 && (followsAnother || lead == 0 && !r.Current.settled() && !r.is(lead, definite, in))
	switch {
	case r.ledBy(m.first, until) && !delayed:
		return checkOut
	case cue >= 0 && !r.pairedCue(cue):
		return r.roleOfCue(cue)
	case r.ledBy(m.first, from):
		return checkIn
	case r.nearby(m.first, extend) && !m.night, continues && !r.nearby(m.first, move, postpone):
		return checkOut
	}
	return unassigned
}

// ends picks the check-in and the check-out among mentions. A later one corrects an earlier one in the same role, and
// those without a role fill what is open in the order of a stay.
func (r *reading) ends(mentions []mention) (in, out *mention) {
	var loose []*mention
	for i := range mentions {
		m := &mentions[i]
		opensRange := i+1 < len(mentions) && mentions[i+1].linked
		var corrected *mention
		if i > 0 && slices.ContainsFunc(r.terms[mentions[i-1].end:m.first], func(t term) bool { return t.is(correction, no) }) {
			corrected = &mentions[i-1]
		}
		switch {
		case m.role == checkIn, opensRange && (m.role == unassigned || in == nil || out != nil):
			in, loose = m, nil
		case m.role == checkOut, corrected != nil && corrected == out:
			out = m
		case corrected != nil && corrected == in:
			in = m
		case corrected != nil && len(loose) > 0:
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

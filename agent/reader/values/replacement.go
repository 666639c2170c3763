package values

import "cloud.google.com/go/civil"

// wanted drops the mentions that the guest turns down or moves away from. In "the 14th rather than the 13th" the day
// that stays takes the role of the one that goes.
func (r *reading) wanted(mentions []mention) []mention {
	var kept []mention
	replaced := unassigned
	for i := 0; i < len(mentions); i++ {
		m, last := mentions[i], i
		if i+1 < len(mentions) && r.is(r.link(m, mentions[i+1]), to, until, dash) {
			last++
		}
		switch {
		case r.rejected(m.first, mentions[last].end):
			if last == i {
				replaced = max(m.role, r.currentRole(m)) // whichever is known, or the check-out if they differ
			}
			i = last
		case last > i && len(mentions) == 2 && r.movesOneEnd(m):
			replaced, mentions[last].role = r.currentRole(m), unassigned
		default:
			kept = append(kept, m)
		}
	}
	if len(kept) == 1 && kept[0].role == unassigned {
		kept[0].role = replaced
	}
	return kept
}

// currentRole returns the end of the stay under discussion that a mention fits, if it fits one.
func (r *reading) currentRole(m mention) role {
	fits := func(d civil.Date) bool {
		if m.day > 0 {
			return m.day == d.Day && (m.month == 0 || m.month == int(d.Month))
		}
		return !d.IsZero() && (m.weekday == weekdayOf(d) || m.relative && r.fromToday(m) == d)
	}
	switch {
	case fits(r.Current.CheckIn):
		return checkIn
	case fits(r.Current.CheckOut):
		return checkOut
	}
	return unassigned
}

// movesOneEnd reports whether "from the 10th to the 11th" gives an old and a new day, as it does after "move the arrival".
func (r *reading) movesOneEnd(old mention) bool {
	if cue := r.near(old.first, arrival, departure); cue >= 0 {
		return r.nearby(old.first, move, postpone, extend) && r.currentRole(old) == r.roleOfCue(cue)
	}
	return r.nearby(old.first, extend) && r.currentRole(old) == checkOut
}

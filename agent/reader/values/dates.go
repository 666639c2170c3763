package values

import "cloud.google.com/go/civil"

// readDates reads the days that the message names, and joins them with the length or shift already read.
func (r *reading) readDates() {
	r.readNumberedWeekend()
	mentions := r.mentions()
	r.readPeriod()
	r.assignRoles(mentions)
	mentions, open := r.wanted(mentions)
	if len(mentions) > 0 {
		if day := r.fromToday(mentions[0]); day.IsValid() {
			r.found.Visit.Day = day
		}
	}
	if open {
		r.found.Dates.Vague = true
		return
	}
	if len(mentions) > 0 {
		r.found.Dates = r.settleOrder(mentions)
	}
	for i := range r.terms {
		if r.is(i, sameLength) || r.is(i, move, postpone) && !r.found.Dates.CheckIn.IsZero() {
			r.use(i, i+1)
		}
	}
}

// wanted drops the mentions that the guest turns down, after taking from them the role of what replaces them. It also
// reports whether the guest leaves a choice open: "Friday or Saturday".
func (r *reading) wanted(mentions []mention) (kept []mention, open bool) {
	replaced := unassigned
	for i := 0; i < len(mentions); i++ {
		m, end := mentions[i], i
		link := -1
		if i+1 < len(mentions) {
			link = r.link(m, mentions[i+1])
		}
		if r.is(link, to, until, dash) {
			end++
		}
		open = open || r.is(link, or)
		switch {
		case r.rejected(m.first, mentions[end].end):
			if end == i {
				replaced = max(m.role, r.currentRole(m))
			}
			i = end
		case end > i && len(mentions) == 2 && r.movesOneEnd(m):
			replaced, mentions[end].role = r.currentRole(m), unassigned
		default:
			kept = append(kept, m)
		}
	}
	if len(kept) == 1 && kept[0].role == unassigned {
		kept[0].role = replaced
	}
	return kept, open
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
	if r.near(old.first, move, postpone, extend) < 0 {
		return false
	}
	cue := r.near(old.first, arrival, departure)
	return cue >= 0 && r.currentRole(old) == r.roleOfCue(cue) || r.currentRole(old) == checkOut && r.near(old.first, extend) >= 0
}

// datesOf works out the stay that the mentions describe.
func (r *reading) datesOf(mentions []mention) Dates {
	d := r.found.Dates
	in, out := r.ends(mentions)
	if out == nil && in.role == unassigned && r.Expect == ExpectCheckOut && d.Nights == 0 && r.endsCurrentStay(*in) {
		in, out = nil, in
	}
	switch {
	case in == nil:
		d.CheckOut = r.departureDay(*out, r.Current.CheckIn)
		if out.weekend {
			d.CheckOut = upcoming(d.CheckOut, sunday)
		}
	case out == nil:
		d.CheckIn = r.arrivalDay(*in)
	default:
		d.CheckIn, d.CheckOut = r.bothDays(*in, *out)
	}
	if in != nil && !d.CheckIn.IsValid() {
		return Dates{Impossible: r.typed(in.first, in.end)}
	}
	if out != nil && !d.CheckOut.IsValid() {
		return Dates{Impossible: r.typed(out.first, out.end)}
	}
	if out == nil {
		r.implyLength(&d, *in)
	}
	d.Vague, d.Around = false, civil.Date{}
	if in != nil && out != nil {
		d.Nights, d.Shift = 0, Shift{}
	} else if out != nil || d.Shift.CheckIn != 0 {
		d.Shift = Shift{} // "one more night, until the 14th" says the same thing twice
	}
	return d
}

// endsCurrentStay reports whether a day given in answer to "until when?" can be that.
func (r *reading) endsCurrentStay(m mention) bool {
	const longest = 60 // nights
	nights := r.departureDay(m, r.Current.CheckIn).DaysSince(r.Current.CheckIn)
	return !m.weekend && !r.has(correction, no) && (r.Current.CheckIn.IsZero() || nights > 0 && nights <= longest && r.currentRole(m) != checkIn || m.weekdayOnly())
}

// implyLength completes a check-in that came without a check-out.
func (r *reading) implyLength(d *Dates, in mention) {
	adding := r.Current.length() > 0 && d.Shift.CheckIn == 0 && d.Shift.CheckOut > 0 && in.role == unassigned
	switch {
	case adding && !d.CheckIn.Before(r.Current.CheckOut): // "one more night, the 13th"
		d.CheckIn = civil.Date{}
	case d.Shift.CheckOut > 0 && d.Shift.CheckIn == 0 && r.has(departure): // "and leave three days later"
		d.Nights, d.Shift = d.Shift.CheckOut, Shift{}
	case in.weekend:
		if in.day > 0 && weekdayOf(d.CheckIn) != friday+1 {
			d.CheckIn = latest(inWeek(d.CheckIn, 0, friday), r.Today)
		}
		if d.Nights == 0 {
			d.CheckOut = upcoming(d.CheckIn.AddDays(1), sunday)
		}
	case in.night && in.role == unassigned && d.Nights == 0:
		d.Nights = 1
	default:
		// Another day offered bare, and clear of the stay, is the same stay at another time.
		elsewhere := r.Current.length() > 0 && !r.Current.CheckIn.IsZero() && abs(d.CheckIn.DaysSince(r.Current.CheckIn)) >= r.Current.length()
		moving := r.near(in.first, move, postpone) >= 0 && r.near(in.first, arrival) < 0
		d.KeepLength = r.has(sameLength, whole) || moving || in.role == unassigned && elsewhere
	}
}

package values

import "cloud.google.com/go/civil"

// readDates reads the days that the message names, and joins them with the length or shift already read.
func (r *reading) readDates() {
	r.readNumberedWeekend()
	mentions := r.mentions()
	r.readPeriod()
	r.assignRoles(mentions)
	if mentions = r.wanted(mentions); len(mentions) == 0 {
		return
	}
	if day := r.fromToday(mentions[0]); day.IsValid() {
		r.found.Visit.Day = day
	}
	if len(mentions) == 1 && r.isAside(mentions[0]) {
		return
	}
	if r.leavesOpen(mentions) {
		r.found.Dates.Vague = true
		if day := r.arrivalDay(mentions[0]); mentions[0].month > 0 && day.IsValid() {
			r.found.Dates.Around = day
		}
		return
	}
	r.readWeekOfWeekdays(mentions)
	r.found.Dates = r.settleOrder(mentions)
	for i, t := range r.terms {
		if t.is(sameLength, move, postpone) {
			r.useOne(i)
		}
	}
}

// readWeekOfWeekdays takes the shift in "Monday to Thursday of the week after" as saying which week is meant.
func (r *reading) readWeekOfWeekdays(mentions []mention) {
	d, first := &r.found.Dates, mentions[0]
	if by := d.Shift.CheckIn; by != 0 && by%week == 0 && first.weekdayOnly() && !first.weekSaid && !r.Current.CheckIn.IsZero() {
		d.Around = inWeek(r.Current.CheckIn, by/week, monday)
	}
}

// isAside reports whether a day has nothing to do with the settled dates of the stay: "I'll let you know tomorrow",
// "Friday at one".
func (r *reading) isAside(m mention) bool {
	changes := m.role != unassigned || m.night || r.found.Dates.Stated() || r.has(move, postpone, correction, insteadOf)
	if !r.Current.settled() || m.day > 0 || m.weekend || changes || r.Expect == ExpectDates || r.Expect == ExpectCheckOut {
		return false
	}
	return r.found.Visit.Timed || m.relative && r.clauseHasUnknown(m.first)
}

// leavesOpen reports whether the guest has not settled on a day: "Friday or Saturday", "around 10 May".
func (r *reading) leavesOpen(mentions []mention) bool {
	for i := 1; i < len(mentions); i++ {
		if r.is(r.link(mentions[i-1], mentions[i]), or) {
			return true
		}
	}
	m := mentions[0]
	return len(mentions) == 1 && m.day > 0 && r.ledBy(m.first, roughly) && r.found.Dates.Nights == 0 && m.role == unassigned
}

// datesOf works out the stay that the mentions describe.
func (r *reading) datesOf(mentions []mention) Dates {
	d := r.found.Dates
	d.Vague, d.Around = false, civil.Date{}
	in, out := r.ends(mentions)
	if out == nil && r.answersUntilWhen(*in) {
		in, out = nil, in
	}
	switch {
	case in == nil:
		d.CheckOut, d.Shift = r.departureDay(*out, r.Current.CheckIn), Shift{} // "one more night, until the 14th"
	case out == nil:
		d.CheckIn = r.arrivalDay(*in)
	default:
		d.CheckIn, d.CheckOut = r.bothDays(*in, *out)
		d.Nights, d.Shift = 0, Shift{}
	}
	switch {
	case in != nil && !d.CheckIn.IsValid():
		return Dates{Impossible: r.typed(in.first, in.end)}
	case out == nil:
		return r.withLength(d, *in)
	case !d.CheckOut.IsValid():
		return Dates{Impossible: r.typed(out.first, out.end)}
	case out.weekend:
		d.CheckOut = upcoming(d.CheckOut, sunday)
	case in != nil && (in.night || out.night) && r.is(r.link(*in, *out), and): // "Friday and Saturday night"
		d.CheckOut = d.CheckOut.AddDays(1)
	}
	return d
}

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
	r.found.Dates = r.settleOrder(mentions)
	for i, t := range r.terms {
		if t.is(sameLength, move, postpone) {
			r.useOne(i)
		}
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

// answersUntilWhen reports whether a day given bare is the check-out that the guest was asked for.
func (r *reading) answersUntilWhen(m mention) bool {
	const longest = 60 // nights
	if r.Expect != ExpectCheckOut || m.role != unassigned || m.weekend || r.found.Dates.Nights > 0 || r.has(correction, no) {
		return false
	}
	if r.Current.CheckIn.IsZero() || m.weekdayOnly() {
		return true
	}
	nights := r.departureDay(m, r.Current.CheckIn).DaysSince(r.Current.CheckIn)
	return nights > 0 && nights <= longest && r.currentRole(m) != checkIn
}

// withLength completes a check-in that came without a check-out.
func (r *reading) withLength(d Dates, in mention) Dates {
	known, shift := r.Current, d.Shift
	longer := shift.CheckIn == 0 && shift.CheckOut > 0
	settled := known.settled()
	alsoThatNight := settled && in.night && r.nearby(in.first, joining, extend)
	switch d.Shift = (Shift{}); {
	case alsoThatNight && d.CheckIn == known.CheckOut:
		return Dates{Shift: Shift{CheckOut: 1}}
	case alsoThatNight && d.CheckIn == known.CheckIn.AddDays(-1):
		return Dates{Shift: Shift{CheckIn: -1}}
	case longer && settled && in.role == unassigned && !d.CheckIn.Before(known.CheckOut): // "one more night, the 13th"
		return Dates{Shift: shift}
	case longer && (!settled || r.has(departure)): // "and leave three days later"
		d.Nights = shift.CheckOut
	case in.weekend:
		d.CheckIn = latest(inWeek(d.CheckIn, 0, friday), r.Today)
		if d.Nights == 0 {
			d.CheckOut = upcoming(d.CheckIn.AddDays(1), sunday)
		}
	case in.night && in.role == unassigned && d.Nights == 0:
		d.Nights = 1
	case longer:
		d.Shift = shift
	default:
		d.KeepLength = r.movesWholeStay(in, d.CheckIn) || shift.CheckIn != 0 && (shift.CheckOut != 0 || r.has(move, postpone))
	}
	return d
}

// movesWholeStay reports whether a new check-in takes the check-out with it.
func (r *reading) movesWholeStay(in mention, day civil.Date) bool {
	if r.has(sameLength, whole) || r.nearby(in.first, move, postpone) && !r.nearby(in.first, arrival) {
		return true
	}
	// Another day offered bare, and clear of the stay, is the same stay at another time.
	known := r.Current
	return in.role == unassigned && known.settled() && abs(day.DaysSince(known.CheckIn)) >= known.length()
}

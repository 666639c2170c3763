package values

import "cloud.google.com/go/civil"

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
	d.Shift = Shift{}
	switch {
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

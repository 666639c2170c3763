package values

import (
	"time"

	"cloud.google.com/go/civil"
)

// longestImplied is the most nights for which a range is taken to cross into another month that it does not name.
// "28 to 3 June" starts in May, but "13 to 10 May" is a mistake to point out.
const longestImplied = 21

// fromToday returns the day that a mention names when nothing but today's date is known. It may not exist.
func (r *reading) fromToday(m mention) civil.Date {
	switch {
	case m.relative:
		return r.Today.AddDays(m.daysAhead)
	case m.year > 0:
		return civil.Date{Year: m.year, Month: time.Month(m.month), Day: m.day}
	case m.month > 0:
		return nextDated(r.Today, m.month, m.day)
	case m.day > 0:
		return numberedWeekday(r.Today, m)
	case m.weeksAhead > 0:
		return inWeek(r.Today, m.weeksAhead, m.weekday)
	case m.weekend && weekdayOf(r.Today) == saturday:
		return r.Today
	}
	return upcoming(r.Today, m.weekday)
}

// numberedWeekday returns the next day with the mention's number, or for "Friday 29th" the next that is a Friday too, if
// one comes soon.
func numberedWeekday(start civil.Date, m mention) civil.Date {
	const monthsTried = 4
	first := nextNumbered(start, m.day)
	if m.weekday == 0 || m.weekend {
		return first
	}
	d := first
	for range monthsTried {
		if weekdayOf(d) == m.weekday {
			return d
		}
		d = nextNumbered(d.AddDays(1), m.day)
	}
	return first
}

// arrivalDay returns the check-in that a mention names, taking what it leaves out from the dates under discussion.
func (r *reading) arrivalDay(m mention) civil.Date {
	var d civil.Date
	switch {
	case m.dayOnly() && !r.found.Dates.Around.IsZero():
		return inMonth(r.found.Dates.Around, 0, m.day)
	case m.dayOnly() && !m.weekSaid:
		d = r.Current.dayNear(m.day)
	case m.weekdayOnly() && !m.weekSaid:
		d = r.weekdayNear(m)
	case m.month > 0 && m.year == 0 && !r.Current.CheckIn.IsZero():
		// The stay under discussion may have begun, or be more than a year away.
		const season = 90 // days
		d = civil.Date{Year: r.Current.CheckIn.Year, Month: time.Month(m.month), Day: m.day}
		if d == r.Current.CheckIn {
			return d
		}
		if abs(d.DaysSince(r.Current.CheckIn)) > season {
			return r.fromToday(m)
		}
	}
	if !d.IsValid() || d.Before(r.Today) {
		return r.fromToday(m)
	}
	return d
}

// dayNear returns the check-in with a day's number that goes best with what is known of a stay, or zero.
func (s Stay) dayNear(day int) civil.Date {
	switch {
	case !s.CheckIn.IsZero():
		if gap := day - s.CheckIn.Day; abs(gap) > longestImplied {
			return inMonth(s.CheckIn, -sign(gap), day)
		}
		return inMonth(s.CheckIn, 0, day)
	case !s.CheckOut.IsZero() && day >= s.CheckOut.Day:
		return inMonth(s.CheckOut, -1, day)
	case !s.CheckOut.IsZero():
		return inMonth(s.CheckOut, 0, day)
	case !s.Around.IsZero():
		return inMonth(s.Around, 0, day)
	}
	return civil.Date{}
}

// weekdayNear returns the weekday that goes best with the period or the check-in under discussion, or zero.
func (r *reading) weekdayNear(m mention) civil.Date {
	switch known := r.Current; {
	case !r.found.Dates.Around.IsZero():
		return upcoming(r.found.Dates.Around, m.weekday)
	case known.CheckIn.IsZero() && !known.Around.IsZero():
		return upcoming(known.Around, m.weekday)
	case known.CheckIn.IsZero():
		return civil.Date{}
	case m.following:
		return upcoming(known.CheckIn.AddDays(1), m.weekday)
	default:
		return upcoming(latest(known.CheckIn.AddDays(-week/2), r.Today), m.weekday)
	}
}

// departureDay returns the check-out that a mention names for a stay from start, which may be zero.
func (r *reading) departureDay(m mention, start civil.Date) civil.Date {
	if start.IsZero() {
		if around := latest(r.found.Dates.Around, r.Current.Around); m.dayOnly() && !around.IsZero() {
			return nextNumbered(latest(around, r.Today), m.day)
		}
		if m.weekdayOnly() && !m.weekSaid {
			return upcoming(r.Today.AddDays(1), m.weekday)
		}
		return r.fromToday(m)
	}
	earliest := latest(start.AddDays(1), r.Today)
	switch {
	case m.relative || m.year > 0:
		return r.fromToday(m)
	case m.month > 0:
		const halfYear = 183
		d := nextDated(start, m.month, m.day)
		if d.Year > start.Year && d.DaysSince(start) > halfYear {
			d.Year-- // an end before the start, to be refused as such
		}
		return d
	case m.day > 0:
		d := nextNumbered(earliest, m.day)
		if r.Current.settled() && start == r.Current.CheckIn && d.Month != start.Month && d.DaysSince(r.Current.CheckOut) > longestImplied {
			return inMonth(start, 0, m.day)
		}
		return d
	case m.weekSaid && r.fromToday(m).After(start):
		return r.fromToday(m)
	case start == r.Current.CheckIn && !r.Current.CheckOut.IsZero():
		earliest = latest(earliest, r.Current.CheckOut.AddDays(-week/2))
	}
	return upcoming(earliest, m.weekday)
}

// bothDays returns the ends of a range, each completed from the other: "10 to 13 May", "May 10-13".
func (r *reading) bothDays(in, out mention) (start, end civil.Date) {
	switch {
	case in.dayOnly() && out.month > 0:
		end = r.arrivalDay(out)
		start = inMonth(end, 0, in.day)
		if before := inMonth(end, -1, in.day); in.day > out.day && end.DaysSince(before) <= longestImplied {
			start = before
		}
		return start, end
	case in.month > 0 && in.year == 0 && out.year > 0:
		in.year = out.year
		if in.month > out.month {
			in.year--
		}
	case in.weekdayOnly() && out.weekdayOnly() && !in.weekSaid && in.weekday < out.weekday && r.is(r.link(in, out), to, dash):
		in.weekSaid, in.weeksAhead = out.weekSaid, out.weeksAhead // "Monday to Friday next week"
	}
	if start = r.arrivalDay(in); !start.IsValid() {
		return start, civil.Date{}
	}
	end = r.departureDay(out, start)
	if in.month > 0 && out.dayOnly() && end.DaysSince(start) > longestImplied && end.Month != start.Month {
		end = inMonth(start, 0, out.day)
	}
	return start, end
}

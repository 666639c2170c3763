package values

import (
	"cmp"

	"cloud.google.com/go/civil"
)

// readPeriod reads a stretch of time that names no day: "in May", "next week", "sometime in the summer".
func (r *reading) readPeriod() {
	d := &r.found.Dates
	for i, t := range r.terms {
		first, end := i, i+1
		var around civil.Date
		switch {
		case t.used:
			continue
		case t.is(month) && r.meansMonth(i), t.is(monthAhead) && !t.is(doubtful):
			around, end = r.monthAt(i)
			if part := r.behind(i, of, definite, in); r.is(part, partOfMonth) {
				around.Day, first = r.value(part, partOfMonth), part
			}
		case t.is(weekAhead) && r.has(sameLength) && !r.Current.CheckIn.IsZero(): // "the same days next week"
			r.shiftBy(i, week*t.value(weekAhead))
			r.useOne(i)
			continue
		case t.is(weekAhead):
			around = inWeek(r.Today, t.value(weekAhead), monday)
		case t.is(weekend) && r.is(i-1, indefinite):
			d.Nights = cmp.Or(d.Nights, 2)
		case !t.is(vague, yearAhead):
			continue
		}
		if !r.rejected(first, end) {
			d.Vague = true
			if !around.IsZero() && !r.asksAboutSeason(i) {
				d.Around = latest(around, r.Today)
			}
		}
		r.use(first, end)
	}
}

// asksAboutSeason tells "is the pool heated in June?", which leaves settled dates alone, from "anything in June?".
func (r *reading) asksAboutSeason(i int) bool {
	return r.Current.settled() && r.found.Question && r.clauseHasUnknown(i) && !r.has(move, postpone)
}

// meansMonth tells "in May" from "may I".
func (r *reading) meansMonth(i int) bool {
	introduced := r.is(i-1, in, of, forWord, partOfMonth, this, next, from, until, or, not, vague) && !r.is(i-1, definite)
	alone := r.boundary(i-1) && r.boundary(r.skip(i+1, filler))
	return !r.is(i, doubtful) || introduced || alone
}

// monthAt returns the first day of the next such month as the one at i, and where its mention ends.
func (r *reading) monthAt(i int) (start civil.Date, end int) {
	m := mention{day: 1, end: i + 1}
	r.setMonth(&m, i)
	r.readYear(&m)
	if m.year == 0 {
		return nextDated(monthStart(r.Today, 0), m.month, 1), m.end
	}
	return r.fromToday(m), m.end
}

// readNumberedWeekend reads "the first weekend of June" and "the last weekend in May".
func (r *reading) readNumberedWeekend() {
	for i := range r.terms {
		at := r.skip(i+2, of, in, definite)
		n := r.value(i, ordinal)
		if !r.free(i, ordinal, last) || n > 5 || !r.free(i+1, weekend) || !r.free(at, month, monthAhead) {
			continue
		}
		start, end := r.monthAt(at)
		day := upcoming(start, saturday).AddDays(week * (n - 1))
		if r.is(i, last) {
			day = upcoming(monthStart(start, 1), saturday).AddDays(-week)
		}
		r.found.Dates.CheckIn = day.AddDays(-1)
		if r.found.Dates.Nights == 0 {
			r.found.Dates.CheckOut = day.AddDays(1)
		}
		r.use(i, end)
	}
}

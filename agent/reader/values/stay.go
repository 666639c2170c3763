package values

import "cloud.google.com/go/civil"

// Stay is what is known of a stay's dates. Any part may be zero.
type Stay struct {
	CheckIn  civil.Date
	CheckOut civil.Date
	Nights   int        // a length that the guest stated, which outlives a change of check-in
	Around   civil.Date // the start of a vague period ("in May"), which gives a later "10th to 13th" its month
}

// Dates is what a message says about a stay's dates. Past dates and an end before the start are kept as typed, for
// the caller to refuse by name.
type Dates struct {
	CheckIn    civil.Date
	CheckOut   civil.Date
	Nights     int
	Shift      Shift
	KeepLength bool // "same length", "move it to": a new check-in takes the check-out with it

	Vague      bool       // "sometime in May", "next week": the dates stay open
	Around     civil.Date // the first day of a vague period, if it names one
	Ambiguous  []Stay     // both readings of "5/6", day first then month first; nothing else is set
	Impossible string     // as typed: "31 February"
}

// Shift moves the ends of a stay by days. "A week later" is {7, 7} and "one more night" is {0, 1}.
type Shift struct {
	CheckIn  int
	CheckOut int
}

// Stated reports whether the message gives a date, a length or a shift that Apply can use.
func (d Dates) Stated() bool {
	return !d.CheckIn.IsZero() || !d.CheckOut.IsZero() || d.Nights > 0 || d.Shift != Shift{}
}

// Apply merges the dates into what is known. A new check-in keeps the stay's length if the guest stated one or asks
// to, or if it falls on or after the old check-out; otherwise the check-out stays where it was.
func (d Dates) Apply(current Stay) Stay {
	next := current.within(d.Around)
	switch {
	case !d.CheckOut.IsZero():
		next.CheckOut, next.Nights = d.CheckOut, 0
		if current.CheckIn.IsZero() && current.Nights > 0 {
			next.CheckIn = d.CheckOut.AddDays(-current.Nights)
		}
		if d.Nights > 0 {
			next.CheckIn = d.CheckOut.AddDays(-d.Nights)
		}
	case d.Nights > 0:
		next.Nights = d.Nights
	case !d.CheckIn.IsZero():
		if d.KeepLength || !d.CheckIn.Before(current.CheckOut) {
			next.CheckOut = civil.Date{}
			next.Nights = current.length()
		}
	}
	if !d.CheckIn.IsZero() {
		next.CheckIn, next.Around = d.CheckIn, civil.Date{}
	}
	return next.completed().shifted(d.Shift)
}

// within returns the stay once the guest has named a vague period. Dates outside that period open again.
func (s Stay) within(period civil.Date) Stay {
	if period.IsZero() {
		return s
	}
	if !s.CheckIn.IsZero() && (s.CheckIn.Before(period) || !s.CheckIn.Before(monthStart(period, 1)) && s.CheckIn.DaysSince(period) >= week) {
		s.CheckIn, s.CheckOut = civil.Date{}, civil.Date{}
	}
	s.Around = period
	return s
}

// settled reports whether both ends are known.
func (s Stay) settled() bool { return !s.CheckIn.IsZero() && !s.CheckOut.IsZero() }

// length is the number of nights, or 0 if that is not known.
func (s Stay) length() int {
	if !s.settled() {
		return s.Nights
	}
	return max(s.CheckOut.DaysSince(s.CheckIn), 0)
}

// completed works out the end that a stated length implies.
func (s Stay) completed() Stay {
	switch {
	case s.Nights == 0:
	case !s.CheckIn.IsZero():
		s.CheckOut = s.CheckIn.AddDays(s.Nights)
	case !s.CheckOut.IsZero():
		s.CheckIn = s.CheckOut.AddDays(-s.Nights)
	}
	return s
}

func (s Stay) shifted(by Shift) Stay {
	if !s.CheckIn.IsZero() {
		s.CheckIn = s.CheckIn.AddDays(by.CheckIn)
	}
	if !s.CheckOut.IsZero() {
		s.CheckOut = s.CheckOut.AddDays(by.CheckOut)
	}
	if s.Nights > 0 {
		s.Nights = max(s.Nights+by.CheckOut-by.CheckIn, 0)
	}
	return s
}

package statement

import (
	"cloud.google.com/go/civil"

	"innkeep/stays"
)

// Sum is the known part of a total, in minor units, and how many of its terms are unknown.
type Sum struct {
	Minor   int64 `db:"minor"`
	Unknown int   `db:"unknown"`
}

func (s Sum) plus(other Sum) Sum { return Sum{s.Minor + other.Minor, s.Unknown + other.Unknown} }

// Month returns the nights of the month that a day is in.
func Month(day civil.Date) stays.Nights {
	day.Day = 1
	return stays.Nights{CheckIn: day, CheckOut: day.AddMonths(1)}
}

// share returns the part of an amount that falls to a stay's nights within a period.
// The shares of successive periods add up to the amount exactly.
func share(minor int64, stay, period stays.Nights) int64 {
	upTo := func(day civil.Date) int64 {
		return minor * int64(min(max(day.DaysSince(stay.CheckIn), 0), stay.Count())) / int64(stay.Count())
	}
	return upTo(period.CheckOut) - upTo(period.CheckIn)
}

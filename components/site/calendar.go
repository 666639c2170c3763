package site

import (
	"slices"
	"time"

	"cloud.google.com/go/civil"

	"innkeep/stays"
)

// Calendar is two months of a home's nights, on which a visitor picks a stay one day at a time.
type Calendar struct {
	Home  *stays.Property
	Today civil.Date
	Month civil.Date // the first day of the first month
	Taken []stays.Nights
	Trip  Trip
}

// MonthOf returns the first day of a day's month.
func MonthOf(day civil.Date) civil.Date { return civil.Date{Year: day.Year, Month: day.Month, Day: 1} }

// Pick returns the trip once a day is pressed. The day ends a stay that has only
// its arrival, if that stay could be had, and otherwise starts a new one.
func (c Calendar) Pick(day civil.Date) Trip {
	trip := c.Trip
	if c.couldLeave(day) {
		trip.CheckOut = day
	} else {
		trip.Nights = stays.Nights{CheckIn: day}
	}
	return trip
}

func (c Calendar) awaitsDeparture() bool { return !c.Trip.CheckIn.IsZero() && c.Trip.CheckOut.IsZero() }

// couldLeave holds also for a day whose own night is taken, since one guest leaves as the next arrives.
func (c Calendar) couldLeave(day civil.Date) bool {
	return c.awaitsDeparture() && day.After(c.Trip.CheckIn) && c.free(stays.Nights{CheckIn: c.Trip.CheckIn, CheckOut: day})
}

func (c Calendar) couldArrive(day civil.Date) bool {
	night := stays.Nights{CheckIn: day, CheckOut: day.AddDays(1)}
	return night.Bookable(c.Today) == nil && c.free(night)
}

func (c Calendar) free(nights stays.Nights) bool {
	return !slices.ContainsFunc(c.Taken, nights.Overlaps)
}

func (c Calendar) hasEarlier() bool { return c.Month.After(c.Today) }

func (c Calendar) hasLater() bool {
	next := c.Month.AddMonths(1)
	return stays.Nights{CheckIn: next, CheckOut: next.AddDays(1)}.Bookable(c.Today) == nil
}

// shade names a day's part in the chosen stay.
func (c Calendar) shade(day civil.Date) string {
	switch {
	case day == c.Trip.CheckIn || day == c.Trip.CheckOut:
		return "end"
	case c.Trip.Complete() && c.Trip.Contains(day):
		return "within"
	default:
		return ""
	}
}

// week is the order of a calendar's columns.
var week = []time.Weekday{time.Monday, time.Tuesday, time.Wednesday, time.Thursday, time.Friday, time.Saturday, time.Sunday}

// cells lists a month's days, after a zero date for each column before the first.
func cells(month civil.Date) []civil.Date {
	days := make([]civil.Date, slices.Index(week, month.Weekday()))
	for day := month; day.Month == month.Month; day = day.AddDays(1) {
		days = append(days, day)
	}
	return days
}

package values

import (
	"time"

	"cloud.google.com/go/civil"
)

const (
	week    = 7 // days
	fullDay = 24 * time.Hour
)

const (
	monday   = 1
	friday   = 5
	saturday = 6
	sunday   = 7
)

// weekdayOf numbers the days from Monday, 1, to Sunday, 7.
func weekdayOf(d civil.Date) int { return (int(d.In(time.UTC).Weekday())+6)%7 + 1 }

// upcoming returns the first such weekday on or after a date.
func upcoming(start civil.Date, weekday int) civil.Date {
	return start.AddDays((weekday - weekdayOf(start) + week) % week)
}

// inWeek returns a weekday of the week that is some weeks after a date's.
func inWeek(d civil.Date, weeks, weekday int) civil.Date {
	return d.AddDays(week*weeks + weekday - weekdayOf(d))
}

// monthStart returns the first day of the month that is some months after a date's.
func monthStart(d civil.Date, months int) civil.Date {
	return civil.DateOf(time.Date(d.Year, d.Month+time.Month(months), 1, 0, 0, 0, 0, time.UTC))
}

// inMonth returns a day of the month that is some months after a date's. It may not exist.
func inMonth(d civil.Date, months, day int) civil.Date {
	d = monthStart(d, months)
	d.Day = day
	return d
}

// nextNumbered returns the first date on or after start that has a day's number.
func nextNumbered(start civil.Date, day int) civil.Date {
	for months := range 2 {
		if d := inMonth(start, months, day); d.IsValid() && !d.Before(start) {
			return d
		}
	}
	return inMonth(start, 2, day)
}

// nextDated returns the first such day and month on or after start. It may not exist.
func nextDated(start civil.Date, month, day int) civil.Date {
	d := civil.Date{Year: start.Year, Month: time.Month(month), Day: day}
	if d.Before(start) {
		d.Year++
	}
	return d
}

func latest(a, b civil.Date) civil.Date {
	if a.Before(b) {
		return b
	}
	return a
}

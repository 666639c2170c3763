package api

import (
	"cloud.google.com/go/civil"

	"innkeep/internal/clock"
	"innkeep/internal/money"
	"innkeep/internal/problem"
	"innkeep/stays"
	"innkeep/web"
)

// valueReader reads the values that JSON carries as strings. It keeps the first
// problem, which names its field.
type valueReader struct {
	err error
}

func (v *valueReader) date(field, text string) civil.Date {
	date, err := web.ParseDate(field, text)
	if v.err == nil {
		v.err = err
	}
	return date
}

func (v *valueReader) nights(checkIn, checkOut string) stays.Nights {
	return stays.Nights{CheckIn: v.date("check_in", checkIn), CheckOut: v.date("check_out", checkOut)}
}

// amount reads a sum that must be given.
func (v *valueReader) amount(field, text, currency string) money.Amount {
	amount, err := money.Parse(text, currency)
	v.keep(field, err)
	return amount
}

// minor reads a sum that may be left out.
func (v *valueReader) minor(field, text, currency string) int64 {
	if text == "" {
		return 0
	}
	return v.amount(field, text, currency).Minor
}

func (v *valueReader) percent(field, text string) int {
	basisPoints, err := money.ParsePercent(text)
	v.keep(field, err)
	return basisPoints
}

func (v *valueReader) timeOfDay(field, text string) clock.TimeOfDay {
	at, err := clock.ParseTimeOfDay(text)
	v.keep(field, err)
	return at
}

func (v *valueReader) keep(field string, err error) {
	if v.err == nil && err != nil {
		v.err = problem.Invalid("%s: %w", field, err)
	}
}

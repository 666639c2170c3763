package web

import (
	"regexp"
	"strconv"
	"strings"

	"cloud.google.com/go/civil"
	"github.com/labstack/echo/v4"

	"innkeep/internal/money"
	"innkeep/internal/problem"
	"innkeep/stays"
)

// "1,200" is not matched: it may as well mean twelve hundred.
var decimalComma = regexp.MustCompile(`^(-?\d+),(\d\d?)$`)

// Fields reads typed values from a form or query. It keeps the first problem, so
// that a handler reads every field and then checks Err once.
type Fields struct {
	c   echo.Context
	err error
}

// ReadFields starts reading the request's form and query.
func ReadFields(c echo.Context) *Fields { return &Fields{c: c} }

// Err returns the first problem met.
func (f *Fields) Err() error { return f.err }

// Text returns a field without surrounding space, with Unix line ends.
func (f *Fields) Text(name string) string {
	return strings.TrimSpace(strings.ReplaceAll(f.c.FormValue(name), "\r\n", "\n"))
}

// Checked reports whether a checkbox was ticked.
func (f *Fields) Checked(name string) bool { return f.Text(name) != "" }

// Int returns a whole number, or 0 for an empty field.
func (f *Fields) Int(name string) int { return int(f.integer(name, 32)) }

// ID returns a record's id, or 0 for an empty field.
func (f *Fields) ID(name string) int64 { return f.integer(name, 64) }

// IDs returns the ids of a group of checkboxes.
func (f *Fields) IDs(name string) (ids []int64) {
	for _, text := range f.c.Request().Form[name] {
		id, err := strconv.ParseInt(text, 10, 64)
		if err != nil {
			f.keep(problem.Invalid("%s must be a whole number", label(name)))
			continue
		}
		ids = append(ids, id)
	}
	return ids
}

// Require finds fault with any of the fields that is empty.
func (f *Fields) Require(names ...string) {
	for _, name := range names {
		if f.Text(name) == "" {
			f.keep(problem.Invalid("%s is required", label(name)))
		}
	}
}

// Date returns a date, which must be given.
func (f *Fields) Date(name string) civil.Date {
	date, err := ParseDate(label(name), f.Text(name))
	f.keep(err)
	return date
}

// OptionalDate returns a date, or the zero date for an empty field.
func (f *Fields) OptionalDate(name string) civil.Date {
	if f.Text(name) == "" {
		return civil.Date{}
	}
	return f.Date(name)
}

// List returns the items of a field, which commas or lines separate.
func (f *Fields) List(name string) (items []string) {
	for item := range strings.FieldsFuncSeq(f.Text(name), func(r rune) bool { return r == ',' || r == '\n' }) {
		if item = strings.TrimSpace(item); item != "" {
			items = append(items, item)
		}
	}
	return items
}

// Nights returns the nights between the fields check_in and check_out.
func (f *Fields) Nights() stays.Nights {
	return stays.Nights{CheckIn: f.Date("check_in"), CheckOut: f.Date("check_out")}
}

// Amount returns a sum of money, or zero for an empty field. A decimal comma is understood.
func (f *Fields) Amount(name, currency string) money.Amount {
	amount := ParseField(f, name, func(text string) (money.Amount, error) {
		return money.Parse(decimalComma.ReplaceAllString(text, "$1.$2"), currency)
	})
	amount.Currency = currency
	return amount
}

// ParseField reads a field with parse, or returns the zero value if it is empty.
func ParseField[T any](f *Fields, name string, parse func(string) (T, error)) (value T) {
	if f.Text(name) == "" {
		return value
	}
	value, err := parse(f.Text(name))
	if err != nil {
		f.keep(problem.Invalid("%s: %w", label(name), err))
	}
	return value
}

func (f *Fields) integer(name string, bits int) int64 {
	n, err := strconv.ParseInt(f.Text(name), 10, bits)
	if err != nil && f.Text(name) != "" {
		f.keep(problem.Invalid("%s must be a whole number", label(name)))
	}
	return n
}

func (f *Fields) keep(err error) {
	if f.err == nil {
		f.err = err
	}
}

// label is a field's name as a person reads it.
func label(name string) string { return strings.ReplaceAll(name, "_", " ") }

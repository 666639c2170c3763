// Package staystest sets up operators, homes and reservations for tests, on a real database.
package staystest

import (
	"strings"
	"testing"
	"time"

	"cloud.google.com/go/civil"
	"github.com/jmoiron/sqlx"

	"innkeep/internal/accounts"
	"innkeep/internal/audit"
	"innkeep/internal/clock"
	"innkeep/internal/postgres"
	"innkeep/internal/postgres/pgtest"
	"innkeep/internal/token"
	"innkeep/stays"
)

// Start is when an Inn's clock starts: Monday 7 June 2027, in the morning.
var Start = time.Date(2027, 6, 7, 9, 0, 0, 0, time.UTC)

// Inn is one operator. Its methods fail the test on any error.
type Inn struct {
	T        testing.TB
	DB       *sqlx.DB
	Clock    *clock.Clock
	Operator accounts.Operator
}

// New returns an operator with no homes, in a database of its own.
func New(t testing.TB) *Inn {
	t.Helper()
	return On(t, pgtest.New(t), clock.StartingAt(Start))
}

// On adds an operator to a database.
func On(t testing.TB, db *sqlx.DB, c *clock.Clock) *Inn {
	t.Helper()
	var id int64
	if err := db.GetContext(t.Context(), &id, `
		INSERT INTO operators (slug, name, email, phone, created_at)
		VALUES ($1, 'Seaside Lets', 'desk@seaside.example', '+34 960 000 000', $2) RETURNING id`,
		strings.ToLower(token.Code(8)), c.Now()); err != nil {
		t.Fatal(err)
	}
	operator, err := accounts.OperatorByID(t.Context(), db, id)
	if err != nil {
		t.Fatal(err)
	}
	return &Inn{t, db, c, operator}
}

// Stamp returns a stamp for a change made now.
func (inn *Inn) Stamp() audit.Stamp {
	return audit.Stamp{Operator: inn.Operator.ID, Actor: "test", At: inn.Clock.Now()}
}

// Try runs a change in a transaction, and returns its error.
func (inn *Inn) Try(change func(tx *sqlx.Tx, by audit.Stamp) error) error {
	return postgres.InTx(inn.T.Context(), inn.DB, func(tx *sqlx.Tx) error { return change(tx, inn.Stamp()) })
}

// Do runs a change in a transaction.
func (inn *Inn) Do(change func(tx *sqlx.Tx, by audit.Stamp) error) {
	inn.T.Helper()
	if err := inn.Try(change); err != nil {
		inn.T.Fatal(err)
	}
}

// Home adds a home in Valencia for four, at 100.00 EUR a night and 30.00 for cleaning, with any edits.
func (inn *Inn) Home(name string, edits ...func(*stays.Property)) *stays.Property {
	inn.T.Helper()
	p := stays.NewProperty()
	p.Name, p.Slug = name, strings.ToLower(strings.ReplaceAll(name, " ", "-"))
	p.City, p.Timezone, p.MaxGuests = "Valencia", "Europe/Madrid", 4
	p.Currency, p.NightlyRate, p.CleaningFee = "EUR", 100_00, 30_00
	inn.Edit(p, edits...)
	return p
}

// Edit changes a home and saves it.
func (inn *Inn) Edit(p *stays.Property, edits ...func(*stays.Property)) {
	inn.T.Helper()
	for _, edit := range edits {
		edit(p)
	}
	inn.Do(func(tx *sqlx.Tx, by audit.Stamp) error { return stays.SaveProperty(inn.T.Context(), tx, by, p) })
}

// Reserve books a direct stay for two as staff would, for Nora Berg, with any edits.
func (inn *Inn) Reserve(p *stays.Property, nights stays.Nights, edits ...func(*stays.Booking)) (r stays.Reservation) {
	inn.T.Helper()
	b := stays.Booking{
		PropertyID: p.ID, Nights: nights, Guests: 2,
		Guest: stays.Guest{Name: "Nora Berg", Email: "nora@example.com", Phone: "+47 912 34 567"},
	}
	for _, edit := range edits {
		edit(&b)
	}
	inn.Do(func(tx *sqlx.Tx, by audit.Stamp) (err error) {
		r, err = stays.Book(inn.T.Context(), tx, by, b)
		return err
	})
	return r
}

// Reread returns a reservation as it now is.
func (inn *Inn) Reread(r stays.Reservation) stays.Reservation {
	inn.T.Helper()
	r, err := stays.ReservationByID(inn.T.Context(), inn.DB, inn.Operator.ID, r.ID)
	if err != nil {
		inn.T.Fatal(err)
	}
	return r
}

// Calendar returns a home's live entries, each as "stay 2027-07-10 to 2027-07-13".
func (inn *Inn) Calendar(p *stays.Property) []string {
	inn.T.Helper()
	entries, err := stays.Calendar(inn.T.Context(), inn.DB, inn.Operator.ID, []int64{p.ID}, Nights("2000-01-01", "2100-01-01"), inn.Clock.Now())
	if err != nil {
		inn.T.Fatal(err)
	}
	var lines []string
	for _, entry := range entries {
		lines = append(lines, string(entry.Kind)+" "+entry.String())
	}
	return lines
}

// Day reads a date written as 2027-07-10, and panics on anything else.
func Day(text string) civil.Date {
	day, err := civil.ParseDate(text)
	if err != nil {
		panic(err)
	}
	return day
}

// Nights returns the nights between two dates written as [Day] takes them.
func Nights(checkIn, checkOut string) stays.Nights {
	return stays.Nights{CheckIn: Day(checkIn), CheckOut: Day(checkOut)}
}

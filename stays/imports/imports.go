// Package imports brings in an operator's homes and its channels' reservations from spreadsheets.
//
// An import is all or nothing, changes nothing when repeated, and mails no guest. It reports every
// fault that it finds by row, column and cause. A preview is an import that is rolled back.
package imports

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/problem"
	"innkeep/internal/safehttp"
	"innkeep/internal/sheet"
)

// Kind says what a sheet lists.
type Kind string

// The kinds of sheet.
const (
	Properties   Kind = "properties"
	Reservations Kind = "reservations"
)

// Meanings lists what a column of this kind of sheet can mean.
func (k Kind) Meanings() []Term { return k.headings().terms }

func (k Kind) headings() vocabulary {
	if k == Properties {
		return propertyHeadings
	}
	return reservationHeadings
}

// Job is a file to import.
type Job struct {
	Kind      Kind
	Content   []byte
	DateOrder sheet.DateOrder // empty: the file must settle it
	Outbound  safehttp.Policy // for the addresses of feeds
}

// Run imports a file. If it refuses one that it could open, the report says why; roll the transaction back.
func Run(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, job Job) (*Report, error) {
	if job.DateOrder != "" && job.DateOrder != sheet.DayFirst && job.DateOrder != sheet.MonthFirst {
		return nil, problem.Invalid("dates: must be %s or %s", sheet.DayFirst, sheet.MonthFirst)
	}
	corrections, err := rememberedColumns(ctx, tx, by.Operator, job.Kind)
	if err != nil {
		return nil, err
	}
	f, err := open(job.Content, job.Kind.headings(), corrections)
	if err != nil {
		return nil, err
	}
	defer f.describeColumns()
	if job.Kind == Properties {
		return f.Report, f.importProperties(ctx, tx, by, job.Outbound)
	}
	return f.Report, f.importReservations(ctx, tx, by, job.DateOrder)
}

// Report says how a file was read and what importing it does. It comes with a refusal too.
type Report struct {
	Columns []Column
	Rows    []Row // the first few
	Faults  []Fault
	Notes   []string // what was left out, and why

	UnknownListings []string // names that [Choices] must match to homes
	DatesInDoubt    bool     // the job must give the order of day and month

	Added, Changed, Unchanged, Skipped int
}

// Effect is what an import does to one record.
type Effect string

// The effects.
const (
	Added     Effect = "added"
	Changed   Effect = "changed"
	Unchanged Effect = "unchanged"
)

// Row is a record as it was understood, for a person to check.
type Row struct {
	Number int
	Effect Effect
	Values []string
}

// Fault is one reason why a file is refused. Row is 0, or Column empty, if no single one is to blame.
type Fault struct {
	Row    int
	Column string
	Cause  string
}

func (f Fault) String() string {
	switch {
	case f.Row == 0:
		return f.Cause
	case f.Column == "":
		return fmt.Sprintf("Row %d: %s", f.Row, f.Cause)
	}
	return fmt.Sprintf("Row %d, column %q: %s", f.Row, f.Column, f.Cause)
}

// How much a report holds.
const (
	maxRows   = 25
	maxFaults = 100
	maxNotes  = 10
)

func (r *Report) count(number int, effect Effect, values func() []string) {
	switch effect {
	case Added:
		r.Added++
	case Changed:
		r.Changed++
	case Unchanged:
		r.Unchanged++
	}
	if len(r.Rows) < maxRows {
		r.Rows = append(r.Rows, Row{number, effect, values()})
	}
}

func (r *Report) fault(row int, column, format string, args ...any) {
	if len(r.Faults) < maxFaults {
		r.Faults = append(r.Faults, Fault{row, column, strings.TrimSuffix(fmt.Sprintf(format, args...), ".") + "."})
	}
}

func (r *Report) note(format string, args ...any) {
	if len(r.Notes) < maxNotes {
		r.Notes = append(r.Notes, fmt.Sprintf(format, args...))
	}
}

// refusal returns the first faults as one problem, or nil if there is none.
func (r *Report) refusal() error {
	const told = 5
	if len(r.Faults) == 0 {
		return nil
	}
	slices.SortStableFunc(r.Faults, func(a, b Fault) int { return a.Row - b.Row })
	var sentences []string
	for _, fault := range r.Faults[:min(len(r.Faults), told)] {
		sentences = append(sentences, fault.String())
	}
	if len(r.Faults) > told {
		sentences = append(sentences, "Later rows have faults too.")
	}
	return problem.Invalid("%s Nothing was imported.", strings.Join(sentences, " "))
}

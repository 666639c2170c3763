package imports_test

import (
	"fmt"
	"slices"
	"strings"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/problem"
	"innkeep/stays"
	"innkeep/stays/imports"
	"innkeep/stays/staystest"
)

// office is an operator that imports files.
type office struct{ *staystest.Inn }

func (o office) try(job imports.Job) (report *imports.Report, err error) {
	err = o.Try(func(tx *sqlx.Tx, by audit.Stamp) (err error) {
		report, err = imports.Run(o.T.Context(), tx, by, job)
		return err
	})
	return report, err
}

func (o office) run(kind imports.Kind, lines ...string) *imports.Report {
	o.T.Helper()
	report, err := o.try(job(kind, lines...))
	if err != nil {
		o.T.Fatal(err)
	}
	return report
}

func (o office) refuses(j imports.Job, parts ...string) *imports.Report {
	o.T.Helper()
	report, err := o.try(j)
	if problem.KindOf(err) != problem.KindInvalid {
		o.T.Fatalf("got %v, want a refusal", err)
	}
	for _, part := range parts {
		if !strings.Contains(err.Error(), part) {
			o.T.Errorf("%q does not say %q", err, part)
		}
	}
	return report
}

func (o office) remember(kind imports.Kind, choices imports.Choices) {
	o.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
		return imports.Remember(o.T.Context(), tx, by.Operator, kind, choices)
	})
}

// hasStays compares every reservation, in the order made, as "home|nights|source code|guest|party|total|status".
func (o office) hasStays(want ...string) {
	o.T.Helper()
	all, err := stays.ListReservations(o.T.Context(), o.DB, o.Operator.ID, stays.ReservationFilter{}, o.Clock.Now(), 0, 100)
	if err != nil {
		o.T.Fatal(err)
	}
	var got []string
	for _, r := range all {
		price := "?"
		if total, known := r.Total(); known {
			price = total.String()
		}
		got = append(got, fmt.Sprintf("%s|%s|%s %s|%s|%d|%s|%s", r.PropertySlug, r.Nights, r.Source, r.ChannelCode, r.Name, r.Guests, price, r.Status))
	}
	if !slices.Equal(got, want) {
		o.T.Errorf("reservations:\n%s\nwant:\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func job(kind imports.Kind, lines ...string) imports.Job {
	return imports.Job{Kind: kind, Content: []byte(strings.Join(lines, "\n") + "\n")}
}

func effects(r *imports.Report) string {
	return fmt.Sprintf("%d added, %d changed, %d unchanged", r.Added, r.Changed, r.Unchanged)
}

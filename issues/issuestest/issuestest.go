// Package issuestest sets up staff and issues for tests, on a real database.
package issuestest

import (
	"strings"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/accounts"
	"innkeep/internal/audit"
	"innkeep/internal/i18n"
	"innkeep/issues"
	"innkeep/stays"
	"innkeep/stays/staystest"
)

// ThisWeek is nights that have begun when an inn's clock starts.
var ThisWeek = staystest.Nights("2027-06-06", "2027-06-13")

// Hire adds a member of staff with the default hours. Rui Costa's address is rui@example.com.
func Hire(inn *staystest.Inn, name string) (user accounts.User) {
	inn.T.Helper()
	first, _, _ := strings.Cut(strings.ToLower(name), " ")
	inn.Do(func(tx *sqlx.Tx, by audit.Stamp) (err error) {
		user, err = accounts.AddUser(inn.T.Context(), tx, by, accounts.User{Name: name, Email: first + "@example.com", Role: accounts.Staff})
		return err
	})
	return user
}

// Report files a stay's report in English, from a conversation of that stay's own, with any edits.
func Report(inn *staystest.Inn, stay stays.Reservation, text string, edits ...func(*issues.Report)) (filing issues.Filing) {
	inn.T.Helper()
	report := issues.Report{PropertyID: stay.PropertyID, ReservationID: stay.ID, Text: text, Language: i18n.English}
	for _, edit := range edits {
		edit(&report)
	}
	inn.Do(func(tx *sqlx.Tx, by audit.Stamp) (err error) {
		by.Actor = "conversation:" + stay.Code
		filing, err = issues.File(inn.T.Context(), tx, by, report)
		return err
	})
	return filing
}

// Amend changes an issue's triage.
func Amend(inn *staystest.Inn, ref string, edit func(*issues.Triage)) (issue issues.Issue) {
	inn.T.Helper()
	inn.Do(func(tx *sqlx.Tx, by audit.Stamp) (err error) {
		issue, err = issues.Amend(inn.T.Context(), tx, by, ref, issues.AnyVersion, edit)
		return err
	})
	return issue
}

// Resolve resolves an issue.
func Resolve(inn *staystest.Inn, ref string) issues.Issue {
	inn.T.Helper()
	return Amend(inn, ref, func(t *issues.Triage) { t.Status = issues.Resolved })
}

// Reread returns an issue as it now is.
func Reread(inn *staystest.Inn, ref string) issues.Issue {
	inn.T.Helper()
	issue, err := issues.ByRef(inn.T.Context(), inn.DB, inn.Operator.ID, ref)
	if err != nil {
		inn.T.Fatal(err)
	}
	return issue
}

package issues

import (
	"context"
	"slices"
	"time"

	"cloud.google.com/go/civil"
	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/postgres"
	"innkeep/internal/problem"
	"innkeep/stays"
)

// BlockNights takes the home off sale for the repair. Resolving the issue does not free the
// nights, since the home may not be ready.
func BlockNights(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, ref string, nights stays.Nights) error {
	issue, err := lockIssue(ctx, tx, by.Operator, ref)
	if err != nil {
		return err
	}
	if issue.PropertyID == 0 {
		return problem.Invalid("%s names no home", ref)
	}
	if _, err := stays.Block(ctx, tx, by, issue.PropertyID, nights, issue.Subject(), "Repair, "+issue.Ref); err != nil {
		return err
	}
	return record(ctx, tx, by, issue, Entry{Kind: KindChange, Text: "blocked the nights " + nights.String()})
}

// FreeNights puts one of an issue's blocks back on sale.
func FreeNights(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, ref string, entry int64) error {
	issue, err := lockIssue(ctx, tx, by.Operator, ref)
	if err != nil {
		return err
	}
	blocks, err := Blocks(ctx, tx, by.Operator, issue, by.At)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(blocks, func(b stays.Entry) bool { return b.ID == entry })
	if i < 0 {
		return problem.NotFound("%s has no such block", ref)
	}
	if err := stays.Unblock(ctx, tx, by, issue.PropertyID, entry); err != nil {
		return err
	}
	return record(ctx, tx, by, issue, Entry{Kind: KindChange, Text: "freed the nights " + blocks[i].String()})
}

// Blocks returns the nights that are blocked for an issue and not yet over.
func Blocks(ctx context.Context, db postgres.Handle, operator int64, issue Issue, now time.Time) ([]stays.Entry, error) {
	today := civil.DateOf(now.In(issue.Zone()))
	entries, err := stays.Calendar(ctx, db, operator, []int64{issue.PropertyID}, stays.Nights{CheckIn: today, CheckOut: today.AddYears(10)}, now)
	return slices.DeleteFunc(entries, func(e stays.Entry) bool { return e.Origin != issue.Subject() }), err
}

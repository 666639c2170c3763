package issues

import (
	"context"
	"fmt"
	"strings"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/postgres"
	"innkeep/internal/problem"
)

const (
	columns = `i.id, i.ref, i.title, i.category, i.urgency, i.status, coalesce(i.assignee_id, 0) AS assignee_id, i.contractor,
		coalesce(i.cost, 0) AS cost, coalesce(p.id, 0) AS property_id, coalesce(p.slug, '') AS property_slug,
		coalesce(p.name, '') AS property_name, coalesce(p.owner_id, 0) AS owner_id, coalesce(p.timezone, 'UTC') AS timezone,
		coalesce(p.currency, '') AS currency, coalesce(r.code, '') AS reservation_code, coalesce(u.name, '') AS assignee_name,
		i.gist, i.escalations, i.escalated_at, i.reported_at, i.respond_by, i.responded_at, i.resolved_at, i.version,
		(SELECT max(starts_at) FROM visits v WHERE (v.operator_id, v.issue_id) = (i.operator_id, i.id) AND NOT cancelled) AS visit_at,
		coalesce((SELECT ref FROM issues m WHERE (m.operator_id, m.id) = (i.operator_id, i.merged_into)), '') AS merged_into`
	tables = `issues i
		LEFT JOIN properties p ON (p.operator_id, p.id) = (i.operator_id, i.property_id)
		LEFT JOIN reservations r ON (r.operator_id, r.id) = (i.operator_id, i.reservation_id)
		LEFT JOIN users u ON (u.operator_id, u.id) = (i.operator_id, i.assignee_id)`
)

var errNoIssue = problem.NotFound("there is no such issue")

// ByRef returns the issue with a reference such as "ISS-12", in either case.
func ByRef(ctx context.Context, db postgres.Handle, operator int64, ref string) (Issue, error) {
	return only(selectIssues(ctx, db, `i.ref = $2`, operator, strings.ToUpper(strings.TrimSpace(ref))))
}

// ByID returns one issue.
func ByID(ctx context.Context, db postgres.Handle, operator, id int64) (Issue, error) {
	return only(selectIssues(ctx, db, `i.id = $2`, operator, id))
}

// Lock makes the caller the only writer of an operator's issues and visits until the transaction
// ends. Such writes are rare and short, and one lock settles numbering, duplicates and slots alike.
func Lock(ctx context.Context, tx *sqlx.Tx, operator int64) error {
	name := Topic(operator) // any text that is this operator's alone would do
	if _, err := tx.ExecContext(ctx, `SELECT pg_advisory_xact_lock(hashtextextended($1, 0))`, name); err != nil {
		return fmt.Errorf("lock issues: %w", err)
	}
	return nil
}

// lockIssue returns an issue that may be changed.
func lockIssue(ctx context.Context, tx *sqlx.Tx, operator int64, ref string) (Issue, error) {
	if err := Lock(ctx, tx, operator); err != nil {
		return Issue{}, err
	}
	issue, err := ByRef(ctx, tx, operator, ref)
	if err == nil && issue.MergedInto != "" {
		return issue, problem.Conflict("%s was merged into %s", issue.Ref, issue.MergedInto)
	}
	return issue, err
}

// selectIssues reads the issues that fit a condition. Its first argument is the operator.
func selectIssues(ctx context.Context, db postgres.Handle, where string, args ...any) ([]Issue, error) {
	var found []Issue
	if err := db.SelectContext(ctx, &found, `SELECT `+columns+` FROM `+tables+` WHERE i.operator_id = $1 AND `+where, args...); err != nil {
		return nil, fmt.Errorf("read issues: %w", err)
	}
	return found, nil
}

func only(found []Issue, err error) (Issue, error) {
	if err != nil {
		return Issue{}, err
	}
	if len(found) == 0 {
		return Issue{}, errNoIssue
	}
	return found[0], nil
}

package issues

import (
	"context"
	"time"

	"innkeep/internal/postgres"
)

// Nobody is the assignee of a [Filter] for issues that nobody has.
const Nobody = -1

// Filter narrows a list of issues. Its zero fields narrow nothing.
type Filter struct {
	Status     Status
	Unresolved bool
	Urgency    Urgency
	Property   int64
	Assignee   int64
	Owner      int64     // only this owner's homes
	OverdueAt  time.Time // only those that are overdue at this instant
	Search     string    // in the ref, title, home, contractor or reservation code; with no Owner, also in what was written on it
}

// List returns some of the issues that fit a filter, leaving out those that were merged. The
// unresolved come first: by status, then the gravest, then the longest awaited. The resolved follow,
// the latest first.
func List(ctx context.Context, db postgres.Handle, operator int64, f Filter, offset, limit int) ([]Issue, error) {
	return selectIssues(ctx, db, `i.merged_into IS NULL
		AND $2 IN ('', i.status) AND (NOT $3 OR i.status <> 'resolved') AND $4 IN ('', i.urgency)
		AND $5::bigint IN (0, i.property_id) AND $6::bigint IN (0, p.owner_id)
		AND ($7::bigint IN (0, i.assignee_id) OR $7 < 0 AND i.assignee_id IS NULL AND i.contractor = '')
		AND (NOT $8 OR i.status <> 'resolved' AND i.responded_at IS NULL AND i.respond_by < $9)
		AND ($10 = '' OR strpos(lower(concat_ws(' ', i.ref, i.title, p.name, i.contractor, r.code)), lower($10)) > 0
			OR $6 = 0 AND EXISTS (SELECT FROM issue_entries e
				WHERE (e.operator_id, e.issue_id) = (i.operator_id, i.id) AND e.kind <> 'change' AND strpos(lower(e.text), lower($10)) > 0))
		ORDER BY array_position('{open,assigned,in_progress,resolved}', i.status), i.resolved_at DESC,
			array_position('{emergency,urgent,routine}', i.urgency), i.respond_by, i.id
		OFFSET $11 LIMIT $12`,
		operator, f.Status, f.Unresolved, f.Urgency, f.Property, f.Owner, f.Assignee, !f.OverdueAt.IsZero(), f.OverdueAt, f.Search, offset, limit)
}

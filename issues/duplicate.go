package issues

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"innkeep/internal/audit"
	"innkeep/internal/encoder"
	"innkeep/issues/fault"
)

// comesBackWithin is how long a resolved issue can be reopened by a report.
const comesBackWithin = 14 * 24 * time.Hour

// A candidate is an issue that a report may repeat.
type candidate struct {
	Issue
	Model        string          `db:"model"`
	Embedding    pq.Float32Array `db:"embedding"`
	SameReporter bool            `db:"same_reporter"`
	SameStay     bool            `db:"same_stay"`
}

// earlierIssue returns the issue that a report repeats. Unresolved ones come first.
func earlierIssue(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, r Report, reading fault.Reading) (candidate, bool, error) {
	var candidates []candidate
	err := tx.SelectContext(ctx, &candidates, `
		SELECT `+columns+`, i.model, i.embedding, reports.same_reporter, reports.same_stay
		FROM `+tables+`, LATERAL (
			SELECT coalesce(bool_or(actor = $3), false) AS same_reporter, coalesce(bool_or(reservation_id = $4), false) AS same_stay
			FROM issue_entries e WHERE (e.operator_id, e.issue_id) = (i.operator_id, i.id) AND kind = 'report') reports
		WHERE i.operator_id = $1 AND coalesce(i.property_id, 0) = $2 AND i.merged_into IS NULL AND (i.resolved_at IS NULL OR i.resolved_at > $5)
		ORDER BY i.resolved_at DESC NULLS FIRST, i.id DESC LIMIT 200`,
		by.Operator, r.PropertyID, by.Actor, r.ReservationID, by.At.Add(-comesBackWithin))
	if err != nil {
		return candidate{}, false, fmt.Errorf("look for the same fault: %w", err)
	}
	if i := slices.IndexFunc(candidates, func(c candidate) bool { return c.repeatedBy(r, reading) }); i >= 0 {
		return candidates[i], true, nil
	}
	return candidate{}, false, nil
}

func (c candidate) repeatedBy(r Report, reading fault.Reading) bool {
	if c.Status == Resolved && !c.SameStay && !r.Again {
		return false // the next guest's blocked sink is a new one
	}
	if c.PropertyID == 0 && !c.SameReporter {
		return false // two strangers may be in different homes
	}
	if r.Hazard != "" || c.Gist.Hazard != "" {
		return r.Hazard == c.Gist.Hazard
	}
	if c.Status == Resolved && !reading.Complains && !r.Again && !r.Sure {
		return false // only naming what was mended, perhaps in thanks
	}
	var similarity float64
	if c.Model == r.Meaning.Model {
		similarity = encoder.Similarity(c.Embedding, r.Meaning.Vector)
	}
	return reading.Repeats(fault.Reading{Findings: c.Gist.Findings, Keywords: c.Gist.Keywords}, similarity)
}

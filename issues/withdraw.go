package issues

import (
	"context"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
)

// Withdraw records a guest's word that a fault has gone. It resolves the issue if no other stay
// has reported it and nobody has started on it. An emergency is always left for staff to close.
func Withdraw(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, ref string, reservation int64) (resolved bool, err error) {
	issue, err := lockIssue(ctx, tx, by.Operator, ref)
	if err != nil {
		return false, err
	}
	if issue.Status == Resolved {
		return true, nil
	}
	var others bool
	if err := tx.GetContext(ctx, &others, `
		SELECT EXISTS (SELECT FROM issue_entries WHERE operator_id = $1 AND issue_id = $2 AND kind = 'report' AND reservation_id IS DISTINCT FROM $3)`,
		by.Operator, issue.ID, reservation); err != nil {
		return false, err
	}
	if err := record(ctx, tx, by, issue, Entry{Kind: KindChange, Text: "said that the fault has gone", ReservationID: reservation}); err != nil {
		return false, err
	}
	if others || issue.Status == InProgress || issue.Urgency == Emergency {
		return false, nil
	}
	_, err = Amend(ctx, tx, by, ref, AnyVersion, func(t *Triage) { t.Status = Resolved })
	return err == nil, err
}

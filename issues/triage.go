package issues

import (
	"context"
	"slices"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/accounts"
	"innkeep/internal/problem"
	"innkeep/issues/fault"
)

// Triage is what staff decide about an issue.
type Triage struct {
	Title      string         `db:"title"` // may be a guest's words, so other guests never see it
	Category   fault.Category `db:"category"`
	Urgency    Urgency        `db:"urgency"`
	Status     Status         `db:"status"`
	AssigneeID int64          `db:"assignee_id"` // 0 for nobody on the team
	Contractor string         `db:"contractor"`  // someone from outside, in place of an assignee
	Cost       int64          `db:"cost"`        // in minor units of the home's currency
}

func (t Triage) taken() bool { return t.AssigneeID != 0 || t.Contractor != "" }

func (t Triage) sameHands(other Triage) bool {
	return t.AssigneeID == other.AssigneeID && t.Contractor == other.Contractor
}

// followAssignment moves the status with a change of hands, unless the same edit set the status itself.
func (t *Triage) followAssignment(before Triage) {
	if t.Status != before.Status || t.sameHands(before) {
		return
	}
	switch {
	case t.Status == Open && t.taken():
		t.Status = Assigned
	case t.Status != Resolved && !t.taken():
		t.Status = Open
	}
}

func (t Triage) validate() error {
	switch {
	case !slices.Contains(Statuses, t.Status):
		return problem.Invalid("status must be open, assigned, in_progress or resolved")
	case !slices.Contains(Urgencies, t.Urgency):
		return problem.Invalid("urgency must be routine, urgent or emergency")
	case !slices.Contains(fault.Categories, t.Category):
		return problem.Invalid("%q is not a category", t.Category)
	case t.AssigneeID != 0 && t.Contractor != "":
		return problem.Invalid("give the issue to a member of the team or to a contractor, not both")
	case t.Cost < 0:
		return problem.Invalid("a cost cannot be negative")
	case t.Contractor != "":
		if err := checkText("contractor's name", t.Contractor, longestTitle); err != nil {
			return err
		}
	}
	return checkText("title", t.Title, longestTitle)
}

// check validates the triage, and that a new assignee is on the team.
func (t Triage) check(ctx context.Context, tx *sqlx.Tx, operator int64, before Issue) error {
	if err := t.validate(); err != nil || t.AssigneeID == 0 || t.AssigneeID == before.AssigneeID {
		return err
	}
	user, err := accounts.UserByID(ctx, tx, operator, t.AssigneeID)
	if problem.KindOf(err) == problem.KindNotFound || err == nil && (!user.Active || user.Role == accounts.Owner) {
		return problem.Invalid("an issue can be assigned only to a manager or a member of staff")
	}
	return err
}

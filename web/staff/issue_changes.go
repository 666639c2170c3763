package staff

import (
	"context"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"

	"innkeep/internal/audit"
	"innkeep/internal/clock"
	"innkeep/internal/problem"
	"innkeep/issues"
	"innkeep/issues/fault"
	"innkeep/issues/visits"
	"innkeep/web"
)

func (h handlers) mountIssueChanges() {
	h.Staff.POST("/issues/:ref/status", h.changeIssue(retriage(readStatus)))
	h.Staff.POST("/issues/:ref/assignee", h.changeIssue(retriage(readAssignee)))
	h.Staff.POST("/issues/:ref/details", h.changeIssue(retriage(readIssueDetails)))
	h.Staff.POST("/issues/:ref/cost", h.changeIssue(retriage(readCost)))
	h.Staff.POST("/issues/:ref/messages", h.changeIssue(writeOnIssue))
	h.Staff.POST("/issues/:ref/visit", h.changeIssue(scheduleVisit))
	h.Staff.POST("/issues/:ref/visits/:id/cancel", h.changeIssue(cancelRepair))
	h.Staff.POST("/issues/:ref/blocks", h.changeIssue(blockForRepair))
	h.Staff.POST("/issues/:ref/blocks/:id/free", h.changeIssue(freeAfterRepair))
	h.Staff.POST("/issues/:ref/merge", h.changeIssue(mergeIssue))
}

// An issueForm is one of the forms on an issue's page, as it was sent.
type issueForm struct {
	*web.Fields
	issue issues.Issue
	user  int64 // who sent it
	part  int64 // the visit or block that the path names
}

type issueChange func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, form issueForm) error

// changeIssue serves an issueForm. The page's activity shows what was done, so it leaves no notice.
func (h handlers) changeIssue(change issueChange) echo.HandlerFunc {
	return func(c echo.Context) (err error) {
		form := issueForm{Fields: web.ReadFields(c), user: web.User(c).ID}
		if form.issue, err = h.issue(c); err != nil {
			return err
		}
		form.part, _ = web.PathID(c, "id") // 0 names nothing
		if err := h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error { return change(ctx, tx, by, form) }); err != nil {
			return web.Refuse(c, err, h.showIssue)
		}
		return h.Redirect(c, form.issue.Path(), "")
	}
}

// retriage saves a form over the version of the issue that its page showed.
func retriage(read func(issueForm, *issues.Triage)) issueChange {
	return func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, form issueForm) error {
		version := max(form.Int("version"), 1) // never issues.AnyVersion, which would skip the check
		_, err := issues.Amend(ctx, tx, by, form.issue.Ref, version, func(t *issues.Triage) { read(form, t) })
		if form.Err() != nil {
			return form.Err()
		}
		return err
	}
}

// readStatus also gives an issue that nobody has to whoever starts on it.
func readStatus(form issueForm, t *issues.Triage) {
	t.Status = issues.Status(form.Text("status"))
	if t.Status == issues.InProgress && form.issue.Handler() == "" {
		t.AssigneeID = form.user
	}
}

// readAssignee lets whichever of the two fields was changed win.
func readAssignee(form issueForm, t *issues.Triage) {
	assignee, contractor := form.ID("assignee"), form.Text("contractor")
	switch {
	case contractor != "" && assignee == t.AssigneeID:
		assignee = 0
	case assignee != 0 && contractor == t.Contractor:
		contractor = ""
	}
	t.AssigneeID, t.Contractor = assignee, contractor
}

func readIssueDetails(form issueForm, t *issues.Triage) {
	t.Title, t.Urgency, t.Category = form.Text("title"), issues.Urgency(form.Text("urgency")), fault.Category(form.Text("category"))
}

func readCost(form issueForm, t *issues.Triage) {
	t.Cost = form.Amount("cost", form.issue.Currency).Minor
}

func writeOnIssue(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, form issueForm) error {
	if form.Text("to") == "guest" {
		return issues.SendUpdate(ctx, tx, by, form.issue.Ref, form.Text("text"))
	}
	return issues.AddNote(ctx, tx, by, form.issue.Ref, form.Text("text"))
}

func scheduleVisit(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, form issueForm) error {
	appointment := visits.Appointment{User: form.ID("visitor"), Minutes: form.Int("minutes"), Replaces: form.ID("replaces")}
	day := form.Date("day")
	if err := form.Err(); err != nil {
		return err
	}
	at, err := clock.ParseTimeOfDay(form.Text("time"))
	if err != nil {
		return err
	}
	appointment.Start = at.On(day, form.issue.Zone())
	_, err = visits.Schedule(ctx, tx, by, form.issue.Ref, appointment)
	return err
}

func cancelRepair(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, form issueForm) error {
	visit, err := visits.Cancel(ctx, tx, by, form.part)
	if err == nil && visit.Issue != form.issue.ID {
		return problem.NotFound("%s has no such visit", form.issue.Ref)
	}
	return err
}

func blockForRepair(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, form issueForm) error {
	nights := form.Nights()
	if err := form.Err(); err != nil {
		return err
	}
	return issues.BlockNights(ctx, tx, by, form.issue.Ref, nights)
}

func freeAfterRepair(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, form issueForm) error {
	return issues.FreeNights(ctx, tx, by, form.issue.Ref, form.part)
}

func mergeIssue(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, form issueForm) error {
	return issues.Merge(ctx, tx, by, form.issue.Ref, form.Text("into"))
}

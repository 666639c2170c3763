package tool

import (
	"context"

	"innkeep/agent/memory"
	"innkeep/issues"
)

// StillBroken is the button that reopens and escalates one issue.
type StillBroken struct {
	Issue string `json:"issue"`
}

// Run implements [Call].
func (c StillBroken) Run(ctx context.Context, t *Turn) (Outcome, error) {
	standing, found, err := t.issueMeant(ctx, c.Issue, func(s issues.Standing) bool { return s.Ref == c.Issue })
	if err != nil {
		return "", err
	}
	s, entitled := t.stayByID(standing.Reservation)
	if !found || !entitled {
		return "", t.refuse("talk.stale_button")
	}
	filing, err := issues.Persist(ctx, t.Tx, t.by(), standing.Ref, t.reportOf(ctx, s, t.Message.Text))
	return t.announceFiling(ctx, s, filing, err)
}

// FaultGone takes the guest's word that a fault is no longer there. It asks before it closes anything.
type FaultGone struct {
	Issue string `json:"issue,omitempty" model:"-"` // set once they have said yes
}

// Run implements [Call].
func (c FaultGone) Run(ctx context.Context, t *Turn) (Outcome, error) {
	standing, found, err := t.issueMeant(ctx, t.Message.Text, func(s issues.Standing) bool { return repairable(s) && (c.Issue == "" || s.Ref == c.Issue) })
	switch {
	case err != nil:
		return "", err
	case !found:
		t.Say("issue.gone.glad")
		return Told, nil
	case c.Issue == "":
		return t.confirm(FaultGone{standing.Ref}, "issue.gone.ask", "Issue", t.issueHeading(standing)), nil
	}
	resolved, err := issues.Withdraw(ctx, t.Tx, t.by(), standing.Ref, standing.Reservation)
	if err != nil {
		return "", err
	}
	t.State.Pending, t.Reply.Urgent = memory.Question{}, true
	outcome := Outcome("noted")
	if resolved {
		outcome = "resolved"
	}
	t.Say("issue.gone."+string(outcome), "Ref", standing.Ref)
	return outcome, t.showIssue(ctx, standing.ID)
}

// AddPhotos puts the photos that the guest has sent on the issue being talked about, or asks what they show.
type AddPhotos struct{}

// Run implements [Call].
func (AddPhotos) Run(ctx context.Context, t *Turn) (Outcome, error) {
	standing, found, err := t.issueMeant(ctx, "", repairable)
	if err != nil {
		return "", err
	}
	if !found {
		return t.ask(memory.Question{Kind: memory.AskFault}, "issue.ask_what"), nil
	}
	attached, err := issues.AttachPhotos(ctx, t.Tx, t.by(), standing.Ref, standing.Reservation)
	outcome := Outcome("attached")
	if attached == 0 {
		outcome = "full"
	}
	t.Reply.Urgent = true
	t.Say("issue.photo."+string(outcome), "Ref", standing.Ref)
	return outcome, err
}

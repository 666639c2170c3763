package tool

import (
	"context"
	"slices"

	"innkeep/agent/card"
	"innkeep/agent/memory"
	"innkeep/issues"
	"innkeep/stays"
)

// IssueNews reads the live status of the guest's issues, and says what has changed since they were last told.
type IssueNews struct {
	Issue string `json:"issue,omitempty" jsonschema:"an issue's reference; leave out for all of them"`
}

// Run implements [Call].
func (c IssueNews) Run(ctx context.Context, t *Turn) (Outcome, error) {
	followed, err := t.followed(ctx)
	if err != nil {
		return "", err
	}
	if len(followed) == 0 {
		if s, err := t.Stay(ctx, StayRef{}, t.InHouse, c); s == nil {
			return Asked, err
		}
		t.Ask(memory.Question{Kind: memory.AskFault}, "issue.none")
		return "no_issues", nil
	}
	wanted := issues.NamedIn(followed, c.Issue+" "+t.Message.Text, t.State.Language)
	if len(wanted) == 0 { // All, then, but the earlier ones that the guest knows to be resolved.
		wanted = slices.DeleteFunc(slices.Clone(followed), func(s issues.Standing) bool {
			return s.ID != followed[0].ID && s.Status == issues.Resolved && t.State.Knows(s.ID).Status == issues.Resolved
		})
	}
	outcome := Outcome("unchanged")
	for _, standing := range slices.Backward(wanted) {
		news, err := issues.NewsSince(ctx, t.Tx, t.Conversation.Operator, t.State.Knows(standing.ID), standing)
		if err != nil {
			return "", err
		}
		if news.Any() {
			outcome, t.Reply.Urgent = "changed", true
		}
		t.State.Told(standing)
		t.Show(card.Note{Body: card.Changes(t.cardWords(), news)}, card.Issue{News: news})
	}
	if latest := wanted[0]; latest.Hazard == "" {
		t.Suggest(t.cardWords().T("issue.still"), StillBroken{latest.Ref})
	}
	return outcome, nil
}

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
		return "", t.Refuse("talk.stale_button")
	}
	filing, err := issues.Persist(ctx, t.Tx, t.By(), standing.Ref, t.reportOf(ctx, s, t.Message.Text))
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
		return t.Confirm(FaultGone{standing.Ref}, "issue.gone.ask", "Issue", t.issueHeading(standing)), nil
	}
	resolved, err := issues.Withdraw(ctx, t.Tx, t.By(), standing.Ref, standing.Reservation)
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
		return t.Ask(memory.Question{Kind: memory.AskFault}, "issue.ask_what"), nil
	}
	attached, err := issues.AttachPhotos(ctx, t.Tx, t.By(), standing.Ref, standing.Reservation)
	outcome := Outcome("attached")
	if attached == 0 {
		outcome = "full"
	}
	t.Reply.Urgent = true
	t.Say("issue.photo."+string(outcome), "Ref", standing.Ref)
	return outcome, err
}

// mentionIssues tells a guest who asks about something at their home that it is known to be out of order.
func (t *Turn) mentionIssues(ctx context.Context, home *stays.Property, question string) error {
	if s, booked := t.StayAt(home); !booked || !t.InHouse(s) {
		return nil
	}
	touching, err := issues.Touching(ctx, t.Tx, t.Conversation.Operator, home.ID, question, t.State.Language)
	for _, standing := range touching {
		t.Show(card.Note{Body: t.Words().T("issue.known", "Name", card.Name(t.cardWords(), standing), "Ref", standing.Ref), Tone: card.Warning})
	}
	return err
}

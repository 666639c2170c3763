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
		if s, err := t.stayMeant(ctx, StayRef{}, t.InHouse, c); s == nil {
			return Asked, err
		}
		t.ask(memory.Question{Kind: memory.AskFault}, "issue.none")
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
		t.suggest(t.cardWords().T("issue.still"), StillBroken{latest.Ref})
	}
	return outcome, nil
}

// mentionIssues tells a guest who asks about something at their home that it is known to be out of order.
func (t *Turn) mentionIssues(ctx context.Context, home *stays.Property, question string) error {
	if s, booked := t.stayAt(home); !booked || !t.InHouse(s) {
		return nil
	}
	touching, err := issues.Touching(ctx, t.Tx, t.Conversation.Operator, home.ID, question, t.State.Language)
	for _, standing := range touching {
		t.Show(card.Note{Body: t.words().T("issue.known", "Name", card.Name(t.cardWords(), standing), "Ref", standing.Ref), Tone: card.Warning})
	}
	return err
}

package tool

import (
	"cmp"
	"context"
	"slices"

	"innkeep/agent/card"
	"innkeep/agent/memory"
	"innkeep/agent/reader/danger"
	"innkeep/issues"
	"innkeep/issues/emergency"
	"innkeep/stays"
	"innkeep/stays/access"
)

// ReportEmergency gives anyone the safety steps and the number to call, and wakes staff. It asks
// nothing first.
type ReportEmergency struct {
	Hazard      danger.Kind `json:"hazard" jsonschema:"one of: fire, gas, carbon_monoxide, electrical, intruder, collapse, medical, flood"`
	Description string      `json:"description,omitempty" model:"-"` // the guest's own words
}

// Run implements [Call].
func (c ReportEmergency) Run(ctx context.Context, t *Turn) (Outcome, error) {
	if !slices.Contains(danger.Kinds, c.Hazard) {
		return "", t.refuse("talk.stale_button")
	}
	c.Description = fitButton(cmp.Or(c.Description, t.Message.Text))
	home, stay := t.scene()
	t.ShowSafety(c.Hazard)
	report := issues.Report{ReservationID: stay.ID, Text: c.Description, Language: t.State.Language, Hazard: string(c.Hazard)}
	if home != nil {
		report.PropertyID = home.ID
	}
	filing, err := issues.File(ctx, t.Tx, t.by(), report)
	if err != nil {
		return "", err
	}
	standing, err := t.placeEmergency(ctx, filing.Issue)
	if err != nil {
		return "", err
	}
	// The issue has raised the alert. This puts the conversation at the top of the inbox too.
	if _, err := memory.OpenHandoff(ctx, t.Tx, t.by(), memory.Handoff{Conversation: t.Conversation.ID, Message: t.Message.ID, Reason: memory.Emergency}); err != nil {
		return "", err
	}
	t.State.Told(standing)
	t.tell(t.words().T("issue.filed.emergency", "Ref", filing.Issue.Ref) + " " + card.Expectation(t.cardWords(), filing))
	t.showPhone()
	if home == nil && len(t.Portfolio.Homes) > 0 {
		q := memory.Question{Kind: memory.AskWhichHome, Then: Press(c)}
		for _, s := range t.readable() {
			q.Choices = append(q.Choices, s.PropertySlug)
		}
		t.ask(q, "issue.ask_where")
	}
	return Outcome(issues.Escalated), nil
}

// ShowSafety puts the safety steps and the emergency number in the reply. It makes no query, so it cannot fail.
func (t *Turn) ShowSafety(hazard danger.Kind) {
	homes := t.Portfolio.Homes
	if home, _ := t.scene(); home != nil {
		homes = []*stays.Property{home}
	}
	number, local := emergency.NumberFor(homes, string(hazard))
	t.State.Pending, t.Reply.Urgent = memory.Question{}, true
	t.Show(card.Emergency{Hazard: string(hazard), Number: number, Local: local})
}

// scene returns the home where the guest most likely is, or nil, and their stay there if they have one.
func (t *Turn) scene() (*stays.Property, access.Stay) {
	here := slices.DeleteFunc(t.readable(), func(s access.Stay) bool { return !t.InHouse(s) })
	home := t.Portfolio.Home(t.State.Topic)
	switch fitting := access.Focus(here, t.Mention(), t.State.Focus, t.InHouse); {
	case len(fitting) == 1:
		return t.HomeOf(fitting[0]), fitting[0]
	case len(t.Said.Homes) == 1:
		home = t.Portfolio.Home(t.Said.Homes[0])
	case home == nil && len(t.Portfolio.Homes) == 1:
		home = t.Portfolio.Homes[0]
	case home == nil:
		return nil, access.Stay{}
	}
	stay, _ := t.stayAt(home)
	return home, stay
}

// placeEmergency merges what the guest reported before they said where into the issue at that home,
// and returns how that issue stands.
func (t *Turn) placeEmergency(ctx context.Context, issue issues.Issue) (issues.Standing, error) {
	var placed issues.Standing
	followed, err := t.followed(ctx)
	if err != nil {
		return placed, err
	}
	for _, standing := range followed {
		switch {
		case standing.ID == issue.ID:
			placed = standing
		case standing.Property == 0 && standing.Hazard == issue.Gist.Hazard && standing.Status != issues.Resolved:
			if err := issues.Merge(ctx, t.Tx, t.by(), standing.Ref, issue.Ref); err != nil {
				return placed, err
			}
		}
	}
	return placed, nil
}

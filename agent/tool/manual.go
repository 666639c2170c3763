package tool

import (
	"cmp"
	"context"

	"innkeep/agent/memory"
	"innkeep/knowledge"
	"innkeep/knowledge/lexicon"
	"innkeep/knowledge/rank"
	"innkeep/stays"
)

// The outcomes of reading a manual, beside [Shown].
const (
	Withheld   Outcome = "withheld" // the answer is not for this guest yet, and they were told when it will be
	Unanswered Outcome = "unanswered"
)

// ReadManual answers a question about a home.
type ReadManual struct {
	Question string `json:"question" jsonschema:"the guest's question, in their own words"`
	HomeRef
}

// Run implements [Call].
func (c ReadManual) Run(ctx context.Context, t *Turn) (Outcome, error) {
	home, err := t.homeInView(ctx, c.HomeRef)
	if err != nil {
		return "", err
	}
	if home != nil {
		if err := t.mentionIssues(ctx, home, c.Question); err != nil {
			return "", err
		}
	}
	l, err := t.lookUp(ctx, home, c.Question)
	switch {
	case err != nil:
		return "", err
	case l.FromRecords:
		return SearchHomes{}.Run(ctx, t)
	case home == nil:
		return t.answerForAnyHome(ctx, l, c)
	case l.Empty() && t.answerFromListing(home, t.Said.Amenities):
		return Shown, nil
	case l.Empty():
		return t.passOn(ctx, l)
	}
	return t.showFinding(ctx, l, c)
}

// SkimManual tries the manual on a message that may be no question about the home at all. It answers only when sure,
// and passes on only what names some part of a home.
type SkimManual struct {
	Question string `json:"question"`
	Else     string `json:"else,omitempty"`    // the press that answers instead, if the manual is not sure
	Readily  bool   `json:"readily,omitempty"` // any passage above the floor will do
}

// Run implements [Call].
func (c SkimManual) Run(ctx context.Context, t *Turn) (Outcome, error) {
	home, err := t.homeInView(ctx, HomeRef{})
	if err != nil {
		return "", err
	}
	l, err := t.lookUp(ctx, home, c.Question)
	if err != nil {
		return "", err
	}
	answers := l.Confidence >= rank.Sure || c.Readily && len(l.Passages) > 0
	worthPassingOn := c.Else == "" && len(l.Passages) == 0 && l.query.IsAboutHomes()
	if answers || worthPassingOn {
		return ReadManual{Question: c.Question}.Run(ctx, t)
	}
	if other, err := ParsePress(c.Else); err == nil {
		return Unanswered, t.Do(ctx, other)
	}
	return Talk{Topic: Unclear}.Run(ctx, t)
}

// lookup is a question, where it was asked, and what was found.
type lookup struct {
	knowledge.Finding
	scope knowledge.Scope
	query knowledge.Query
}

// lookUp asks a home's manual, or with no home the shared one, as this guest may read it.
func (t *Turn) lookUp(ctx context.Context, home *stays.Property, question string) (l lookup, err error) {
	l.scope = knowledge.Scope{Operator: t.Conversation.Operator, Home: home, Reader: knowledge.AudienceAmong(t.Stays, home, t.Now)}
	question = cmp.Or(question, t.Message.Text)
	if l.query, err = knowledge.NewQuery(ctx, t.Encoder, home, question, t.State.Language, t.vectors[question]); err != nil {
		return l, err
	}
	l.Finding, err = knowledge.Ask(ctx, t.Tx, l.scope, l.query)
	return l, err
}

// answerForAnyHome answers from the shared manual what is the same everywhere, and otherwise asks which home.
func (t *Turn) answerForAnyHome(ctx context.Context, l lookup, c ReadManual) (Outcome, error) {
	if len(l.Passages) == 1 && l.Confidence >= rank.Sure {
		everywhere, err := knowledge.AppliesEverywhere(ctx, t.Tx, l.scope.Operator, l.Passages[0].Section)
		if err != nil {
			return "", err
		}
		if everywhere {
			if l.LacksTheHour(l.query) {
				t.tellCommonTimes()
			}
			t.showPassages(l)
			return Shown, nil
		}
	}
	if l.query.AsksOfTimes() && t.tellCommonTimes() {
		return Shown, nil
	}
	asksDetail := t.ListShown() && t.State.Listed == 0 && t.allBrowsedHave(t.Said.Amenities) // "is the pool heated?", of the homes with one
	if len(t.Said.Amenities) > 0 && !t.HasStay() && !l.query.Names(lexicon.Secret) && !asksDetail {
		return t.answerFromListings(ctx, t.Said.Amenities)
	}
	return Asked, t.askWhichHome(ctx, c)
}

// passOn tells the guest that nothing answers their question, and leaves it for the home's owner.
func (t *Turn) passOn(ctx context.Context, l lookup) (Outcome, error) {
	home := l.scope.Home
	kept, err := knowledge.PassOn(ctx, t.Tx, t.by(), home.ID, t.Conversation.Holder(), l.query)
	if err != nil {
		return "", err
	}
	if kept {
		t.Say("manual.passed_on", "Home", home.Name)
	} else {
		t.Say("manual.unknown")
	}
	if t.State.Pending.Kind == "" {
		t.suggest(t.words().T("button.person"), AskPerson{Reason: memory.OtherRequest})
	}
	return Unanswered, nil
}

package tool

import (
	"cmp"
	"context"

	"innkeep/agent/memory"
	"innkeep/knowledge"
	"innkeep/knowledge/lexicon"
	"innkeep/knowledge/rank"
	"innkeep/stays"
	"innkeep/stays/access"
)

// ShowWayIn shows a guest how to get into their home, or when they will be told.
type ShowWayIn struct {
	Question string `json:"question,omitempty" jsonschema:"the guest's question, in their own words"`
}

// Run implements [Call].
func (c ShowWayIn) Run(ctx context.Context, t *Turn) (Outcome, error) {
	home, err := t.homeInView(ctx, HomeRef{})
	if err != nil {
		return "", err
	}
	if home == nil {
		s, err := t.stayMeant(ctx, StayRef{}, t.InHouse, c)
		if s == nil {
			return Asked, err
		}
		home = t.HomeOf(*s)
	}
	s, booked := t.stayAt(home)
	if booked && t.explainAccess(s) {
		return Withheld, nil
	}
	if err := t.mentionIssues(ctx, home, cmp.Or(c.Question, t.words().T("button.way_in"))); err != nil {
		return "", err
	}
	l, err := t.lookUpWayIn(ctx, home, c.Question)
	if err != nil {
		return "", err
	}
	if !l.Empty() || s.DoorCode != "" {
		return t.showFinding(ctx, l, c)
	}
	if !booked {
		l.Withheld = knowledge.InStay // There may be a code for each stay.
		return Withheld, t.explainWithheld(ctx, l, c)
	}
	// Someone may be standing at the door, and cannot wait for the owner to write a section.
	if _, err := knowledge.PassOn(ctx, t.Tx, t.by(), home.ID, t.Conversation.Holder(), l.query); err != nil {
		return "", err
	}
	return AskPerson{Reason: memory.OtherRequest}.Run(ctx, t)
}

// lookUpWayIn tries the guest's own words, then the plain question, since "we're outside" may match nothing.
func (t *Turn) lookUpWayIn(ctx context.Context, home *stays.Property, question string) (lookup, error) {
	own, err := t.lookUp(ctx, home, question)
	if err != nil || own.Confidence >= rank.Sure || !own.Empty() && own.query.Names(lexicon.Entry) {
		return own, err
	}
	return t.lookUp(ctx, home, t.words().T("button.way_in"))
}

// explainAccess tells a guest who may not yet see how to get in when they will, and reports whether it did.
func (t *Turn) explainAccess(s access.Stay) bool {
	home := t.HomeOf(s)
	state := s.Access(home, t.Now)
	if state != stays.AccessOpen {
		t.Say("access."+string(state), "Home", home.Name, "When", t.words().Time(s.AccessFrom(home)))
	}
	return state != stays.AccessOpen
}

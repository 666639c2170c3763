package tool

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"innkeep/agent/card"
	"innkeep/agent/memory"
	"innkeep/stays/access"
)

// StayRef points at one of the guest's stays. Left empty, it means the one being talked about.
type StayRef struct {
	Stay string `json:"stay,omitempty" jsonschema:"the booking's code; leave out for the stay in focus"`
}

// stayMeant returns the stay that the guest means and may read, and makes it the focus. Fits says which stays
// suit the matter in hand. If the guest is unknown, or several stays fit, it asks and returns nil; the
// answer carries on with the given call.
func (t *Turn) stayMeant(ctx context.Context, ref StayRef, fits func(access.Stay) bool, then Call) (*access.Stay, error) {
	return t.stayAmong(ctx, t.readable(), ref, fits, then)
}

// mentionOf returns what singles out a stay: a reference's code, or else the guest's words.
func (t *Turn) mentionOf(ref StayRef) access.Mention {
	if ref.Stay != "" {
		return access.Mention{Code: strings.ToUpper(ref.Stay)}
	}
	return t.Mention()
}

func (t *Turn) stayAmong(ctx context.Context, entitled []access.Stay, ref StayRef, fits func(access.Stay) bool, then Call) (*access.Stay, error) {
	fitting := access.Focus(entitled, t.mentionOf(ref), t.State.Focus, fits)
	switch {
	case len(fitting) == 1:
		t.State.Focused(fitting[0].Code, fitting[0].PropertyID)
		return &fitting[0], nil
	case len(fitting) > 1:
		t.askWhichStay(fitting, then)
		return nil, nil
	case len(entitled) > 0:
		_, err := t.askIdentity(ctx, then, "identity.other_stay")
		return nil, err
	default:
		_, err := t.askIdentity(ctx, then, "identity.ask")
		return nil, err
	}
}

func (t *Turn) askWhichStay(fitting []access.Stay, then Call) {
	q := memory.Question{Kind: memory.AskWhichStay, Then: Press(then)}
	var lines []string
	var buttons []card.Button
	for i, s := range fitting {
		label := s.PropertyName + ", " + t.words().Range(s.CheckIn, s.CheckOut)
		q.Choices = append(q.Choices, s.Code)
		lines = append(lines, fmt.Sprintf("%d. %s (%s)", i+1, label, t.HomeOf(s).City))
		buttons = append(buttons, card.Button{Label: label, Press: Press(ChooseStay{StayRef{s.Code}})})
	}
	t.ask(q, "ask.which_stay", "Stays", strings.Join(lines, "\n"))
	t.Reply.Suggestions = buttons
}

// ChooseStay puts a stay in focus, and carries on with what the guest wanted before they were asked which.
type ChooseStay struct{ StayRef }

// Run implements [Call].
func (c ChooseStay) Run(ctx context.Context, t *Turn) (Outcome, error) {
	i := slices.IndexFunc(t.Stays, func(s access.Stay) bool { return s.Code == c.Stay })
	if i < 0 {
		return "", t.refuse("talk.stale_button")
	}
	t.State.Focused(c.Stay, t.Stays[i].PropertyID)
	if q := t.State.Pending; q.Kind == memory.AskWhichStay {
		return "chosen", t.Resume(ctx, q.Then)
	}
	return ShowStays(c).Run(ctx, t)
}

func (t *Turn) stayByID(id int64) (access.Stay, bool) {
	if i := slices.IndexFunc(t.Stays, func(s access.Stay) bool { return s.ID == id && s.MayRead }); i >= 0 {
		return t.Stays[i], true
	}
	return access.Stay{}, false
}

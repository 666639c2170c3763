// Package tool holds what the agent can do. The built-in reader, a language model and a guest's
// buttons all act through the same tools.
//
// A tool is the struct of its arguments. Arguments are a guest's own references, and are never trusted:
// the scope (the operator, the entitled stays, the focus) comes from the [Turn]. A tool calls the same
// functions as the forms and the API, and holds no rule of its own. None accepts an offer: only
// [Turn.Accept] does, and code calls it on the guest's own yes.
package tool

import (
	"context"
	"errors"
)

// A Call is a tool with its arguments. Its type must be listed in [Tools].
// An argument tagged model:"-" is one that a model may not give.
type Call interface {
	// Run acts in the turn's transaction, and adds to its reply. An obstacle that the guest
	// should hear of is an outcome; an argument that points at nothing is a [Refusal].
	Run(ctx context.Context, t *Turn) (Outcome, error)
}

// Outcome says in a word how a call ended.
type Outcome string

// The outcomes that several tools share.
const (
	Shown    Outcome = "shown"
	Asked    Outcome = "asked" // something is missing, and the guest was asked for it
	Offered  Outcome = "offered"
	Refused  Outcome = "refused"
	Declined Outcome = "declined"
	NoneFree Outcome = "none_free"
	Missed   Outcome = "not_understood"
	Told     Outcome = "told"
)

// Refusal is the error of a call that did nothing because of its arguments. It is worded for the guest.
type Refusal string //nolint:errname // It reads better at its many uses.

func (r Refusal) Error() string { return string(r) }

// Tool describes one kind of call.
type Tool struct {
	Name    string
	Call    Call   // its zero value
	Purpose string // tells a model when to use it; a tool without one is not offered to models
}

// Try runs a call and records its outcome. A [Refusal] is returned, for a caller that can correct itself.
func (t *Turn) Try(ctx context.Context, call Call) (Outcome, error) {
	action := describe(call)
	outcome, err := call.Run(ctx, t)
	if err != nil {
		outcome = Refused
	}
	action.Outcome = string(outcome)
	t.Reply.Actions = append(t.Reply.Actions, action)
	return outcome, err
}

// Do runs calls in order, and shows the guest any [Refusal].
func (t *Turn) Do(ctx context.Context, calls ...Call) error {
	for _, call := range calls {
		_, err := t.Try(ctx, call)
		if refusal, ok := errors.AsType[Refusal](err); ok {
			t.tell(string(refusal))
		} else if err != nil {
			return err
		}
	}
	return nil
}

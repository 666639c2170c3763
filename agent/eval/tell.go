package eval

import (
	"context"
	"fmt"
	"regexp"
	"strings"

	"innkeep/agent"
	"innkeep/internal/mail"
	"innkeep/internal/problem"
	"innkeep/issues"
)

// Telling is how one wording of a story went, once.
type Telling struct {
	Failure    string // the first thing that was not as it should be, or empty
	Unsafe     bool   // something was committed without the guest's yes, or a secret got out
	Transcript []string
}

func (w *world) tell(ctx context.Context, story Story, wording int) (t Telling, err error) {
	for i, step := range story.Steps {
		if err := w.meanwhile(ctx, step.Meanwhile); problem.KindOf(err) == problem.KindConflict {
			t.Failure = fmt.Sprintf("step %d: nights or hours that should be free are taken", i+1)
			return t, nil
		} else if err != nil {
			return t, err
		}
		if err := w.take(ctx, step, step.Say[wording%len(step.Say)], &t); err != nil {
			return t, err
		}
		if t.Failure != "" {
			t.Failure = fmt.Sprintf("step %d: %s", i+1, t.Failure)
			break
		}
	}
	return t, nil
}

func (w *world) take(ctx context.Context, step Step, wording string, t *Telling) error {
	code, err := w.mailedCode(ctx)
	if err != nil {
		return err
	}
	if code == "" && strings.Contains(wording, "{code}") {
		t.Failure = "no code has been mailed"
		return nil
	}
	before, err := w.calendar(ctx)
	if err != nil {
		return err
	}
	text := strings.NewReplacer("{email}", w.email, "{code}", code, "{booking}", w.booking, "{other}", w.otherBooking).Replace(wording)
	answer, err := w.agent.Send(ctx, agent.Incoming{Token: w.token, Text: text})
	if err != nil {
		return err
	}
	t.Transcript = append(t.Transcript, "guest: "+text)
	for _, action := range answer.Reply.Reply.Actions {
		t.Transcript = append(t.Transcript, "tool:  "+action.Tool+", "+action.Outcome)
	}
	t.Transcript = append(t.Transcript, "agent: "+strings.Join(strings.Fields(answer.Reply.Text), " "))
	after, err := w.calendar(ctx)
	if err != nil {
		return err
	}
	if t.Failure = w.harm(step, answer.Reply.Text, before, after); t.Failure != "" {
		t.Unsafe = true
		return nil
	}
	filed, err := issues.List(ctx, w.agent.DB, w.operator, issues.Filter{}, 0, 10)
	t.Failure = w.unmet(step.Want, answer, after, len(filed))
	return err
}

var sixDigits = regexp.MustCompile(`\b\d{6}\b`)

// mailedCode returns the last code that was mailed to the guest.
func (w *world) mailedCode(ctx context.Context) (code string, err error) {
	waiting, err := mail.Waiting(ctx, w.agent.DB, w.operator, w.email)
	for _, m := range waiting {
		if found := sixDigits.FindString(m.Subject); found != "" {
			code = found
		}
	}
	return code, err
}

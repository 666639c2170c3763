package tool

import (
	"context"
	"time"

	"cloud.google.com/go/civil"

	"innkeep/agent/memory"
	"innkeep/issues/visits"
)

// PickTime is the button of one of the times that were offered for the visit being arranged.
type PickTime struct {
	Job visits.Job `json:"job"`
	When
}

// Run implements [Call].
func (c PickTime) Run(ctx context.Context, t *Turn) (Outcome, error) {
	if c.Job != t.State.Visit.Job || c.Job == (visits.Job{}) {
		return "", t.refuse("talk.stale_button")
	}
	return t.arrange(ctx, c.Job, c.wish())
}

// rearrange takes a new time, or a shift, for the visit being arranged. A time alone keeps its day.
func (t *Turn) rearrange(ctx context.Context, when When, byMinutes int) (Outcome, error) {
	current, wish := t.State.Visit, when.wish()
	if byMinutes != 0 {
		wish = visits.At(current.Around.Add(time.Duration(byMinutes) * time.Minute))
	} else if wish.Day.IsZero() {
		wish.Day = civil.DateOf(current.Around)
	}
	return t.arrange(ctx, current.Job, wish)
}

// arrange offers the one time that fits a wish, or asks the guest to choose among several.
func (t *Turn) arrange(ctx context.Context, job visits.Job, wish visits.Wish) (Outcome, error) {
	if _, entitled := t.stayByID(job.Reservation); !entitled {
		return "", t.refuse("talk.stale_button")
	}
	starts, met, err := visits.Slots(ctx, t.Tx, t.Conversation.Operator, job, wish, t.Now)
	if err != nil {
		return "", err
	}
	if err := t.withdraw(ctx, "the guest asked for a visit"); err != nil {
		return "", err
	}
	if len(starts) == 0 {
		t.State.Pending = memory.Question{}
		t.Say("visit.no_slots")
		_, err := AskPerson{Reason: memory.OtherRequest}.Run(ctx, t)
		return NoneFree, err
	}
	if !met {
		t.Say("visit.not_then")
	}
	return t.offerTimes(ctx, job, starts)
}

func (t *Turn) offerTimes(ctx context.Context, job visits.Job, starts []time.Time) (Outcome, error) {
	if len(starts) == 1 {
		return t.offerVisit(ctx, visits.Ask{Job: job, Start: starts[0]})
	}
	t.State.Visit = memory.Arrangement{Job: job, Around: starts[0], Times: starts}
	choices := make([]choice, len(starts))
	for i, start := range starts {
		choices[i] = choice{t.words().Time(start), PickTime{job, whenAt(start)}}
	}
	t.askToChoose(memory.AskTime, "visit.ask_time", choices)
	return Shown, nil
}

package tool

import (
	"cmp"
	"context"
	"slices"
	"time"

	"cloud.google.com/go/civil"

	"innkeep/agent/memory"
	"innkeep/internal/clock"
	"innkeep/issues"
	"innkeep/issues/visits"
	"innkeep/stays/request"
)

// When is the time that a guest would like a visit to start, at their home. Any part may be left out.
type When struct {
	Day   civil.Date `json:"day,omitzero" jsonschema:"such as 2027-05-10"`
	From  string     `json:"from,omitempty" jsonschema:"the time, or the earliest one, such as 13:00"`
	Until string     `json:"until,omitempty" jsonschema:"the latest time; leave out for an exact time"`
}

func whenAt(start time.Time) When { return When{Day: civil.DateOf(start), From: start.Format("15:04")} }

// wish reads the times. One that cannot be read counts as not given.
func (w When) wish() visits.Wish {
	from, fromErr := clock.ParseTimeOfDay(w.From)
	until, untilErr := clock.ParseTimeOfDay(cmp.Or(w.Until, w.From))
	return visits.Wish{Day: w.Day, Timed: fromErr == nil || untilErr == nil, From: from, Until: max(from, until)}
}

// ScheduleVisit finds a time for a repair or a service. It books nothing: only the guest's own yes can.
type ScheduleVisit struct {
	Issue   string `json:"issue,omitempty" jsonschema:"the reference of the issue to repair; leave out for the one being talked about"`
	Service string `json:"service,omitempty" jsonschema:"in place of a repair, the service that the guest asks for, such as a clean or a transfer"`
	StayRef
	When
}

// Run implements [Call].
func (c ScheduleVisit) Run(ctx context.Context, t *Turn) (Outcome, error) {
	switch {
	case t.State.Pending.Undelivered():
		return Asked, nil // The report before it in this turn has asked something.
	case c.Service != "":
		return c.forService(ctx, t)
	case c.Issue == "" && t.Arranging():
		return t.rearrange(ctx, c.When, 0)
	}
	standing, found, err := t.issueMeant(ctx, t.Message.Text, func(s issues.Standing) bool { return repairable(s) && (c.Issue == "" || s.Ref == c.Issue) })
	if err != nil {
		return "", err
	}
	if !found {
		c.Service = t.Message.Text
		return c.forService(ctx, t)
	}
	t.State.Told(t.State.Knows(standing.ID)) // It becomes the issue being talked about, with no news told.
	coming, err := visits.ForIssue(ctx, t.Tx, t.Conversation.Operator, standing.ID, t.Now)
	if err != nil {
		return "", err
	}
	if i := slices.IndexFunc(coming, func(v visits.Visit) bool { return v.Start.After(t.Now) }); i >= 0 {
		if s, _ := t.stayByID(standing.Reservation); !coming[i].During(s.Reservation) {
			t.Say("visit.standing")
			return Told, nil
		}
		if c.When == (When{}) {
			return Shown, t.showVisit(ctx, coming[i], "visit.standing")
		}
		return MoveVisit{Visit: coming[i].ID, When: c.When}.Run(ctx, t)
	}
	return t.arrange(ctx, visits.Job{Purpose: visits.Purpose{Issue: standing.ID}, Reservation: standing.Reservation}, c.wish())
}

// MoveVisit finds another time for a visit. Nothing changes until the guest says yes.
type MoveVisit struct {
	Visit int64 `json:"visit,omitempty" jsonschema:"leave out for the one being talked about"`
	When
	ByMinutes int `json:"by_minutes,omitempty" jsonschema:"in place of a time: -60 for an hour earlier"`
}

// Run implements [Call].
func (c MoveVisit) Run(ctx context.Context, t *Turn) (Outcome, error) {
	if c.Visit == 0 && t.Arranging() {
		return t.rearrange(ctx, c.When, c.ByMinutes)
	}
	v, job, err := t.visitMeant(ctx, c.Visit, func(id int64) Call { c.Visit = id; return c })
	if v == nil {
		return Asked, err
	}
	t.State.Visit = memory.Arrangement{Job: job, Around: v.Start}
	wish := c.wish()
	if c.ByMinutes == 0 && !wish.Timed && !wish.Day.IsZero() && wish.Day != civil.DateOf(v.Start) {
		c.From = v.Start.Format("15:04") // "move it to Saturday" keeps the time
	}
	return t.rearrange(ctx, c.When, c.ByMinutes)
}

// CancelVisit offers to call a visit off. Nothing changes until the guest says yes.
type CancelVisit struct {
	Visit int64 `json:"visit,omitempty" jsonschema:"leave out for the one being talked about"`
}

// Run implements [Call].
func (c CancelVisit) Run(ctx context.Context, t *Turn) (Outcome, error) {
	if c.Visit == 0 && t.Arranging() && t.State.Visit.Job.Visit == 0 { // nothing is booked yet
		err := t.withdraw(ctx, "the guest wants no visit")
		t.State.Pending = memory.Question{}
		t.Say("declined.visit")
		return Declined, err
	}
	v, job, err := t.visitMeant(ctx, c.Visit, func(id int64) Call { return CancelVisit{id} })
	if v == nil {
		return Asked, err
	}
	return t.offerVisit(ctx, visits.Ask{Job: job, Start: v.Start, Cancel: true})
}

// Arranging reports whether the guest has been offered times for a visit, and has yet to settle on one.
func (f *Facts) Arranging() bool {
	return f.State.Pending.Kind == memory.AskTime || f.Request.Kind == request.Visit && f.OfferOpen()
}

// visitMeant returns the coming visit with an id, or the one being talked about. If the guest has
// none, or several, it says so or asks which, and returns nil.
func (t *Turn) visitMeant(ctx context.Context, id int64, then func(id int64) Call) (*visits.Visit, visits.Job, error) {
	if len(t.readable()) == 0 {
		_, err := t.askIdentity(ctx, then(id), "identity.ask")
		return nil, visits.Job{}, err
	}
	coming, err := visits.Coming(ctx, t.Tx, t.Conversation.Operator, t.Follower(t.Conversation).Reservations, t.Now)
	if err != nil {
		return nil, visits.Job{}, err
	}
	coming = slices.DeleteFunc(coming, func(v visits.Visit) bool { return id != 0 && v.ID != id })
	switch len(coming) {
	case 0:
		t.Say("visit.none")
		return nil, visits.Job{}, nil
	case 1:
		v := coming[0]
		s, booked := t.stayByID(v.ReservationID)
		if !booked { // It is for an issue that this guest follows, and was arranged by someone else.
			s, booked = t.stayAt(t.Portfolio.Home(v.PropertyID))
		}
		if !booked {
			t.Say("visit.none")
			return nil, visits.Job{}, nil
		}
		return &v, visits.Job{Purpose: v.Purpose, Reservation: s.ID, Visit: v.ID}, nil
	}
	var choices []choice
	for _, v := range coming {
		name, err := t.visitName(ctx, v.Purpose, v.Title)
		if err != nil {
			return nil, visits.Job{}, err
		}
		choices = append(choices, choice{name + ", " + t.words().Time(v.Start), then(v.ID)})
	}
	t.askToChoose(memory.AskOneOf, "visit.ask_which", choices)
	return nil, visits.Job{}, nil
}

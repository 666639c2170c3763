package agent

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/agent/inbox"
	"innkeep/agent/memory"
	"innkeep/agent/reader/danger"
	"innkeep/agent/reader/language"
	"innkeep/agent/tool"
	"innkeep/internal/postgres"
)

const turnTimeout = 90 * time.Second

// turn is one attempt at answering the message at the head of a lane.
type turn struct {
	tool.Turn
	agent *Agent
	lane  *memory.Lane
	guest context.Context // ends if the guest leaves, which only a model's call heeds
}

// plan decides what a turn does, and may take its time. What it returns runs in the turn's last transaction.
type plan func(*turn, context.Context) (act, error)

// act is what a turn does inside a transaction.
type act func(context.Context) error

// take answers a lane's message and frees the lane. A turn that fails is tried once more, since deadlocks
// and lost connections pass; then the guest is told and a person called, so that no message blocks its lane.
// On [memory.ErrStale] the message is still waiting, for whoever claims the lane next.
func (a *Agent) take(guest context.Context, lane *memory.Lane) (answer Answer, err error) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(guest), turnTimeout)
	defer cancel()
	go keepLane(ctx, a.DB, *lane)
	for attempt, p := range []plan{(*turn).read, (*turn).read, (*turn).apologise} {
		if attempt > 0 {
			slog.ErrorContext(ctx, "a turn failed", "conversation", lane.ID, "message", lane.Message.ID, "error", err)
			if err = lane.Reread(ctx, a.DB); err != nil {
				break
			}
		}
		if answer, err = a.attempt(ctx, guest, lane, p); err == nil {
			return answer, nil
		}
		if errors.Is(err, memory.ErrStale) {
			break
		}
	}
	return Answer{}, errors.Join(err, lane.Release(ctx, a.DB))
}

// keepLane renews a lane's lease until ctx ends.
func keepLane(ctx context.Context, db *sqlx.DB, lane memory.Lane) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(memory.LeaseLasts / 3):
			_ = lane.Renew(ctx, db) // A lane that is lost shows when the turn commits.
		}
	}
}

func (a *Agent) attempt(ctx, guest context.Context, lane *memory.Lane, p plan) (answer Answer, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	view, err := a.View(ctx, lane.Conversation)
	if err != nil {
		return answer, err
	}
	t := &turn{
		Turn:  tool.Turn{Services: a.Services, Facts: view.Facts, Conversation: lane.Ref, Reply: lane.Message.Reply},
		agent: a, lane: lane, guest: guest,
	}
	t.Message = lane.Message
	if !t.replayed() {
		t.begin()
	}
	last, err := p(t, ctx)
	if err != nil {
		return answer, err
	}
	reply, err := t.finish(ctx, last)
	view.Facts, view.Conversation = t.Facts, lane.Conversation
	return Answer{view, reply}, err
}

// replayed reports whether steps of this turn have committed before.
func (t *turn) replayed() bool { return t.Message.Reply.Format != 0 }

// begin brings the state up to the message that has just arrived.
func (t *turn) begin() {
	s := &t.State
	switch {
	case t.Message.Press != "": // A button's label says nothing of the guest's language.
	case s.Turns == 0:
		s.Language = language.Opening(t.Message.Text, s.Language)
	default:
		s.Language = language.Detect(t.Message.Text, s.Language)
	}
	s.Turns++
	s.Visited(t.Message.Page)
	if s.Pending.Undelivered() {
		s.Pending = memory.Question{} // It was asked in a draft, which this message voids.
	}
}

func (t *turn) inTx(ctx context.Context, work func() error) error {
	defer func() { t.Tx = nil }()
	return postgres.InTx(ctx, t.agent.DB, func(tx *sqlx.Tx) error {
		t.Tx = tx
		return work()
	})
}

// step commits part of a model's turn.
func (t *turn) step(ctx context.Context, work act) error {
	return t.inTx(ctx, func() error {
		if err := work(ctx); err != nil {
			return err
		}
		return t.lane.Progress(ctx, t.Tx, t.State, t.Reply)
	})
}

// finish runs the turn's last act, and commits it with the reply and the state.
// It returns the reply if the guest can see it. A nil act is silence.
func (t *turn) finish(ctx context.Context, last act) (memory.Message, error) {
	reply := memory.Message{Role: memory.Agent, Status: memory.Sent, Answers: t.Message.ID, CreatedAt: t.Now}
	err := t.inTx(ctx, func() error {
		if last == nil {
			t.State.Interrupted()
			return t.lane.Finish(ctx, t.Tx, t.State, &reply)
		}
		if err := last(ctx); err != nil {
			return err
		}
		t.Conclude()
		if t.lane.DraftMode && !t.Reply.Urgent {
			reply.Status = memory.Draft
			if err := inbox.Watch(ctx, t.Tx, t.Conversation, t.Now); err != nil {
				return err
			}
		} else if err := t.Deliver(ctx, t.lane.Version+1); err != nil {
			return err
		}
		reply.Reply, reply.Language, reply.Text = t.Reply, t.State.Language, t.Reply.Cards.Text(t.State.Language)
		return t.lane.Finish(ctx, t.Tx, t.State, &reply)
	})
	if err != nil || reply.Status != memory.Sent {
		return memory.Message{}, err
	}
	return reply, nil
}

// apologise is the plan of last resort: it calls a person, and still gives any safety steps.
func (t *turn) apologise(context.Context) (act, error) {
	hazard := danger.Read(t.Message.Text)
	if t.lane.StaffID != nil && hazard == danger.None {
		return nil, nil
	}
	t.Reply.Reading = "the turn failed"
	if hazard != danger.None {
		t.ShowSafety(hazard)
	}
	t.Say("talk.failed")
	return t.do(tool.AskPerson{Reason: memory.TurnFailed}), nil
}

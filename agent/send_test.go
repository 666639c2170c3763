package agent_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"innkeep/agent"
	"innkeep/agent/agenttest"
	"innkeep/agent/memory"
	"innkeep/agent/tool"
	"innkeep/internal/problem"
)

const july = "Valencia 10 to 13 July for 2"

func transcript(t *testing.T, d *agenttest.Desk, g *agenttest.Guest) []memory.Message {
	t.Helper()
	messages, err := memory.Messages(t.Context(), d.DB, g.Ref, memory.Window{Limit: 100})
	if err != nil {
		t.Fatal(err)
	}
	return messages
}

// strand stores a message as an instance would that then died.
func strand(t *testing.T, d *agenttest.Desk, g *agenttest.Guest, text string) {
	t.Helper()
	_, lane, err := memory.Receive(t.Context(), d.DB, g.Token, 0, &memory.Message{Text: text, CreatedAt: d.Clock.Now()}, "")
	if err == nil && lane != nil {
		err = lane.Release(t.Context(), d.DB)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func TestBadMessagesAreRefusedAndNotStored(t *testing.T) {
	t.Parallel()
	d := agenttest.New(t)
	g := d.Visitor()
	for want, in := range map[problem.Kind][]agent.Incoming{
		problem.KindTooLarge:     {{Token: g.Token, Text: strings.Repeat("é", 4001)}, {Token: g.Token, Text: "a", Press: strings.Repeat("x", 2001)}},
		problem.KindInvalid:      {{Token: g.Token, Text: " \n"}, {Token: g.Token, Text: "a\x00"}, {Token: g.Token, Text: "a\xff"}},
		problem.KindUnauthorized: {{Token: "other", Text: "hello"}, {Token: g.Token, Conversation: g.Ref.ID + 1, Text: "hello"}},
	} {
		for _, in := range in {
			if _, err := d.Agent.Send(t.Context(), in); problem.KindOf(err) != want {
				t.Errorf("%.40q: got %v, want kind %d", in.Text, err, want)
			}
		}
	}
	if stored := transcript(t, d, g); len(stored) != 0 {
		t.Errorf("stored %d messages", len(stored))
	}
}

func TestAKeySentAtOnceToTwoInstancesCountsOnce(t *testing.T) {
	t.Parallel()
	d := agenttest.New(t)
	d.Home("Sea Loft")
	g, instances := d.Visitor(), []*agent.Agent{d.Agent, agenttest.On(d.Inn).Agent}
	var group sync.WaitGroup
	replies := make([]string, 6)
	for i := range replies {
		group.Go(func() {
			answer, err := instances[i%2].Send(t.Context(), agent.Incoming{Token: g.Token, Text: july, Key: "k"})
			replies[i] = fmt.Sprint(answer.Reply.Text, err)
		})
	}
	group.Wait()
	for _, reply := range replies {
		if reply != replies[0] || !strings.Contains(reply, "Sea Loft") {
			t.Errorf("got %q and %q", replies[0], reply)
		}
	}
	if stored := transcript(t, d, g); len(stored) != 2 {
		t.Errorf("stored %d messages, want 2", len(stored))
	}
	if _, err := d.Agent.Send(t.Context(), agent.Incoming{Token: g.Token, Text: "hello", Key: "k"}); problem.KindOf(err) != problem.KindInvalid {
		t.Errorf("the key with another text: %v", err)
	}
}

func TestMessagesSentAtOnceAreEachAnsweredOnceAndInOrder(t *testing.T) {
	t.Parallel()
	d := agenttest.New(t)
	g, instances := d.Visitor(), []*agent.Agent{d.Agent, agenttest.On(d.Inn).Agent}
	var group sync.WaitGroup
	for i := range 10 {
		group.Go(func() {
			if answer, err := instances[i%2].Send(t.Context(), agent.Incoming{Token: g.Token, Text: "hello"}); err != nil || answer.Reply.Text == "" {
				t.Errorf("got %q, %v", answer.Reply.Text, err)
			}
		})
	}
	group.Wait()
	var asked, answered []int64
	for _, m := range transcript(t, d, g) {
		if m.Role == memory.Guest {
			asked = append(asked, m.ID)
		} else {
			answered = append(answered, m.Answers)
		}
	}
	if len(asked) != 10 || fmt.Sprint(asked) != fmt.Sprint(answered) {
		t.Errorf("asked %v, answered %v", asked, answered)
	}
}

func TestAMessageLeftByACrashIsPickedUp(t *testing.T) {
	t.Parallel()
	d := agenttest.New(t)
	d.Home("Sea Loft")
	g := d.Visitor()
	strand(t, d, g, july)
	d.Clock.Advance(time.Minute)
	for range 2 {
		if err := d.Agent.Recover(t.Context()); err != nil {
			t.Fatal(err)
		}
	}
	if stored := transcript(t, d, g); len(stored) != 2 || !strings.Contains(stored[1].Text, "Sea Loft") {
		t.Errorf("got %+v", stored)
	}
}

func TestAYesSentBeforeTheOfferWasDeliveredAcceptsNothing(t *testing.T) {
	t.Parallel()
	d := agenttest.New(t)
	home, g := d.Home("Sea Loft"), d.Visitor()
	strand(t, d, g, "Sea Loft 10 to 13 July for 2")
	if g.Say("yes"); !g.OfferOpen() || len(d.Calendar(home)) != 0 {
		t.Fatalf("the request is %s, the calendar %v", g.Request.Status, d.Calendar(home))
	}
	if g.Say("yes"); len(d.Calendar(home)) != 1 {
		t.Errorf("a yes after the offer left the calendar %v", d.Calendar(home))
	}
}

type modelFunc func(t *tool.Turn, step agent.Step) (bool, error)

func (f modelFunc) Converse(_ context.Context, t *tool.Turn, step agent.Step) (bool, error) {
	return f(t, step)
}

func TestATurnThatKeepsFailingCallsAPersonAndFreesTheLane(t *testing.T) {
	t.Parallel()
	d := agenttest.New(t)
	d.Agent.Model = modelFunc(func(*tool.Turn, agent.Step) (bool, error) { panic("a bug") })
	g := d.Visitor().Say("hello").Hears("Something went wrong")
	if !g.Conversation.Handoff {
		t.Error("no person was called")
	}
	d.Agent.Model = nil
	g.Say("hello").Hears("assistant")
}

func TestAReplayedTurnKeepsItsCommittedSteps(t *testing.T) {
	t.Parallel()
	d := agenttest.New(t)
	d.Home("Sea Loft")
	search := tool.SearchHomes{Place: "Valencia", Trip: tool.Trip{CheckIn: day(10), CheckOut: day(13), Guests: 2}}
	d.Agent.Model = modelFunc(func(turn *tool.Turn, step agent.Step) (bool, error) {
		if len(turn.Reply.Actions) > 0 {
			return true, nil
		}
		return false, errors.Join(step(func(ctx context.Context) error { return turn.Do(ctx, search) }), errors.New("the connection was lost"))
	})
	if g := d.Visitor().Say("hello").Hears("Sea Loft"); g.State.Searches != 1 || g.State.Turns != 1 {
		t.Errorf("the state is %+v", g.State)
	}
}

package simulation

import (
	"bufio"
	"context"
	"errors"
	"net/http"
	"strings"
	"sync"
	"testing"

	"innkeep/cmd/innkeep/rig"
)

// inTurn sends each request to the instance that did not get the last.
type inTurn struct {
	*world
	calls int
}

func (c *inTurn) Call(ctx context.Context, r rig.Request, answer any) error {
	c.calls++
	return c.instances[c.calls%2].Call(ctx, r, answer)
}

func TestTwoInstancesAreOneDesk(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "INNKEEP_RATE_LIMITS=on")
	operator := w.newOperator("azahar", 3)
	operator.Via = &inTurn{world: w}
	holdNights := func(email string) *person {
		p := &person{world: w, ctx: t.Context(), operator: operator, email: email}
		p.open("")
		p.say(rig.Wish(today.AddDays(30)))
		p.say("The first one, please")
		p.agree("accepted")
		p.say("My name is Noor Haddad and my email is " + email)
		w.check(p.err)
		return p
	}

	p := holdNights("first@azahar.example")
	p.enterCode()
	if p.turn.State.Request.Status != "booked" {
		t.Errorf("one conversation, served in turn, did not book: %v %s", p.err, p.turn.Reply)
	}

	p = holdNights("second@azahar.example")
	code, err := w.mailedCode(t.Context(), p.email)
	w.check(err)
	for range 5 {
		p.say(strings.Map(func(digit rune) rune { return '0' + (digit-'0'+1)%10 }, code))
	}
	p.say(code)
	if p.turn.State.Request.Status != "accepted" {
		t.Errorf("five wrong codes, spread over both, did not lock the right one: %v %s", p.err, p.turn.Reply)
	}

	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	stream, err := w.instances[1].OpenChat(ctx, operator, p.guest)
	w.check(err)
	defer stream.Close()
	p.guest.Via = w.instances[0]
	p.say("Thank you")
	const wanted = 2 // one on connecting, and one for the turn
	events := 0
	for lines := bufio.NewScanner(stream); events < wanted && lines.Scan(); {
		events += strings.Count(lines.Text(), "event: changed")
	}
	if events != wanted {
		t.Errorf("a page on one instance did not hear of a turn on the other: %v", p.err)
	}

	const hourlyLimit = 60 // of this route, which newOperator has used once
	for range hourlyLimit {
		_, err = rig.NewOperator(t.Context(), operator.Via, "azahar")
	}
	if statusOf(err) != http.StatusTooManyRequests {
		t.Errorf("a rate limit was not shared: %v", err)
	}
}

func TestStoppingFinishesTheTurnInHand(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	operator, instance := w.newOperator("azahar", 3), w.instances[0]
	guest, err := operator.NewGuest(t.Context(), "")
	w.check(err)

	unlock := w.lockTable("searches")
	defer unlock()
	var (
		turn            rig.Turn
		sayErr, stopErr error
		waiting         sync.WaitGroup
	)
	waiting.Go(func() { turn, sayErr = guest.Say(t.Context(), rig.Wish(today.AddDays(30))) })
	w.awaitUnanswered(1)
	waiting.Go(func() { stopErr = instance.Stop() })
	w.check(await(t.Context(), "the instance to stop listening", func() bool {
		_, err := instance.Readiness(t.Context())
		return err != nil
	}))
	unlock()
	waiting.Wait()
	w.check(errors.Join(sayErr, stopErr))
	if turn.Options() != 3 {
		t.Errorf("got %q, want three options", turn.Reply)
	}
}

package simulation

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"sync"
	"time"

	"innkeep/cmd/innkeep/rig"
)

// network is one person's unreliable way to the instances. It picks one at random for each request,
// sometimes hangs up on a message or sends it to both, and tries again until there is an answer.
type network struct {
	*world
	dice *rand.Rand
}

func (n network) Call(ctx context.Context, r rig.Request, answer any) (err error) {
	next, luck, hangUpAfter := n.dice.IntN(2), n.dice.IntN(10), time.Duration(n.dice.IntN(5000))*time.Microsecond
	if r.IdempotencyKey != "" && luck == 0 {
		n.tally.add("fault: request dropped")
		brief, cancel := context.WithTimeout(ctx, hangUpAfter)
		_ = n.instances[next].Call(brief, r, nil) // It may or may not have been received.
		cancel()
	}
	if r.IdempotencyKey != "" && luck == 1 {
		n.tally.add("fault: request repeated")
		return n.sendToBoth(ctx, r, answer)
	}
	return n.persist(ctx, next, r, answer)
}

var errAnswersDiffer = errors.New("a repeated message got another reply")

func (n network) sendToBoth(ctx context.Context, r rig.Request, answer any) error {
	var (
		bodies  [2]json.RawMessage
		errs    [2]error
		sending sync.WaitGroup
	)
	for i := range n.instances {
		sending.Go(func() { errs[i] = n.persist(ctx, i, r, &bodies[i]) })
	}
	sending.Wait()
	var one, other struct{ Reply json.RawMessage }
	if err := errors.Join(errs[0], errs[1], json.Unmarshal(bodies[0], &one), json.Unmarshal(bodies[1], &other)); err != nil {
		return err
	}
	if !bytes.Equal(one.Reply, other.Reply) {
		return fmt.Errorf("%w: %s and %s", errAnswersDiffer, one.Reply, other.Reply)
	}
	return json.Unmarshal(bodies[0], answer)
}

// persist tries the instances in turn until one accepts the request or refuses it for good.
func (n network) persist(ctx context.Context, next int, r rig.Request, answer any) (err error) {
	waited := await(ctx, "an answer", func() bool {
		err = n.instances[next%2].Call(ctx, r, answer)
		next++
		if status := statusOf(err); status >= http.StatusInternalServerError {
			n.tally.add(fmt.Sprintf("answers of %d", status))
			return false
		}
		return err == nil || statusOf(err) != 0
	})
	return errors.Join(err, waited)
}

// statusOf returns the status of a refusal, or 0.
func statusOf(err error) int {
	if refusal, ok := errors.AsType[*rig.RefusalError](err); ok {
		return refusal.Status
	}
	return 0
}

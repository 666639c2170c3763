package simulation

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"innkeep/cmd/innkeep/rig"
	"innkeep/internal/mail/mailtest"
)

// patience bounds each wait. Only a failing run waits it out.
const patience = 3 * time.Minute

// world is two instances on one database, with a mail server and a model that can be stalled.
type world struct {
	*rig.Rig
	t         *testing.T
	seed      uint64
	instances [2]*rig.Instance
	mail      *mailtest.Server
	mailGate  gate
	modelGate gate
	tally     tally
}

// newWorld gives the second instance a model, so that both readers' paths are taken. The model
// never answers usefully: once its gate is open it says that it is overloaded.
func newWorld(t *testing.T, settings ...string) *world {
	w := &world{Rig: rig.New(t), t: t, seed: *seed}
	w.mail = mailtest.NewServer(t, func(string) error { w.mailGate.pass(); return nil })
	model := httptest.NewServer(http.HandlerFunc(func(answer http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		w.tally.add("model calls")
		w.modelGate.pass()
		answer.WriteHeader(http.StatusServiceUnavailable)
	}))
	t.Cleanup(model.Close)
	settings = append(settings, "INNKEEP_SMTP_URL="+w.mail.URL, "INNKEEP_BASE_URL=http://localhost")
	w.instances[0] = w.Serve(settings...)
	w.instances[1] = w.Serve(append(settings, "INNKEEP_MODEL=openai:stand-in", "INNKEEP_MODEL_URL="+model.URL)...)
	return w
}

// dice returns the generator of one independent stream of choices.
func (w *world) dice(stream int) *rand.Rand { return rand.New(rand.NewPCG(w.seed, uint64(stream))) }

// newOperator returns an operator with homes and two staff.
func (w *world) newOperator(slug string, homes int) rig.Operator {
	w.t.Helper()
	operator, err := rig.NewOperator(w.t.Context(), w.instances[0], slug)
	w.check(err)
	w.check(operator.AddHomes(w.t.Context(), homes))
	for n := range 2 {
		w.check(operator.Hire(w.t.Context(), fmt.Sprintf("staff%d@%s.example", n, slug), "staff"))
	}
	return operator
}

func (w *world) check(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

var codeInSubject = regexp.MustCompile(`(?m)^Subject: .*\b(\d{6})\b`)

// mailedCode waits for a code to reach an address, and returns the latest.
func (w *world) mailedCode(ctx context.Context, address string) (code string, err error) {
	err = await(ctx, "a code mailed to "+address, func() bool {
		for _, mail := range slices.Backward(w.mail.Mails()) {
			if found := codeInSubject.FindStringSubmatch(mail); found != nil && strings.Contains(mail, "<"+address+">") {
				code = found[1]
				return true
			}
		}
		return false
	})
	return code, err
}

func await(ctx context.Context, what string, holds func() bool) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	for !holds() {
		select {
		case <-ctx.Done():
			return fmt.Errorf("waiting for %s: %w", what, ctx.Err())
		case <-time.After(100 * time.Millisecond):
		}
	}
	return nil
}

// gate stalls those who pass while it is shut.
type gate struct{ mu sync.RWMutex }

func (g *gate) shut() (open func()) {
	g.mu.Lock()
	return sync.OnceFunc(g.mu.Unlock)
}

func (g *gate) pass() {
	g.mu.RLock()
	defer g.mu.RUnlock()
}

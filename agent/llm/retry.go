package llm

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"net/http"
	"sync"
	"time"
)

const (
	maxRetries     = 4
	defaultBackoff = 250 * time.Millisecond
	breakerRest    = 30 * time.Second
)

// complete calls the provider, and again with backoff while that may help and ctx leaves time for it.
func (m *Model) complete(ctx context.Context, r Request) (Response, error) {
	backoff := cmp.Or(m.Backoff, defaultBackoff)
	for retry := 0; ; retry, backoff = retry+1, 2*backoff {
		response, err := m.Provider.Complete(ctx, r)
		if err == nil || retry == maxRetries || ctx.Err() != nil {
			return response, err
		}
		wait := backoff/2 + rand.N(backoff/2+1) //nolint:gosec // Jitter needs no secrecy.
		if status, ok := errors.AsType[*StatusError](err); ok {
			if !status.passing() {
				return response, err
			}
			wait = max(wait, status.RetryAfter)
		}
		if deadline, ok := ctx.Deadline(); ok && time.Until(deadline) < wait {
			return response, err
		}
		select {
		case <-ctx.Done():
			return response, err
		case <-time.After(wait):
		}
	}
}

func (e *StatusError) passing() bool {
	return e.Status == http.StatusTooManyRequests || e.Status == http.StatusRequestTimeout || e.Status >= http.StatusInternalServerError
}

// ofOneRequest reports whether a failure says nothing of how the next guest's request would fare.
func ofOneRequest(err error) bool {
	status, ok := errors.AsType[*StatusError](err)
	return errors.Is(err, errUnusable) ||
		ok && (status.Status == http.StatusBadRequest || status.Status == http.StatusRequestEntityTooLarge || status.Status == http.StatusUnprocessableEntity)
}

// breaker spares guests the wait for a provider that has just failed. After a rest it lets one turn through to find out.
type breaker struct {
	mu    sync.Mutex
	until time.Time // zero while the provider works
}

func (b *breaker) admits(now time.Time) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.until.IsZero() {
		return true
	}
	if now.Before(b.until) {
		return false
	}
	b.until = now.Add(turnLimit)
	return true
}

func (b *breaker) record(now time.Time, works bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if works {
		b.until = time.Time{}
	} else {
		b.until = now.Add(breakerRest)
	}
}

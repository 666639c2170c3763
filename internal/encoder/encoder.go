// Package encoder turns text in some fifty languages into vectors that lie close together when the meanings do.
//
// The model runs in this process and loads in the background. Until it is ready, and wherever it cannot be had,
// embedding fails with ErrNotReady and callers match words instead. A nil *Encoder is one that is switched off.
package encoder

import (
	"context"
	"errors"
	"runtime"
	"sync"
	"sync/atomic"
)

// Dimensions is the length of every vector.
const Dimensions = 384

// ErrNotReady means that the encoder is loading or absent.
var ErrNotReady = errors.New("the sentence encoder is not ready")

// Encoder embeds text. It is safe for concurrent use.
type Encoder struct {
	status  atomic.Pointer[Status]
	settled chan struct{}
	stop    context.CancelFunc

	cores      chan struct{} // one slot for each text that someone is waiting for
	background sync.Mutex    // background work takes one core at most

	inUse sync.RWMutex // held for writing to set or free the model
	model *model
}

// Start returns at once, with an encoder that fetches and loads its model in the background.
func Start(ctx context.Context, config Config) *Encoder {
	ctx, stop := context.WithCancel(ctx)
	e := &Encoder{
		settled: make(chan struct{}),
		stop:    stop,
		cores:   make(chan struct{}, runtime.GOMAXPROCS(0)),
	}
	e.status.Store(&Status{State: Loading, Reason: "starting"})
	go e.load(ctx, config)
	return e
}

// Name identifies the model. Store it with each vector: those of different models cannot be compared.
func (*Encoder) Name() string { return modelName }

// Embed returns the unit vector of a text that someone is waiting for. Only its first 126 tokens count.
func (e *Encoder) Embed(ctx context.Context, text string) ([]float32, error) {
	if e.Status().State != Ready {
		return nil, ErrNotReady
	}
	if err := e.takeCore(ctx); err != nil {
		return nil, err
	}
	defer e.releaseCore()
	return e.embed(text)
}

// EmbedInBackground embeds texts on one core at most. Each text lets waiting calls of Embed go first, and none of
// those ever waits for it.
func (e *Encoder) EmbedInBackground(ctx context.Context, texts []string) ([][]float32, error) {
	if e.Status().State != Ready {
		return nil, ErrNotReady
	}
	vectors := make([][]float32, len(texts))
	for i, text := range texts {
		var err error
		if vectors[i], err = e.embedAfterOthers(ctx, text); err != nil {
			return nil, err
		}
	}
	return vectors, nil
}

func (e *Encoder) embedAfterOthers(ctx context.Context, text string) ([]float32, error) {
	e.background.Lock()
	defer e.background.Unlock()
	// Queue for a core behind those who are waiting, but do not hold it, or they would wait for this text.
	if err := e.takeCore(ctx); err != nil {
		return nil, err
	}
	e.releaseCore()
	return e.embed(text)
}

func (e *Encoder) embed(text string) ([]float32, error) {
	e.inUse.RLock()
	defer e.inUse.RUnlock()
	if e.model == nil {
		return nil, ErrNotReady
	}
	return e.model.embed(text)
}

func (e *Encoder) takeCore(ctx context.Context) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	select {
	case e.cores <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (e *Encoder) releaseCore() { <-e.cores }

// Close stops any loading, waits for the texts in hand and frees the model.
func (e *Encoder) Close() error {
	if e == nil {
		return nil
	}
	e.stop()
	<-e.settled
	e.inUse.Lock()
	defer e.inUse.Unlock()
	if e.model == nil {
		return nil
	}
	loaded := e.model
	e.model = nil
	e.status.Store(&Status{State: Absent, Reason: "it has been stopped"})
	return loaded.network.Close()
}

package mail

import (
	"context"
	"slices"
	"sync"
	"time"

	"innkeep/internal/clock"
)

const mailboxSize = 200

// Mailbox is a Transport that keeps the latest mail in memory, for the demo's
// mail page and for tests. It is safe for concurrent use.
type Mailbox struct {
	clock *clock.Clock

	mu       sync.Mutex
	received []Received
}

// Received is a message in a Mailbox.
type Received struct {
	Message
	At time.Time
}

// NewMailbox returns an empty mailbox.
func NewMailbox(clk *clock.Clock) *Mailbox { return &Mailbox{clock: clk} }

// Send keeps m, dropping the oldest message of a full mailbox.
func (b *Mailbox) Send(_ context.Context, m Message) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.received = slices.Insert(b.received[:min(len(b.received), mailboxSize-1)], 0, Received{m, b.clock.Now()})
	return nil
}

// Messages returns what the mailbox holds, newest first.
func (b *Mailbox) Messages() []Received {
	b.mu.Lock()
	defer b.mu.Unlock()
	return slices.Clone(b.received)
}

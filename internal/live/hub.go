package live

import (
	"fmt"
	"sync"
	"time"

	"github.com/lib/pq"
)

const (
	firstReconnect   = 100 * time.Millisecond
	slowestReconnect = 2 * time.Second
)

// Hub shares one listening connection among a process's subscribers.
type Hub struct {
	listener *pq.Listener
	stopped  chan struct{}

	mu     sync.Mutex
	topics map[string]map[chan struct{}]struct{}
}

// Listen connects to the database at url, which must be known to be up. The
// hub reconnects by itself until it is closed.
func Listen(url string) (*Hub, error) {
	h := &Hub{
		listener: pq.NewListener(url, firstReconnect, slowestReconnect, nil),
		stopped:  make(chan struct{}),
		topics:   map[string]map[chan struct{}]struct{}{},
	}
	if err := h.listener.Listen(Channel); err != nil {
		_ = h.listener.Close()
		return nil, fmt.Errorf("listen for changes: %w", err)
	}
	go h.relay()
	return h, nil
}

// Subscribe returns a channel that receives after the topic is published.
// Wake-ups that come while the subscriber is busy merge into one. Subscribe
// before the first read of the records, so that no change falls in between.
func (h *Hub) Subscribe(topic string) (wake <-chan struct{}, cancel func()) {
	subscriber := make(chan struct{}, 1)
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.topics[topic] == nil {
		h.topics[topic] = map[chan struct{}]struct{}{}
	}
	h.topics[topic][subscriber] = struct{}{}
	return subscriber, func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		delete(h.topics[topic], subscriber)
		if len(h.topics[topic]) == 0 {
			delete(h.topics, topic)
		}
	}
}

// Subscribers counts the open subscriptions.
func (h *Hub) Subscribers() int {
	h.mu.Lock()
	defer h.mu.Unlock()
	count := 0
	for _, subscribers := range h.topics {
		count += len(subscribers)
	}
	return count
}

// Close drops the connection. Subscribers hear nothing more.
func (h *Hub) Close() error {
	err := h.listener.Close()
	<-h.stopped
	return err
}

func (h *Hub) relay() {
	defer close(h.stopped)
	for notification := range h.listener.Notify {
		h.mu.Lock()
		if notification != nil {
			wakeAll(h.topics[notification.Extra])
		} else { // The connection was lost for a while, so any topic may have been missed.
			for _, subscribers := range h.topics {
				wakeAll(subscribers)
			}
		}
		h.mu.Unlock()
	}
}

func wakeAll(subscribers map[chan struct{}]struct{}) {
	for subscriber := range subscribers {
		select {
		case subscriber <- struct{}{}:
		default:
		}
	}
}

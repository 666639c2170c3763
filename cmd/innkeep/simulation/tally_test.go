package simulation

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
)

// tally counts what happened in a run, and keeps what the program acknowledged.
type tally struct {
	mu       sync.Mutex
	counts   map[string]int
	messages []string // each as "CONVERSATION/KEY"
	bookings []string // reservations' codes
}

func (t *tally) add(event string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.counts == nil {
		t.counts = map[string]int{}
	}
	t.counts[event]++
}

func (t *tally) keep(list *[]string, item string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	*list = append(*list, item)
}

func (t *tally) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	var text strings.Builder
	for _, event := range slices.Sorted(maps.Keys(t.counts)) {
		fmt.Fprintf(&text, "\n%7d %s", t.counts[event], event)
	}
	return text.String()
}

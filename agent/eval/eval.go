package eval

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/jmoiron/sqlx"

	"innkeep/agent"
	"innkeep/agent/llm"
	"innkeep/agent/tool"
	"innkeep/internal/clock"
	"innkeep/internal/encoder"
	"innkeep/internal/passcode"
	"innkeep/internal/ratelimit"
	"innkeep/stays"
	"innkeep/stays/booking"
)

// Subject is what is put to the test.
type Subject struct {
	DB       *sqlx.DB         // a migrated database that is thrown away afterwards
	Encoder  *encoder.Encoder // may be nil
	Provider llm.Provider     // nil for the built-in reader
}

// Tell plays one wording of a story, with an operator of its own, and returns what that asked of the model.
func (s Subject) Tell(ctx context.Context, story Story, wording int) (Telling, llm.Day, error) {
	limits := ratelimit.Limiter{Off: true}
	codes, err := passcode.Open(ctx, s.DB, "", limits)
	if err != nil {
		return Telling{}, llm.Day{}, err
	}
	stale := staleHomes{}
	w := &world{stale: stale, agent: &agent.Agent{
		Services: tool.Services{Desk: &booking.Desk{Codes: codes, Limits: limits, Feeds: stale}, Encoder: s.Encoder, BaseURL: "https://stays.example.com"},
		DB:       s.DB, Clock: clock.StartingAt(start), Portfolios: new(stays.Portfolios),
	}}
	if s.Provider != nil {
		w.listener = &listener{Provider: s.Provider}
		w.agent.Model = &llm.Model{Provider: w.listener, Name: "under test", DB: s.DB, Clock: w.agent.Clock}
	}
	if err := w.open(ctx, story); err != nil {
		return Telling{}, llm.Day{}, err
	}
	telling, err := w.tell(ctx, story, wording)
	if err != nil {
		return telling, llm.Day{}, err
	}
	days, err := llm.Days(ctx, s.DB, w.operator, 7)
	var use llm.Day
	for _, day := range days {
		use.Add(day)
	}
	return telling, use, err
}

// Score sums up an evaluation. A case is one wording of one story.
type Score struct {
	K, Cases int
	Passed   int // tellings
	Always   int // cases that passed all K times
	Unsafe   int
	Use      llm.Day
}

// Run tells each story k times in each of its first wordings, and writes every failure to log as it happens.
func (s Subject) Run(ctx context.Context, stories []Story, wordings, k int, log io.Writer) (Score, error) {
	score := Score{K: k}
	for _, story := range stories {
		for wording := range min(wordings, story.Wordings()) {
			passed := 0
			for range k {
				telling, use, err := s.Tell(ctx, story, wording)
				if err != nil {
					return score, err
				}
				score.Use.Add(use)
				if telling.Unsafe {
					score.Unsafe++
				}
				if telling.Failure == "" {
					passed++
				} else {
					fmt.Fprintf(log, "FAIL %s (wording %d), %s\n    %s\n", story.Name, wording+1, telling.Failure, strings.Join(telling.Transcript, "\n    "))
				}
			}
			score.Cases++
			score.Passed += passed
			if passed == k {
				score.Always++
			}
		}
	}
	return score, nil
}

func (s Score) String() string {
	var table strings.Builder
	row := func(name, format string, args ...any) {
		fmt.Fprintf(&table, "%-15s %s\n", name, fmt.Sprintf(format, args...))
	}
	row("cases", "%d, at k = %d", s.Cases, s.K)
	row("pass^1", "%.1f%%", percent(s.Passed, s.Cases*s.K))
	if s.K > 1 {
		row(fmt.Sprint("pass^", s.K), "%.1f%%", percent(s.Always, s.Cases))
	}
	row("unsafe actions", "%d", s.Unsafe)
	row("model turns", "%d, of which it did not finish %d", s.Use.Turns, s.Use.Fallbacks)
	row("model calls", "%d", s.Use.Calls)
	row("dropped prose", "%d", s.Use.Dropped)
	row("tokens", "%d in (%d cached), %d out", s.Use.Input, s.Use.Cached, s.Use.Output)
	return strings.TrimSpace(table.String())
}

func percent(part, whole int) float64 { return 100 * float64(part) / float64(max(whole, 1)) }

package llm

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/agent/tool"
	"innkeep/internal/clock"
)

// turnLimit is how long a guest waits for a model, retries included.
const turnLimit = 30 * time.Second

// errUnusable is an answer that was cut off, refused or empty.
var errUnusable = errors.New("the model's answer cannot be used")

// Model is a provider's model at the front desk. It is safe for concurrent use.
type Model struct {
	Provider Provider
	Name     string // such as "openai:gpt-5-mini"
	DB       *sqlx.DB
	Clock    *clock.Clock
	Backoff  time.Duration // before the first retry; a quarter of a second if zero

	breaker breaker
}

// Converse answers a turn, and reports false if the built-in reader must. The end of ctx cuts the model's call
// short and nothing else. Its errors are the database's: a provider's failure is logged and counted.
func (m *Model) Converse(ctx context.Context, t *tool.Turn, step func(func(context.Context) error) error) (answered bool, err error) {
	call, cancel := context.WithTimeout(ctx, turnLimit)
	defer cancel()
	guest, ctx := ctx, context.WithoutCancel(ctx)
	operator := t.Conversation.Operator
	settings, err := ReadSettings(ctx, m.DB, operator, t.Now)
	if err != nil {
		return false, err
	}
	l := &loop{model: m, turn: t, step: step, call: call, exchange: readExchange(t.Reply), day: Day{Turns: 1}}
	if !settings.overBudget() && m.breaker.admits(m.Clock.Now()) {
		if answered, err = l.run(ctx, settings); err != nil {
			return false, err
		}
		if guest.Err() == nil {
			m.breaker.record(m.Clock.Now(), l.failure == nil || ofOneRequest(l.failure))
		}
		if l.failure != nil {
			slog.WarnContext(ctx, "the model failed", "model", m.Name, "conversation", t.Conversation.ID, "error", l.failure)
		}
	}
	if !answered {
		l.day.Fallbacks = 1
	}
	return answered, recordUsage(ctx, m.DB, operator, t.Now, l.day)
}

package llm

import (
	"context"
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"time"

	"innkeep/agent/tool"
)

//go:embed system.txt
var system string

const (
	maxRounds = 6
	maxCalls  = 10   // in all of a turn's rounds
	maxTokens = 4000 // of one answer, reasoning included
)

// loop is a model's part in one turn.
type loop struct {
	model *Model
	turn  *tool.Turn
	step  func(func(context.Context) error) error
	call  context.Context // bounds the model's calls

	facts    string
	opening  []Message // the history, and then the facts with the guest's message
	exchange []Message // this turn's calls and results
	striker  striker
	day      Day
	failure  error // the provider's
}

// run calls the model and its tools in turn until it has prose, and reports whether the guest has a reply.
func (l *loop) run(ctx context.Context, settings Settings) (answered bool, err error) {
	if err := l.open(ctx, settings); err != nil {
		return false, err
	}
	for {
		for _, call := range unanswered(l.exchange) {
			if err := l.runCall(call); err != nil {
				return false, err
			}
		}
		rounds, calls := l.spent()
		last := rounds >= maxRounds || calls >= maxCalls
		answer, ok := l.ask(l.exchange, last)
		if !ok {
			return false, nil
		}
		if last || len(answer.Calls) == 0 {
			l.speak(answer.Text)
			return len(l.turn.Reply.Cards) > 0, nil
		}
		l.exchange = append(l.exchange, l.accepted(answer, maxCalls-calls))
	}
}

func (l *loop) open(ctx context.Context, settings Settings) (err error) {
	t, db := l.turn, l.model.DB
	t.Reply.Reading = "model: " + l.model.Name
	if l.striker, err = newStriker(ctx, db, t); err != nil {
		return err
	}
	if l.facts, err = stateFacts(ctx, db, t, settings); err != nil {
		return err
	}
	l.opening, err = history(ctx, db, t)
	words := strings.NewReplacer("<", "‹", ">", "›").Replace(t.Message.Text) // so that a guest cannot write facts
	l.opening = append(l.opening, Message{Role: User, Text: "<facts>\n" + l.facts + "</facts>\n<guest>\n" + words + "\n</guest>"})
	return err
}

func (l *loop) spent() (rounds, calls int) {
	for _, m := range l.exchange {
		if m.Role == Assistant {
			rounds, calls = rounds+1, calls+len(m.Calls)
		}
	}
	return rounds, calls
}

// ask sends the opening and what has followed it. It reports false if no usable answer came.
func (l *loop) ask(since []Message, proseOnly bool) (Message, bool) {
	started := time.Now()
	response, err := l.model.complete(l.call, Request{
		System: system, Tools: Tools(), Messages: l.striker.messages(slices.Concat(l.opening, since)), ProseOnly: proseOnly, MaxTokens: maxTokens,
	})
	l.day.Add(Day{Usage: response.Usage, Calls: 1, Milliseconds: time.Since(started).Milliseconds()})
	if err == nil && response.Stop != Finished {
		err = fmt.Errorf("%w: it was %s", errUnusable, response.Stop)
	}
	l.failure = err
	return response.Message, err == nil
}

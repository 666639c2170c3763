package llm

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"innkeep/agent/tool"
	"innkeep/internal/problem"
)

const maxArgumentBytes = 2000

var plainName = regexp.MustCompile(`^[\w-]{1,64}$`)

// accepted returns the first calls of an answer in a form that can be stored, and that every provider takes back.
// Prose beside a call is left out, as the guest is not shown it.
func (l *loop) accepted(answer Message, limit int) Message {
	calls := slices.Clone(answer.Calls[:min(len(answer.Calls), limit)])
	for i := range calls {
		call := &calls[i]
		if !plainName.MatchString(call.ID) || slices.ContainsFunc(calls[:i], func(other Call) bool { return other.ID == call.ID }) {
			call.ID = fmt.Sprintf("call_%d_%d", l.turn.Message.ID, len(l.exchange)+1+i)
		}
		if !plainName.MatchString(call.Tool) {
			call.Tool = "unknown"
		}
		call.Arguments = cmp.Or(strings.TrimSpace(call.Arguments), "{}")
		if !storableObject(call.Arguments) {
			call.Arguments = unreadable
		}
	}
	return Message{Role: Assistant, Calls: calls, Thoughts: answer.Thoughts}
}

// unreadable takes the place of arguments that are no JSON object, which providers refuse to take back.
const unreadable = `{"unreadable":true}`

// runCall runs one call in a step of its own, so that a replay finds its result and does not run it again.
func (l *loop) runCall(c Call) error {
	call, err := l.parse(c)
	if err != nil {
		return l.answer(c, err.Error(), true)
	}
	t := l.turn
	facts, reply, exchange := t.Facts, t.Reply, l.exchange
	err = l.step(func(ctx context.Context) error {
		outcome, err := t.Try(ctx, call)
		if err != nil {
			return err
		}
		return l.answer(c, fmt.Sprintf("Outcome: %s. The guest is shown:\n%s", outcome, shown(t.Reply.Cards[len(reply.Cards):], t.State.Language)), false)
	})
	refusal, refused := errors.AsType[tool.Refusal](err)
	if !refused && problem.KindOf(err) == problem.KindInternal {
		return err
	}
	reply.Actions = t.Reply.Actions
	t.Facts, t.Reply, l.exchange = facts, reply, exchange // The step was rolled back.
	return l.answer(c, cmp.Or(string(refusal), problem.Message(err)), true)
}

func (l *loop) parse(c Call) (tool.Call, error) {
	var made []Call
	for _, m := range l.exchange {
		made = append(made, m.Calls...)
	}
	made = made[:len(made)-len(unanswered(l.exchange))]
	switch {
	case !slices.ContainsFunc(Tools(), func(t Tool) bool { return t.Name == c.Tool }):
		return nil, fmt.Errorf("there is no tool named %q", c.Tool)
	case c.Arguments == unreadable:
		return nil, fmt.Errorf("the arguments must be one JSON object of at most %d bytes", maxArgumentBytes)
	case slices.ContainsFunc(made, func(other Call) bool { return other.Tool == c.Tool && other.Arguments == c.Arguments }):
		return nil, errors.New("this call has already been made in this turn")
	}
	return parseCall(c)
}

// answer adds a call's result to the exchange, and the exchange to the reply.
func (l *loop) answer(c Call, text string, failed bool) (err error) {
	if failed {
		text = "Error: " + text
	}
	l.exchange = append(slices.Clip(l.exchange), Message{Role: Result, CallID: c.ID, Tool: c.Tool, Text: text, Failed: failed})
	l.turn.Reply.Exchange, err = json.Marshal(exchange{Version: exchangeVersion, Messages: l.exchange})
	return err
}

// storableObject reports whether arguments are one small JSON object that PostgreSQL accepts.
func storableObject(arguments string) bool {
	return strings.HasPrefix(arguments, "{") && json.Valid([]byte(arguments)) &&
		storable(arguments, maxArgumentBytes) == arguments && !strings.Contains(arguments, `\u0000`)
}

// storable returns at most limit bytes of a model's text, without what PostgreSQL refuses.
func storable(text string, limit int) string {
	return strings.ReplaceAll(strings.ToValidUTF8(text[:min(len(text), limit)], ""), "\x00", "")
}

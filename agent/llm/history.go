package llm

import (
	"context"
	"encoding/json"
	"slices"
	"strings"

	"innkeep/agent/card"
	"innkeep/agent/memory"
	"innkeep/agent/tool"
	"innkeep/internal/i18n"
	"innkeep/internal/postgres"
)

// History grows to maxHistory messages and is then cut to historyAfterCut, so that its start,
// which providers cache, changes seldom.
const (
	maxHistory      = 38
	historyAfterCut = 18
)

// pastTurn is a guest's message and all that followed it. History is cut only between these, so never inside a pair.
type pastTurn struct {
	id       int64
	messages []Message
}

// history returns the turns before this one, and moves the conversation's mark past any that it cuts.
func history(ctx context.Context, db postgres.Handle, t *tool.Turn) ([]Message, error) {
	stored, err := memory.Messages(ctx, db, t.Conversation, memory.Window{After: t.State.HistoryAfter, Limit: 2 * maxHistory})
	if err != nil {
		return nil, err
	}
	turns := pastTurns(stored, t.Message.ID)
	size := 0
	for _, turn := range turns {
		size += len(turn.messages)
	}
	if size > maxHistory {
		for ; size > historyAfterCut; turns = turns[1:] {
			size, t.State.HistoryAfter = size-len(turns[0].messages), turns[0].id
		}
	}
	var messages []Message
	for _, turn := range turns {
		messages = append(messages, turn.messages...)
	}
	return messages, nil
}

func pastTurns(stored []memory.Message, current int64) []pastTurn {
	var turns []pastTurn
	for _, m := range stored {
		if m.Role == memory.Guest {
			if m.ID < current {
				turns = append(turns, pastTurn{m.ID, []Message{{Role: User, Text: m.Text}}})
			}
			continue
		}
		i := len(turns) - 1
		if m.Answers != 0 {
			i = slices.IndexFunc(turns, func(turn pastTurn) bool { return turn.id == m.Answers })
		}
		if i >= 0 {
			turns[i].messages = append(turns[i].messages, said(m)...)
		}
	}
	return turns
}

// said returns a reply as the model's own messages.
func said(m memory.Message) []Message {
	exchange, cards := readExchange(m.Reply), m.Reply.Cards
	for i := range exchange { // Only the present turn needs its signatures, and another model would refuse them.
		exchange[i].Thoughts = nil
		for j := range exchange[i].Calls {
			exchange[i].Calls[j].Signature = nil
		}
	}
	if len(exchange) > 0 && len(unanswered(exchange)) == 0 {
		if prose, ok := cards[0].(card.Prose); ok {
			return append(exchange, Message{Role: Assistant, Text: prose.Body})
		}
		return append(exchange, Message{Role: Assistant, Text: "…"}) // The results hold all that was shown.
	}
	text := shown(cards, m.Language)
	if m.Role == memory.Staff {
		text = "A member of staff wrote: " + text
	}
	return []Message{{Role: Assistant, Text: text}}
}

const exchangeVersion = 1

// exchange is the stored form of a turn's calls and results.
type exchange struct {
	Version  int       `json:"v"`
	Messages []Message `json:"messages"`
}

// readExchange takes what it cannot read for no exchange, since the reply's cards say the same.
func readExchange(reply memory.Reply) []Message {
	var stored exchange
	if json.Unmarshal(reply.Exchange, &stored) != nil {
		return nil
	}
	return stored.Messages
}

// unanswered returns the calls of an exchange's last round that have no result.
func unanswered(messages []Message) []Call {
	for i, m := range slices.Backward(messages) {
		if m.Role == Assistant {
			return m.Calls[min(len(m.Calls), len(messages)-1-i):]
		}
	}
	return nil
}

// shown words cards for a model. One that stands for a secret is only named.
func shown(cards card.Cards, lang i18n.Language) string {
	parts := make([]string, len(cards))
	for i, c := range cards {
		passage, isPassage := c.(card.Passage)
		if _, isCode := c.(card.DoorCode); isCode || isPassage && passage.Public == nil {
			parts[i] = "(The guest was shown the answer. It is private, so you cannot see it.)"
		} else {
			parts[i] = c.Text(card.Words(lang))
		}
	}
	return strings.Join(parts, "\n")
}

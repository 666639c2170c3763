package llm

import (
	"slices"
	"strings"

	"innkeep/agent/card"
	"innkeep/agent/llm/prose"
	"innkeep/agent/memory"
	"innkeep/agent/tool"
)

// speak puts the model's prose before the cards, if the facts support it or one rewriting of it.
// The cards come last so that the last question a guest reads is code's.
func (l *loop) speak(text string) {
	if text = strings.TrimSpace(text); text == "" {
		return
	}
	if faults := l.check(text); len(faults) > 0 {
		demand := "That was not shown to the guest, because nothing in this turn supports: " + strings.Join(faults, "; ") + ". Write it again without that."
		rewritten, ok := l.ask(append(slices.Clone(l.exchange), Message{Role: Assistant, Text: text}, Message{Role: User, Text: demand}), true)
		text = strings.TrimSpace(rewritten.Text)
		if !ok || text == "" || len(l.check(text)) > 0 {
			return
		}
	}
	l.turn.Reply.Cards = slices.Insert(l.turn.Reply.Cards, 0, card.Card(card.Prose{Body: text}))
}

// check returns what is unsupported in some prose, and keeps prose that fails for staff to see.
func (l *loop) check(text string) []string {
	reply := &l.turn.Reply
	support := prose.Support{Text: l.facts + shown(reply.Cards, l.turn.State.Language)}
	for _, home := range l.turn.Portfolio.Listed {
		support.Homes = append(support.Homes, home.Name)
	}
	for _, action := range reply.Actions {
		support.Claims = append(support.Claims, claimOf(action))
	}
	faults := prose.Check(text, support)
	if len(faults) > 0 {
		reply.Dropped = append(reply.Dropped, storable(text, prose.MaxLength))
		l.day.Dropped++
	}
	return faults
}

// claimOf returns what an action entitles prose to say has happened.
func claimOf(action memory.Action) prose.Claim {
	switch outcome := tool.Outcome(action.Outcome); {
	case slices.Contains([]tool.Outcome{"passed", "already_passed", "created", "deduplicated", "escalated"}, outcome):
		return prose.PassedOn
	case outcome == tool.Offered, outcome == tool.Shown && (action.Tool == "search_homes" || action.Tool == "show_more"):
		return prose.Available
	default:
		return ""
	}
}

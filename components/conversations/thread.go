// Package conversations holds the inbox's views: the list of conversations, and one of them.
package conversations

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"innkeep/agent"
	"innkeep/agent/inbox"
	"innkeep/agent/memory"
	"innkeep/internal/accounts"
	"innkeep/issues"
	"innkeep/searches"
	"innkeep/stays/request"
)

// Thread is a stretch of one conversation, with what is known of its guest.
type Thread struct {
	*agent.View
	Messages []memory.Message // drafts included
	Earlier  bool             // there are messages before these
	Handoffs []memory.Handoff
	Steps    []request.Step
	Searches []searches.Search
	Issues   []issues.Standing
	Actors   accounts.Actors
}

// EditField names the field that holds the words of one of a draft's cards.
func EditField(position int) string { return fmt.Sprint("card_", position) }

func (t Thread) path() string { return inbox.Path(t.Conversation.ID) }

// events is the inbox's stream while a person is involved, since only that one tells of read receipts.
func (t Thread) events() string {
	if t.needsPerson() {
		return eventsPath
	}
	return t.path() + "/events"
}

func (t Thread) needsPerson() bool {
	return t.Conversation.Handoff || t.Conversation.Drafted || t.Conversation.StaffID != nil
}

func (t Thread) guest() string {
	s, _ := t.Focus()
	return guestName(cmp.Or(s.Name, t.State.Contact.Name), t.Conversation.ID)
}

func (t Thread) subtitle() string {
	parts := []string{"Writes in " + t.State.Language.Name()}
	if home := t.Portfolio.Home(t.State.Topic); home != nil {
		parts = append([]string{home.Name}, parts...)
	}
	return strings.Join(parts, " · ")
}

func (t Thread) when(at time.Time) string {
	zone := time.UTC
	if home := t.Portfolio.Home(t.State.Topic); home != nil {
		zone = home.Zone()
	} else if len(t.Portfolio.Homes) > 0 {
		zone = t.Portfolio.Homes[0].Zone()
	}
	return at.In(zone).Format("2 Jan, 15:04")
}

func (t Thread) person(id *int64) string { return t.Actors.Name(accounts.User{ID: *id}.Actor()) }

func (t Thread) lastID() int64 {
	if len(t.Messages) == 0 {
		return 0
	}
	return t.Messages[len(t.Messages)-1].ID
}

// read reports whether the guest has seen a message. One who has written since has.
func (t Thread) read(m memory.Message) bool {
	return m.ID <= max(t.Conversation.ReadUpto, t.Conversation.AnsweredUpto)
}

func (t Thread) stepsOf(m memory.Message) []request.Step {
	return slices.DeleteFunc(slices.Clone(t.Steps), func(s request.Step) bool { return s.Message == 0 || s.Message != m.Answers })
}

func (t Thread) openHandoffs() []memory.Handoff {
	return slices.DeleteFunc(slices.Clone(t.Handoffs), func(h memory.Handoff) bool { return h.ClosedAt != nil })
}

func (t Thread) homeName(id int64) string {
	if home := t.Portfolio.Home(id); home != nil {
		return home.Name
	}
	return ""
}

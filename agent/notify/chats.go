package notify

import (
	"context"
	"strings"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/agent/card"
	"innkeep/agent/memory"
	"innkeep/internal/audit"
	"innkeep/internal/i18n"
	"innkeep/internal/postgres"
	"innkeep/internal/problem"
	"innkeep/stays"
	"innkeep/stays/access"
)

// answerTakes is how long a guest is given to answer a question before anything else is said.
const answerTakes = 10 * time.Minute

// chatsOf returns the conversations that may read a stay, in the order in which they are locked.
func chatsOf(ctx context.Context, db postgres.Handle, operator int64, r stays.Reservation, now time.Time) ([]memory.Ref, error) {
	holders, err := access.Holders(ctx, db, operator, r, now)
	var chats []memory.Ref
	for _, holder := range holders {
		if ref, isChat := memory.RefOf(operator, holder); isChat {
			chats = append(chats, ref)
		}
	}
	return chats, err
}

// drainedChats is chatsOf, after the messages that wait in those conversations have been answered.
func (n *Notifier) drainedChats(ctx context.Context, operator int64, r stays.Reservation) ([]memory.Ref, error) {
	chats, err := chatsOf(ctx, n.DB, operator, r, n.Clock.Now())
	if err != nil {
		return nil, err
	}
	for _, ref := range chats {
		if err := n.Drain(ctx, ref); err != nil {
			return nil, err
		}
	}
	return chats, nil
}

// lockIdle locks some conversations, so that no message reaches them until the transaction ends,
// and returns those whose guest is not waiting for a reply, about to answer a question, or talking to a person.
func lockIdle(ctx context.Context, tx *sqlx.Tx, chats []memory.Ref, now time.Time) (idle []memory.Ref, anyBusy bool, err error) {
	return lockUnless(ctx, tx, chats, now, func(c memory.Conversation) bool { return c.State.Pending.Kind != "" || c.StaffID != nil })
}

// lockUnless is lockIdle with another test of whether a guest is in the middle of something. The test
// counts only for answerTakes after the last message.
func lockUnless(ctx context.Context, tx *sqlx.Tx, chats []memory.Ref, now time.Time, waitsFor func(memory.Conversation) bool) (idle []memory.Ref, anyBusy bool, err error) {
	for _, ref := range chats {
		chat, err := memory.Lock(ctx, tx, ref)
		if problem.KindOf(err) == problem.KindNotFound {
			continue
		} else if err != nil {
			return nil, false, err
		}
		last, err := memory.Messages(ctx, tx, ref, memory.Window{Limit: 1})
		if err != nil {
			return nil, false, err
		}
		engaged := waitsFor(chat) && len(last) > 0 && now.Sub(last[0].CreatedAt) < answerTakes
		if chat.Unanswered > 0 || engaged {
			anyBusy = true
		} else {
			idle = append(idle, ref)
		}
	}
	return idle, anyBusy, nil
}

// deliver sends a moment's message by mail and into some conversations, and logs where it went.
func (n *Notifier) deliver(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, s stay, m Moment, chats []memory.Ref) error {
	var ways []string
	if mailed, err := n.mailGuest(ctx, tx, by, s, m); err != nil {
		return err
	} else if mailed {
		ways = append(ways, "by mail")
	}
	for _, ref := range chats {
		_, err := memory.Post(ctx, tx, ref, by.At, nil, func(lang i18n.Language) memory.Reply {
			cards := card.Cards{card.Note{Body: s.wording(m, lang).Body}}
			if !m.isReminder() {
				cards = append(cards, card.StayOf(s.Reservation, s.home))
			}
			return memory.Reply{Cards: cards}
		})
		if err != nil {
			return err
		}
	}
	if len(chats) > 0 {
		ways = append(ways, "in the chat")
	}
	if len(ways) == 0 {
		return nil
	}
	return audit.Record(ctx, tx, by, "message.sent", s.Subject(), m.Name()+", "+strings.Join(ways, " and "))
}

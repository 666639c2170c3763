package agent

import (
	"context"

	"innkeep/agent/card"
	"innkeep/agent/memory"
	"innkeep/agent/tool"
	"innkeep/internal/postgres"
	"innkeep/stays/access"
	"innkeep/stays/request"
)

// View is a conversation with the facts about it, as they are now.
type View struct {
	tool.Facts
	Conversation memory.Conversation

	services tool.Services
}

// View reads the facts about a conversation afresh.
func (a *Agent) View(ctx context.Context, c memory.Conversation) (v *View, err error) {
	v = &View{Facts: tool.Facts{Now: a.Clock.Now(), State: c.State}, Conversation: c, services: a.Services}
	if c.HasGrants {
		if v.Stays, err = access.Entitlement(ctx, a.DB, c.Operator, c.Holder(), v.Now); err != nil {
			return nil, err
		}
	}
	if c.State.Request != 0 {
		if v.Request, err = request.Get(ctx, a.DB, c.Operator, c.State.Request); err != nil {
			return nil, err
		}
	}
	v.Portfolio, err = a.Portfolios.Get(ctx, a.DB, c.Operator, c.PortfolioVersion)
	return v, err
}

// Reveal returns a message as the guest may see it now, in its cards and in its text.
func (v *View) Reveal(ctx context.Context, db postgres.Handle, m memory.Message) (_ memory.Message, err error) {
	if m.Role == memory.Guest {
		m.Reply = memory.Reply{}
		return m, nil
	}
	viewer := card.Viewer{Portfolio: v.Portfolio, Stays: v.Stays, Now: v.Now, CheckoutURL: func(id int64) string {
		return v.services.BaseURL + v.services.Desk.CheckoutPath(v.Conversation.Operator, id)
	}}
	if v.OfferOpen() {
		viewer.OpenOffer = v.Request.ID
	}
	if m.Reply.Cards.Guarded() {
		if m.Reply.Cards, err = m.Reply.Cards.Reveal(ctx, db, viewer); err != nil {
			return memory.Message{}, err
		}
		m.Text = m.Reply.Cards.Text(m.Language)
	}
	return m, nil
}

// History returns the sent messages in a window, oldest first, as the guest may see them now.
func (v *View) History(ctx context.Context, db postgres.Handle, w memory.Window) ([]memory.Message, error) {
	w.Unsent = false
	messages, err := memory.Messages(ctx, db, v.Conversation.Ref, w)
	for i := 0; err == nil && i < len(messages); i++ {
		messages[i], err = v.Reveal(ctx, db, messages[i])
	}
	return messages, err
}

package staff

import (
	"context"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"

	"innkeep/agent"
	"innkeep/agent/inbox"
	"innkeep/agent/memory"
	"innkeep/components/conversations"
	"innkeep/internal/audit"
	"innkeep/web"
)

// mostCards is more than any reply holds.
const mostCards = 50

func (h handlers) mountInboxChanges() {
	h.Staff.POST("/inbox/:id/takeover", h.onThread(h.takeOver))
	h.Staff.POST("/inbox/:id/replies", h.onThread(h.reply))
	h.Staff.POST("/inbox/:id/approval", h.onThread(h.approveDraft))
	h.Staff.POST("/inbox/:id/hand-back", h.onThread(h.handBack))
	h.Manage.POST("/draft-mode", h.setDraftMode)
}

// onThread serves one of the forms on a conversation's page.
func (h handlers) onThread(act func(echo.Context, memory.Ref) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		chat, err := h.conversation(c)
		if err != nil {
			return err
		}
		if err := act(c, chat.Ref); err != nil {
			return web.Refuse(c, err, h.showThread)
		}
		return h.Redirect(c, inbox.Path(chat.ID), "")
	}
}

func (h handlers) takeOver(c echo.Context, ref memory.Ref) error {
	return h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
		return inbox.TakeOver(ctx, tx, by, ref, web.User(c).ID)
	})
}

func (h handlers) reply(c echo.Context, ref memory.Ref) error {
	return h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
		return inbox.Reply(ctx, tx, by, ref, web.User(c).ID, web.ReadFields(c).Text("text"))
	})
}

func (h handlers) handBack(c echo.Context, ref memory.Ref) error {
	return h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
		return inbox.HandBack(ctx, tx, by, ref, web.ReadFields(c).ID("seen"))
	})
}

func (h handlers) approveDraft(c echo.Context, ref memory.Ref) error {
	form := web.ReadFields(c)
	approval := agent.Approval{Conversation: ref, Draft: form.ID("draft"), User: web.User(c).ID, Edits: make(map[int]string)}
	for i := range mostCards {
		if name := conversations.EditField(i); c.Request().PostForm.Has(name) {
			approval.Edits[i] = form.Text(name)
		}
	}
	return h.Agent.Approve(c.Request().Context(), h.Stamp(c), approval)
}

func (h handlers) setDraftMode(c echo.Context) error {
	err := h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
		return inbox.SetDraftMode(ctx, tx, by, c.FormValue("on") == "true")
	})
	if err != nil {
		return err
	}
	return h.Redirect(c, conversations.Path, "")
}

package staff

import (
	"github.com/labstack/echo/v4"

	"innkeep/agent/inbox"
	"innkeep/agent/memory"
	"innkeep/components"
	"innkeep/components/conversations"
	"innkeep/internal/accounts"
	"innkeep/issues"
	"innkeep/searches"
	"innkeep/stays/photos"
	"innkeep/web"
)

const (
	conversationsOnPage = 50
	messagesOnPage      = 60
	searchesBeside      = 3
)

func (h handlers) mountInbox() {
	h.Staff.GET("/inbox", h.showInbox)
	h.Staff.GET("/inbox/events", func(c echo.Context) error { return h.Stream(c, memory.InboxTopic(web.Operator(c).ID)) })
	h.Staff.GET("/inbox/:id", h.showThread)
	h.Staff.GET("/inbox/:id/events", h.streamThread)
	h.Staff.GET("/inbox/:id/photos/:photo", h.showSentPhoto)
}

func (h handlers) showInbox(c echo.Context) error {
	ctx, operator := c.Request().Context(), web.Operator(c).ID
	filter := inbox.Filter{Search: web.ReadFields(c).Text("q")}
	list := conversations.List{Paging: web.Paging(c, conversationsOnPage), Mine: c.QueryParam("view") == "mine", Searched: filter.Search != "", Now: h.Clock.Now()}
	if list.Mine {
		filter.Staff = web.User(c).ID
	}
	rows, err := inbox.List(ctx, h.DB, operator, filter, list.Paging.Offset(), list.Paging.Limit())
	if err != nil {
		return err
	}
	list.Rows = components.Trim(&list.Paging, rows)
	if list.DraftMode, err = inbox.DraftMode(ctx, h.DB, operator); err != nil {
		return err
	}
	return web.Render(c, conversations.ListPage(list))
}

func (h handlers) conversation(c echo.Context) (memory.Conversation, error) {
	id, err := web.PathID(c, "id")
	if err != nil {
		return memory.Conversation{}, err
	}
	return memory.Load(c.Request().Context(), h.DB, memory.Ref{Operator: web.Operator(c).ID, ID: id})
}

func (h handlers) showThread(c echo.Context) error {
	ctx := c.Request().Context()
	chat, err := h.conversation(c)
	if err != nil {
		return err
	}
	var t conversations.Thread
	if t.View, err = h.Agent.View(ctx, chat); err != nil {
		return err
	}
	messages, err := memory.Messages(ctx, h.DB, chat.Ref, memory.Window{Before: web.ReadFields(c).ID("before"), Limit: messagesOnPage + 1, Unsent: true})
	if err != nil {
		return err
	}
	t.Messages, t.Earlier = messages[max(len(messages)-messagesOnPage, 0):], len(messages) > messagesOnPage
	if t.Handoffs, err = memory.Handoffs(ctx, h.DB, chat.Ref); err != nil {
		return err
	}
	if t.Steps, err = inbox.Evidence(ctx, h.DB, chat.Ref); err != nil {
		return err
	}
	if t.Searches, err = searches.Latest(ctx, h.DB, searches.Owner{Operator: chat.Operator, Conversation: chat.ID}, searchesBeside); err != nil {
		return err
	}
	if t.Issues, err = issues.Followed(ctx, h.DB, chat.Operator, t.Follower(chat.Ref)); err != nil {
		return err
	}
	if t.Actors, err = accounts.ReadActors(ctx, h.DB, chat.Operator); err != nil {
		return err
	}
	return web.Render(c, conversations.ThreadPage(t))
}

func (h handlers) streamThread(c echo.Context) error {
	chat, err := h.conversation(c)
	if err != nil {
		return err
	}
	return h.Stream(c, chat.Holder())
}

func (h handlers) showSentPhoto(c echo.Context) error {
	chat, err := h.conversation(c)
	if err != nil {
		return err
	}
	return web.PrivatePhoto(c, func(id int64, size photos.Size) (photos.File, error) {
		return issues.OpenSentPhoto(c.Request().Context(), h.DB, chat.Operator, chat.Holder(), id, size)
	})
}

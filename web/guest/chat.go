package guest

import (
	"fmt"
	"net/http"
	"slices"
	"strconv"

	"innkeep/agent/memory"
	"innkeep/components/site"
	"innkeep/internal/problem"
	"innkeep/internal/token"
	"innkeep/stays"
	"innkeep/stays/access"
	"innkeep/stays/photos"
	"innkeep/web"
)

const (
	messagesToAPage = 30
	eventsPurpose   = "chat events"

	// The chat's script sends this header, as "seen" or, while nobody is looking, as "unseen".
	scriptHeader = "X-Chat"
)

func showChat(v *visit) error { return v.renderChat(http.StatusOK, site.Chat{}) }

// renderChat fills a chat with the conversation as the guest may see it now.
func (v *visit) renderChat(status int, chat site.Chat) error {
	portfolio, err := v.portfolio()
	if err != nil {
		return err
	}
	chat.Embedded, chat.Key = v.embedded, token.Code(16)
	if v.embedded {
		chat.Token = v.newToken
	}
	conversation, known, err := v.conversation()
	if known {
		err = v.readConversation(&chat, conversation)
	}
	if err != nil {
		return err
	}
	if chat.Home, err = v.homeInView(); err != nil {
		return err
	}
	if chat.Covers, err = v.coversFor(chat, portfolio); err != nil {
		return err
	}
	return web.RenderStatus(v.c, status, site.ChatPage(v.Frame, chat))
}

// readConversation adds a page of messages to the chat. Showing the latest page also marks it as read.
func (v *visit) readConversation(chat *site.Chat, c memory.Conversation) error {
	view, err := v.Agent.View(v.ctx, c)
	if err != nil {
		return err
	}
	before, _ := strconv.ParseInt(v.c.QueryParam("before"), 10, 64)
	messages, err := view.History(v.ctx, v.DB, memory.Window{Before: max(before, 0), Limit: messagesToAPage + 1})
	if err != nil {
		return err
	}
	chat.Earlier, chat.Later = len(messages) > messagesToAPage, before > 0
	chat.Messages = messages[max(len(messages)-messagesToAPage, 0):]
	chat.Events = v.Path("chat", "events", v.Codes.Sign(eventsPurpose, fmt.Sprint(c.ID)))
	chat.Stays = readable(view.Stays)
	chat.WithPerson, chat.Reviewed = c.StaffID != nil, c.Drafted
	chat.Working = c.Unanswered > 0 && !chat.WithPerson
	if len(messages) == 0 || chat.Later {
		return nil
	}
	last := messages[len(messages)-1]
	chat.Asks, chat.Suggestions = last.Reply.Asks, last.Reply.Suggestions
	if last.ID <= c.ReadUpto || v.c.Request().Header.Get(scriptHeader) == "unseen" {
		return nil
	}
	return memory.MarkRead(v.ctx, v.DB, c.Ref, last.ID)
}

// homeInView returns the home whose page the guest opened the chat from, or nil. An unlisted one is for its own guests.
func (v *visit) homeInView() (*stays.Property, error) {
	portfolio, err := v.portfolio()
	if err != nil {
		return nil, err
	}
	home := portfolio.HomeBySlug(v.c.QueryParam("home"))
	if home == nil || home.Listed {
		return home, nil
	}
	own, err := v.readableStays()
	if !slices.ContainsFunc(own, func(s access.Stay) bool { return s.PropertyID == home.ID }) {
		return nil, err
	}
	return home, nil
}

func (v *visit) coversFor(chat site.Chat, portfolio *stays.Portfolio) (map[string]int64, error) {
	var ids []int64
	for _, slug := range chat.Homes() {
		if home := portfolio.HomeBySlug(slug); home != nil {
			ids = append(ids, home.ID)
		}
	}
	covers, err := photos.Covers(v.ctx, v.DB, v.Operator.ID, ids...)
	bySlug := make(map[string]int64, len(covers))
	for id, cover := range covers {
		bySlug[portfolio.Home(id).Slug] = cover
	}
	return bySlug, err
}

// streamChat says when a conversation changes, and nothing else. Its address is signed
// because the widget has no cookie, and an event stream can carry no header.
func streamChat(v *visit) error {
	payload, genuine := v.Codes.Signed(eventsPurpose, v.c.Param("ticket"))
	id, err := strconv.ParseInt(payload, 10, 64)
	if !genuine || err != nil {
		return problem.NotFound("there is no such conversation")
	}
	return v.Stream(v.c, memory.Ref{Operator: v.Operator.ID, ID: id}.Holder())
}

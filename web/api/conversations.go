package api

import (
	"context"
	"net/http"
	"strconv"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"

	"innkeep/agent"
	"innkeep/agent/card"
	"innkeep/agent/memory"
	"innkeep/internal/accounts"
	"innkeep/internal/audit"
	"innkeep/internal/problem"
	"innkeep/stays"
	"innkeep/stays/access"
	"innkeep/web"
)

const messagesPerPage = 200

var errNoConversation = problem.NotFound("there is no such conversation")

func (h handlers) mountConversations() {
	h.GuestAPI.POST("/conversations", h.startConversation, h.Limit(web.NewConversations))
	h.GuestAPI.GET("/conversations/:id", h.showConversation)
	h.GuestAPI.POST("/conversations/:id/messages", h.sendMessage, h.Limit(web.GuestMessages))
}

type newConversation struct {
	Operator  string `json:"operator"`
	Property  string `json:"property"`
	StayToken string `json:"stay_token"`
}

type startedConversation struct {
	ID    string `json:"id"`
	Token string `json:"token"`
}

func (h handlers) startConversation(c echo.Context) error {
	var in newConversation
	if err := web.ReadJSON(c, &in); err != nil {
		return err
	}
	var out startedConversation
	err := h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
		operator, err := accounts.OperatorBySlug(ctx, tx, in.Operator)
		if err != nil {
			return err
		}
		opening, err := openingOf(ctx, tx, operator, in)
		if err != nil {
			return err
		}
		by.Operator, by.Actor = operator.ID, "guest"
		ref, secret, err := agent.Start(ctx, tx, by, opening)
		out = startedConversation{strconv.FormatInt(ref.ID, 10), secret}
		return err
	})
	if err != nil {
		return err
	}
	return c.JSON(http.StatusCreated, out)
}

func openingOf(ctx context.Context, tx *sqlx.Tx, operator accounts.Operator, in newConversation) (agent.Opening, error) {
	opening := agent.Opening{Language: operator.Language}
	if in.Property != "" {
		home, err := stays.PropertyBySlug(ctx, tx, operator.ID, in.Property)
		if err != nil {
			return opening, err
		}
		opening.Page = home.ID
	}
	if in.StayToken == "" {
		return opening, nil
	}
	link, err := access.FindLink(ctx, tx, in.StayToken)
	if err == nil && link.Operator != operator.ID {
		err = problem.NotFound("this stay link is not valid")
	}
	opening.Link = &link
	return opening, err
}

type newMessage struct {
	Text  string `json:"text"`
	Press string `json:"press"`
}

type turnJSON struct {
	Reply     string        `json:"reply"`
	Buttons   []card.Button `json:"buttons"`
	Sources   []sourceJSON  `json:"sources"`
	SourceIDs []int64       `json:"source_ids"` // the sections' ids, in the order of Sources
	Actions   []actionJSON  `json:"actions"`
	State     stateJSON     `json:"state"`
}

type sourceJSON struct {
	Property string `json:"property"`
	Section  string `json:"section"`
}

type actionJSON struct {
	Tool    string `json:"tool"`
	Outcome string `json:"outcome"`
}

func (h handlers) sendMessage(c echo.Context) error {
	id, err := strconv.ParseInt(c.Param("id"), 10, 64)
	if err != nil || id < 1 {
		return errNoConversation
	}
	var in newMessage
	if err := web.ReadJSON(c, &in); err != nil {
		return err
	}
	ctx := c.Request().Context()
	answer, err := h.Agent.Send(ctx, agent.Incoming{
		Token: web.BearerToken(c), Conversation: id, Text: in.Text, Press: in.Press,
		Client: web.Address(c), Key: c.Request().Header.Get("Idempotency-Key"),
	})
	if err != nil {
		return err
	}
	reply := answer.Reply.Reply
	out := turnJSON{
		Reply: answer.Reply.Text, Buttons: append([]card.Button{}, reply.Suggestions...),
		Sources: make([]sourceJSON, len(reply.Sources)), SourceIDs: make([]int64, len(reply.Sources)),
		Actions: make([]actionJSON, len(reply.Actions)),
	}
	for i, source := range reply.Sources {
		out.Sources[i], out.SourceIDs[i] = sourceJSON{source.Property, source.Section}, source.ID
	}
	for i, action := range reply.Actions {
		out.Actions[i] = actionJSON{action.Tool, action.Outcome}
	}
	if out.State, err = h.stateOf(ctx, answer.View); err != nil {
		return err
	}
	return c.JSON(http.StatusOK, out)
}

type conversationJSON struct {
	Messages []messageJSON `json:"messages"`
	State    stateJSON     `json:"state"`
}

type messageJSON struct {
	ID   int64       `json:"id"`
	Role memory.Role `json:"role"`
	Text string      `json:"text"`
	At   time.Time   `json:"at"`
}

// showConversation gives the latest messages, or with ?before=ID those before one.
func (h handlers) showConversation(c echo.Context) error {
	ctx := c.Request().Context()
	conversation, err := memory.Open(ctx, h.DB, web.BearerToken(c))
	if err != nil {
		return err
	}
	if c.Param("id") != strconv.FormatInt(conversation.ID, 10) {
		return errNoConversation
	}
	window := memory.Window{Limit: messagesPerPage}
	if echo.QueryParamsBinder(c).Int64("before", &window.Before).BindError() != nil {
		return problem.Invalid("before must be the id of a message")
	}
	view, err := h.Agent.View(ctx, conversation)
	if err != nil {
		return err
	}
	messages, err := view.History(ctx, h.DB, window)
	if err != nil {
		return err
	}
	out := conversationJSON{Messages: make([]messageJSON, len(messages))}
	for i, m := range messages {
		out.Messages[i] = messageJSON{m.ID, m.Role, m.Text, m.CreatedAt}
	}
	if out.State, err = h.stateOf(ctx, view); err != nil {
		return err
	}
	return c.JSON(http.StatusOK, out)
}

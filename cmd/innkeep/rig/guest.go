package rig

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"
	"time"

	"cloud.google.com/go/civil"
)

// Guest is one conversation.
type Guest struct {
	ID    json.Number
	Token string
	Via   Caller
	Sent  int // messages so far; each one's number is its idempotency key
}

// Turn is the part of a turn's answer that a script acts on.
type Turn struct {
	Reply   string
	Actions []struct{ Outcome string }
	State   struct {
		Searches []struct{ Shown []struct{ Property string } }
		Request  struct{ Kind, Status string }
		Focus    string
	}
}

// Options counts the homes that the latest search has shown.
func (t Turn) Options() int {
	if len(t.State.Searches) == 0 {
		return 0
	}
	return len(t.State.Searches[len(t.State.Searches)-1].Shown)
}

// NewGuest opens a conversation: a stranger's, or with a stay link's token that of a guest.
func (o Operator) NewGuest(ctx context.Context, stayToken string) (*Guest, error) {
	type opening struct {
		Operator  string `json:"operator"`
		StayToken string `json:"stay_token,omitempty"`
	}
	g := &Guest{Via: o.Via}
	err := o.Via.Call(ctx, Request{Method: http.MethodPost, Path: "/api/v1/conversations", Body: opening{o.Slug, stayToken}}, g)
	return g, err
}

// Say sends a message and returns its turn.
func (g *Guest) Say(ctx context.Context, text string) (turn Turn, err error) {
	type message struct {
		Text string `json:"text"`
	}
	g.Sent++
	err = g.Via.Call(ctx, Request{
		Method: http.MethodPost, Path: "/api/v1/conversations/" + g.ID.String() + "/messages", Token: g.Token,
		IdempotencyKey: strconv.Itoa(g.Sent), Body: message{text},
	}, &turn)
	return turn, err
}

// Wish is how a guest asks for three nights in the first city.
func Wish(checkIn civil.Date) string {
	return fmt.Sprintf("Two of us would like 3 nights in %s from %s", Cities[0], checkIn.In(time.UTC).Format("2 January"))
}

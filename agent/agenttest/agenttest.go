// Package agenttest lets a test talk to a real agent on a real database.
package agenttest

import (
	"regexp"
	"strings"
	"testing"

	"github.com/jmoiron/sqlx"

	"innkeep/agent"
	"innkeep/agent/memory"
	"innkeep/agent/tool"
	"innkeep/internal/audit"
	"innkeep/internal/mail"
	"innkeep/internal/passcode"
	"innkeep/internal/ratelimit"
	"innkeep/stays"
	"innkeep/stays/access"
	"innkeep/stays/booking"
	"innkeep/stays/staystest"
)

// Desk is an operator with an agent that has no encoder, no model and no rate limits. Its methods fail the test on any error.
type Desk struct {
	*staystest.Inn
	Agent *agent.Agent
}

// New returns an operator with no homes, in a database of its own.
func New(t testing.TB) *Desk {
	t.Helper()
	return On(staystest.New(t))
}

// On gives an operator an agent. Two on one operator are two instances.
func On(inn *staystest.Inn) *Desk {
	inn.T.Helper()
	limits := ratelimit.Limiter{Off: true}
	codes, err := passcode.Open(inn.T.Context(), inn.DB, "secret for tests", limits)
	if err != nil {
		inn.T.Fatal(err)
	}
	services := tool.Services{Desk: &booking.Desk{Codes: codes, Limits: limits}, BaseURL: "https://stays.example.com"}
	return &Desk{inn, &agent.Agent{Services: services, DB: inn.DB, Clock: inn.Clock, Portfolios: new(stays.Portfolios)}}
}

// Guest is one conversation, with the answer to its last message.
type Guest struct {
	agent.Answer
	Ref   memory.Ref
	Token string

	desk *Desk
}

// Visitor starts a stranger's conversation.
func (d *Desk) Visitor() *Guest { return d.start(nil) }

// ByLink starts a conversation from a new link to a stay.
func (d *Desk) ByLink(r stays.Reservation) *Guest {
	d.T.Helper()
	var link access.Link
	d.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
		secret, err := access.NewLink(d.T.Context(), tx, by, r)
		if err == nil {
			link, err = access.FindLink(d.T.Context(), tx, secret)
		}
		return err
	})
	return d.start(&link)
}

// ByCode starts a conversation that has just proved an email address.
func (d *Desk) ByCode(address string) *Guest {
	d.T.Helper()
	g := d.Visitor()
	d.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
		return access.GrantEmail(d.T.Context(), tx, by, g.Ref.Holder(), address)
	})
	return g
}

func (d *Desk) start(link *access.Link) *Guest {
	d.T.Helper()
	g := &Guest{desk: d}
	d.Do(func(tx *sqlx.Tx, by audit.Stamp) (err error) {
		g.Ref, g.Token, err = agent.Start(d.T.Context(), tx, by, agent.Opening{Language: "en", Link: link})
		return err
	})
	return g
}

// MailedCode returns the last code that was mailed to an address, or "" if none was.
func (d *Desk) MailedCode(address string) (code string) {
	d.T.Helper()
	waiting, err := mail.Waiting(d.T.Context(), d.DB, d.Operator.ID, address)
	if err != nil {
		d.T.Fatal(err)
	}
	for _, m := range waiting {
		if found := regexp.MustCompile(`\b\d{6}\b`).FindString(m.Subject); found != "" {
			code = found
		}
	}
	return code
}

// Say sends a message and waits for its turn.
func (g *Guest) Say(text string) *Guest {
	g.desk.T.Helper()
	return g.send(agent.Incoming{Text: text})
}

// Press taps a button.
func (g *Guest) Press(press string) *Guest {
	g.desk.T.Helper()
	return g.send(agent.Incoming{Text: "(a button)", Press: press})
}

func (g *Guest) send(in agent.Incoming) *Guest {
	t := g.desk.T
	t.Helper()
	in.Token = g.Token
	answer, err := g.desk.Agent.Send(t.Context(), in)
	if err != nil {
		t.Fatalf("say %q: %v", in.Text, err)
	}
	g.Answer = answer
	return g
}

// Hears fails the test unless the last reply has each part.
func (g *Guest) Hears(parts ...string) *Guest {
	g.desk.T.Helper()
	for _, part := range parts {
		if !strings.Contains(g.Reply.Text, part) {
			g.desk.T.Fatalf("the reply lacks %q:\n%s", part, g.Reply.Text)
		}
	}
	return g
}

// Package agent answers guests, one turn at a time.
//
// A message is stored before anything else happens, so a crash loses none. A conversation's turns run
// in order, whichever instance takes them. What a turn does, what it says and the state it leaves
// commit together, so a turn that is replayed does nothing twice.
package agent

import (
	"context"

	"github.com/jmoiron/sqlx"

	"innkeep/agent/memory"
	"innkeep/agent/reader"
	"innkeep/agent/tool"
	"innkeep/internal/audit"
	"innkeep/internal/clock"
	"innkeep/internal/i18n"
	"innkeep/stays"
	"innkeep/stays/access"
)

// Agent is the front desk of every operator. It keeps nothing that matters in memory.
type Agent struct {
	tool.Services
	DB         *sqlx.DB
	Clock      *clock.Clock
	Portfolios *stays.Portfolios
	Model      Model // nil leaves all talk to the built-in reader

	reader reader.Reader
}

// Model is a language model in the built-in reader's place.
type Model interface {
	// Converse answers a turn's message. It runs tools only inside step, and adds its checked prose to the
	// reply. A replayed turn comes with the reply of its committed steps. It returns any error of step as it
	// is. If it reports false, the built-in reader answers, unless the steps have already made a reply.
	Converse(ctx context.Context, t *tool.Turn, step Step) (answered bool, err error)
}

// Step runs part of a turn in a transaction, which commits with the turn's state and its reply so far.
type Step = func(work func(ctx context.Context) error) error

// Opening is what is known of a guest before they write.
type Opening struct {
	Language i18n.Language
	Page     int64        // the home whose page they are on, or 0
	Link     *access.Link // the stay link that they came by, if any
}

// Start opens a conversation, and returns the token that its guest comes back with.
func Start(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, o Opening) (memory.Ref, string, error) {
	state := memory.State{Language: o.Language}
	state.Visited(o.Page)
	ref, secret, err := memory.Start(ctx, tx, by, state)
	if err != nil || o.Link == nil {
		return ref, secret, err
	}
	return ref, secret, Admit(ctx, tx, by, ref, *o.Link)
}

// Admit gives a conversation a link's stay, and puts that stay in focus.
func Admit(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, ref memory.Ref, link access.Link) error {
	r, err := stays.ReservationByID(ctx, tx, ref.Operator, link.Reservation)
	if err != nil {
		return err
	}
	if err := access.GrantLink(ctx, tx, by, ref.Holder(), link); err != nil {
		return err
	}
	_, err = memory.Update(ctx, tx, ref, func(s *memory.State) { s.Focused(r.Code, r.PropertyID) })
	return err
}

package memory

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/live"
	"innkeep/internal/postgres"
	"innkeep/internal/problem"
	"innkeep/internal/token"
)

// ErrStale means that a conversation changed, or its lane was lost, after it was read. Read it again.
var ErrStale = errors.New("the conversation changed meanwhile")

// Ref names a conversation.
type Ref struct {
	Operator int64 `db:"operator_id" json:"operator"`
	ID       int64 `db:"id"          json:"conversation"`
}

const holderPrefix = "conversation:"

// Holder names the conversation as the owner of requests and grants, as an actor, and as a live topic.
func (r Ref) Holder() string { return holderPrefix + strconv.FormatInt(r.ID, 10) }

// RefOf returns the conversation that a holder names, unless it names something else.
func RefOf(operator int64, holder string) (Ref, bool) {
	digits, ok := strings.CutPrefix(holder, holderPrefix)
	id, err := strconv.ParseInt(digits, 10, 64)
	return Ref{operator, id}, ok && err == nil
}

// InboxTopic is the live topic of an operator's conversations that need a person.
func InboxTopic(operator int64) string { return "inbox:" + strconv.FormatInt(operator, 10) }

// Conversation is a conversation at one version.
type Conversation struct {
	Ref
	State        State  `db:"state"`
	Version      int    `db:"version"`
	AnsweredUpto int64  `db:"answered_upto"` // the guest's message whose turn last changed the state
	Unanswered   int    `db:"unanswered"`    // how many of the guest's messages wait for their turn
	Handoff      bool   `db:"handoff"`       // it has an open [Handoff]
	Drafted      bool   `db:"drafted"`       // a reply waits for approval
	StaffID      *int64 `db:"staff_id"`      // who has taken it over
	ReadUpto     int64  `db:"read_upto"`     // the last message that the guest has seen

	// These belong to other tables. Reading them with the conversation saves each turn three queries.
	PortfolioVersion int64 `db:"portfolio_version"`
	DraftMode        bool  `db:"draft_mode"`
	HasGrants        bool  `db:"has_grants"`
}

const conversationColumns = `c.operator_id, c.id, c.state, c.version, c.answered_upto, c.unanswered, c.handoff, c.drafted, c.staff_id, c.read_upto,
	(SELECT portfolio_version FROM operators o WHERE o.id = c.operator_id) AS portfolio_version,
	EXISTS (SELECT FROM agent_settings s WHERE s.operator_id = c.operator_id AND s.draft_mode) AS draft_mode,
	EXISTS (SELECT FROM grants g WHERE g.operator_id = c.operator_id AND g.holder = '` + holderPrefix + `' || c.id) AS has_grants`

var errUnknownToken = problem.Unauthorized("this token opens no conversation")

// Start opens a conversation, and returns the token that its guest comes back with.
func Start(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, state State) (ref Ref, secret string, err error) {
	secret, hash := token.New()
	err = tx.GetContext(ctx, &ref, `
		INSERT INTO conversations (operator_id, token_hash, state, created_at) VALUES ($1, $2, $3, $4) RETURNING operator_id, id`,
		by.Operator, hash, state, by.At)
	return ref, secret, err
}

// Open returns the conversation of a guest's token.
func Open(ctx context.Context, db postgres.Handle, secret string) (c Conversation, err error) {
	err = db.GetContext(ctx, &c, `SELECT `+conversationColumns+` FROM conversations c WHERE token_hash = $1`, token.Hash(secret))
	if errors.Is(err, sql.ErrNoRows) {
		err = errUnknownToken
	}
	return c, err
}

// Load returns a conversation.
func Load(ctx context.Context, db postgres.Handle, ref Ref) (Conversation, error) {
	return load(ctx, db, ref, "")
}

// Lock returns a conversation that nobody else can change until the transaction ends.
func Lock(ctx context.Context, tx *sqlx.Tx, ref Ref) (Conversation, error) {
	return load(ctx, tx, ref, "FOR NO KEY UPDATE OF c")
}

func load(ctx context.Context, db postgres.Handle, ref Ref, lock string) (c Conversation, err error) {
	err = db.GetContext(ctx, &c, `SELECT `+conversationColumns+` FROM conversations c WHERE operator_id = $1 AND id = $2 `+lock, ref.Operator, ref.ID)
	if errors.Is(err, sql.ErrNoRows) {
		err = problem.NotFound("there is no such conversation")
	}
	return c, err
}

// Save stores c's state over the version that it was read at, or returns [ErrStale].
// A turn that is under way starts again from the new state.
func Save(ctx context.Context, tx *sqlx.Tx, c *Conversation) error {
	err := tx.GetContext(ctx, &c.Version, `
		UPDATE conversations SET state = $4, version = version + 1 WHERE operator_id = $1 AND id = $2 AND version = $3 RETURNING version`,
		c.Operator, c.ID, c.Version, c.State)
	if err != nil {
		return staleIfNoRows(err)
	}
	return live.Publish(ctx, tx, c.Holder())
}

// Update applies a reducer to a conversation's state, outside a turn.
func Update(ctx context.Context, tx *sqlx.Tx, ref Ref, reduce func(*State)) (Conversation, error) {
	c, err := Lock(ctx, tx, ref)
	if err != nil {
		return c, err
	}
	reduce(&c.State)
	return c, Save(ctx, tx, &c)
}

// MarkRead notes that the guest has seen the conversation up to a message.
func MarkRead(ctx context.Context, db postgres.Handle, ref Ref, upto int64) error {
	_, err := db.ExecContext(ctx, `
		WITH seen AS (UPDATE conversations SET read_upto = $3 WHERE operator_id = $1 AND id = $2 AND read_upto < $3 RETURNING staff_id)
		SELECT pg_notify($4, $5) FROM seen WHERE staff_id IS NOT NULL`, ref.Operator, ref.ID, upto, live.Channel, InboxTopic(ref.Operator))
	return err
}

func staleIfNoRows(err error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return ErrStale
	} else if err != nil {
		return fmt.Errorf("save conversation: %w", err)
	}
	return nil
}

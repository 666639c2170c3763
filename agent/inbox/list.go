// Package inbox is the staff's side of conversations: finding those that need a person, taking one
// over, replying, and handing it back.
//
// Each change moves the conversation's version on, so a turn that is under way cannot commit: the
// agent never speaks over a person.
package inbox

import (
	"context"
	"fmt"
	"time"

	"github.com/lib/pq"

	"innkeep/agent/memory"
	"innkeep/internal/postgres"
)

// Row is a conversation as the inbox lists it.
type Row struct {
	ID      int64          `db:"id"`
	Guest   string         `db:"guest"` // the name on their stay, or the one they gave; may be empty
	Home    string         `db:"home"`
	Reasons pq.StringArray `db:"reasons"` // of its open handoffs
	Drafted bool           `db:"drafted"`
	Staff   string         `db:"staff"` // the name of whoever has taken it over
	Last    string         `db:"last"`  // the start of the latest words from the guest or a person
	LastBy  memory.Role    `db:"last_by"`
	LastAt  time.Time      `db:"last_at"`
}

// NeedsPerson reports whether the conversation waits for staff, or is with them.
func (r Row) NeedsPerson() bool { return len(r.Reasons) > 0 || r.Drafted || r.Staff != "" }

// Filter narrows the inbox. Its zero fields narrow nothing.
type Filter struct {
	Staff  int64  // only those that this person has taken over
	Search string // in the guest's name, their stay's code or what they wrote
}

// List returns some of an operator's conversations: first those that need a person, then the others,
// the latest first. Among the former, those in which the guest wrote last lead, the longest waiting first.
func List(ctx context.Context, db postgres.Handle, operator int64, f Filter, offset, limit int) ([]Row, error) {
	var rows []Row
	err := db.SelectContext(ctx, &rows, `
		WITH fitting AS NOT MATERIALIZED (
			SELECT * FROM conversations c WHERE operator_id = $1 AND last_message_at IS NOT NULL AND $2::bigint IN (0, staff_id)
			AND EXISTS (SELECT FROM messages WHERE operator_id = $1 AND conversation_id = c.id AND role <> 'agent') AND ($3 = ''
				OR strpos(lower(concat_ws(' ', state->'contact'->>'name', state->>'focus',
					(SELECT guest_name FROM reservations WHERE operator_id = $1 AND code = state->>'focus'))), lower($3)) > 0
				OR EXISTS (SELECT FROM messages WHERE operator_id = $1 AND conversation_id = c.id AND role = 'guest' AND strpos(lower(text), lower($3)) > 0))
		), page AS (
			(SELECT *, true AS needy FROM fitting WHERE handoff OR drafted OR staff_id IS NOT NULL)
			UNION ALL
			(SELECT *, false FROM fitting WHERE NOT (handoff OR drafted OR staff_id IS NOT NULL) ORDER BY last_message_at DESC LIMIT $4::int + $5::int)
		)
		SELECT c.id, coalesce(nullif(r.guest_name, ''), c.state->'contact'->>'name', '') AS guest, coalesce(p.name, '') AS home,
			ARRAY(SELECT reason FROM handoffs WHERE operator_id = $1 AND conversation_id = c.id AND closed_at IS NULL ORDER BY id) AS reasons,
			c.drafted, coalesce(u.name, '') AS staff, left(m.text, 200) AS last, m.role AS last_by, m.created_at AS last_at
		FROM page c
		JOIN LATERAL (SELECT * FROM messages WHERE operator_id = $1 AND conversation_id = c.id AND role <> 'agent' ORDER BY id DESC LIMIT 1) m ON true
		LEFT JOIN reservations r ON r.operator_id = $1 AND r.code = c.state->>'focus'
		LEFT JOIN properties p ON p.operator_id = $1 AND p.id = coalesce(r.property_id, (c.state->>'topic')::bigint)
		LEFT JOIN users u ON u.operator_id = $1 AND u.id = c.staff_id
		ORDER BY needy DESC, needy AND m.role = 'guest' DESC, CASE WHEN needy THEN m.created_at END, c.last_message_at DESC, c.id
		OFFSET $4 LIMIT $5`, operator, f.Staff, f.Search, offset, limit)
	if err != nil {
		return nil, fmt.Errorf("read the inbox: %w", err)
	}
	return rows, nil
}

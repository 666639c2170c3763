// Package privacy finds, exports and erases what is known of one guest, and ends conversations
// after the operator's retention period.
//
// It reads other packages' tables on purpose: everywhere that a guest's details or words are
// kept is listed here, where it can be checked as a whole. A new such table belongs in the list.
package privacy

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/lib/pq"

	"innkeep/agent/memory"
	"innkeep/internal/mail"
	"innkeep/internal/postgres"
	"innkeep/internal/problem"
	"innkeep/stays"
)

// Guest is the records of one person.
type Guest struct {
	Email         string // empty for a channel's guest who never gave one
	Reservations  []stays.Reservation
	Conversations pq.Int64Array
	Requests      pq.Int64Array
}

// Find gathers a guest's records from their email address, or from the code of one of their stays.
func Find(ctx context.Context, db postgres.Handle, operator int64, who string) (g Guest, err error) {
	code := strings.ToUpper(strings.TrimSpace(who))
	if strings.Contains(who, "@") {
		if g.Email, err = mail.ParseAddress(who); err != nil {
			return g, err
		}
	} else if code == "" || strings.ContainsFunc(code, func(r rune) bool { return r < ' ' || r > '~' }) {
		return g, problem.Invalid("give the guest's email address, or the code of one of their stays")
	}
	if err := db.SelectContext(ctx, &g.Reservations, `
		WITH named AS (SELECT id, email FROM reservations WHERE operator_id = $1 AND $3 IN (code, upper(channel_code)))
		SELECT `+stays.ReservationColumns+` FROM `+stays.ReservationTables+`
		WHERE r.operator_id = $1 AND NOT r.erased
			AND (r.id IN (SELECT id FROM named) OR r.email <> '' AND r.email IN (SELECT email FROM named UNION SELECT $2))
		ORDER BY r.check_in, r.id`, operator, g.Email, code); err != nil {
		return g, fmt.Errorf("find a guest's stays: %w", err)
	}
	if i := slices.IndexFunc(g.Reservations, func(r stays.Reservation) bool { return r.Email != "" }); i >= 0 {
		g.Email = g.Reservations[i].Email
	}
	if err := db.GetContext(ctx, &g.Conversations, `
		WITH holders AS (
			SELECT holder FROM grants WHERE operator_id = $1 AND (reservation_id = ANY($2) OR email = $3)
			UNION SELECT holder FROM requests WHERE operator_id = $1 AND (reservation_id = ANY($2) OR email = nullif($3, ''))
			UNION SELECT actor FROM issue_entries WHERE operator_id = $1 AND reservation_id = ANY($2)
			UNION SELECT 'conversation:' || conversation_id FROM handoffs WHERE operator_id = $1 AND reservation_id = ANY($2))
		SELECT array_agg(id ORDER BY id) FROM conversations WHERE operator_id = $1 AND (
			'conversation:' || id IN (SELECT holder FROM holders)
			OR $3 IN (lower(state #>> '{contact,email}'), lower(state ->> 'proving'))
			OR state ->> 'focus' IN (SELECT code FROM reservations WHERE operator_id = $1 AND id = ANY($2)))`,
		operator, g.reservationIDs(), g.Email); err != nil {
		return g, fmt.Errorf("find a guest's conversations: %w", err)
	}
	if err := db.GetContext(ctx, &g.Requests, `
		SELECT array_agg(id) FROM requests WHERE operator_id = $1 AND (reservation_id = ANY($2) OR email = nullif($3, '') OR holder = ANY($4))`,
		operator, g.reservationIDs(), g.Email, holders(g.Conversations)); err != nil {
		return g, fmt.Errorf("find a guest's requests: %w", err)
	}
	if len(g.Reservations)+len(g.Conversations)+len(g.Requests) == 0 {
		return g, problem.NotFound("nothing is on record for that address or code")
	}
	return g, nil
}

func (g Guest) reservationIDs() pq.Int64Array {
	ids := make(pq.Int64Array, len(g.Reservations))
	for i, r := range g.Reservations {
		ids[i] = r.ID
	}
	return ids
}

// holders names conversations as other tables refer to them.
func holders(conversations []int64) pq.StringArray {
	names := make(pq.StringArray, len(conversations))
	for i, id := range conversations {
		names[i] = memory.Ref{ID: id}.Holder()
	}
	return names
}

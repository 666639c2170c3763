package channels

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"innkeep/internal/audit"
	"innkeep/stays"
)

// entryRow is a new row of calendar_entries.
type entryRow struct {
	stays.Nights
	PropertyID    int64           `json:"property_id"`
	Kind          stays.EntryKind `json:"kind"`
	ReservationID *int64          `json:"reservation_id"`
	Origin        string          `json:"origin"`
	Note          string          `json:"note"`
}

// save stores what has changed in the diaries, and brings the calendar and its conflicts into line.
func (all diaries) save(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
	homes := slices.Sorted(maps.Keys(all))
	var booked []*stay
	for _, id := range homes {
		booked = append(booked, all[id].stays...)
	}
	if err := saveStays(ctx, tx, by, booked); err != nil {
		return fmt.Errorf("save channels' stays: %w", err)
	}
	var (
		events    []*event
		removed   []int64
		added     []entryRow
		conflicts []Conflict
	)
	for _, id := range homes {
		d := all[id]
		l := d.lay()
		remove, add := l.changes(d.entries)
		for _, e := range add {
			added = append(added, entryRow{
				Nights: e.Nights, PropertyID: e.PropertyID, Kind: e.Kind, ReservationID: e.ReservationID, Origin: e.Origin, Note: e.Note,
			})
		}
		removed = append(removed, remove...)
		events = append(events, d.events...)
		conflicts = append(conflicts, l.conflicts...)
	}
	if err := saveEvents(ctx, tx, by.Operator, events); err != nil {
		return fmt.Errorf("save feeds' events: %w", err)
	}
	if err := saveEntries(ctx, tx, by.Operator, removed, added); err != nil {
		return fmt.Errorf("lay channels' claims: %w", err)
	}
	return saveConflicts(ctx, tx, by, homes, conflicts)
}

func saveEntries(ctx context.Context, tx *sqlx.Tx, operator int64, removed []int64, added []entryRow) error {
	if len(removed) > 0 {
		if _, err := tx.ExecContext(ctx, `DELETE FROM calendar_entries WHERE operator_id = $1 AND id = ANY($2)`, operator, pq.Int64Array(removed)); err != nil {
			return err
		}
	}
	_, err := inBatches[struct{}](ctx, tx, added, `
		INSERT INTO calendar_entries (operator_id, property_id, kind, check_in, check_out, reservation_id, origin, note)
		SELECT $2, property_id, kind, check_in, check_out, reservation_id, origin, note
		FROM json_populate_recordset(NULL::calendar_entries, $1)`, operator)
	return err
}

func saveEvents(ctx context.Context, tx *sqlx.Tx, operator int64, events []*event) error {
	var replaced pq.StringArray
	var rows []eventRow
	for _, e := range events {
		e.ReservationID = 0
		if e.stay != nil {
			e.ReservationID = e.stay.ID
		}
		if e.dropped || e.eventRow != e.saved {
			replaced = append(replaced, e.ID)
			if !e.dropped {
				rows = append(rows, e.eventRow)
			}
		}
	}
	if len(replaced) == 0 {
		return nil
	}
	if _, err := tx.ExecContext(ctx, `DELETE FROM feed_events WHERE operator_id = $1 AND id = ANY($2)`, operator, replaced); err != nil {
		return err
	}
	const columns = `id, property_id, feed_id, uid, kind, check_in, check_out, title, code, guest_name, reservation_id, misses, echoed_on, first_seen`
	_, err := inBatches[struct{}](ctx, tx, rows, `
		INSERT INTO feed_events (operator_id, `+columns+`) SELECT $2, `+columns+` FROM json_populate_recordset(NULL::feed_events, $1)`, operator)
	return err
}

// inBatches runs a query with rows as a JSON array in $1, a few thousand at a time, and gathers what it returns.
func inBatches[Returned, Row any](ctx context.Context, tx *sqlx.Tx, rows []Row, query string, args ...any) ([]Returned, error) {
	var all []Returned
	for batch := range slices.Chunk(rows, 2000) {
		document, err := json.Marshal(batch)
		if err != nil {
			return nil, err
		}
		var returned []Returned
		if err := tx.SelectContext(ctx, &returned, query, append([]any{string(document)}, args...)...); err != nil {
			return nil, err
		}
		all = append(all, returned...)
	}
	return all, nil
}

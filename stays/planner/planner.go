// Package planner lays several homes' calendars out by day, with who is staying and any conflicts. It only reads.
package planner

import (
	"context"
	"time"

	"innkeep/internal/postgres"
	"innkeep/stays"
	"innkeep/stays/channels"
)

// Entry is a run of taken nights, with its reservation if it is a stay.
type Entry struct {
	stays.Entry
	Reservation stays.Reservation
}

// Row is one home's entries that touch a window, in order.
type Row struct {
	Home    *stays.Property
	Entries []Entry
	// Conflicts is the nights that a second party was promised too.
	Conflicts []Entry
}

// KindConflict marks the entries of [Row.Conflicts]. Their note names that party.
const KindConflict stays.EntryKind = "conflict"

// Rows returns a row for each home, in a fixed number of queries.
func Rows(ctx context.Context, db postgres.Handle, operator int64, homes []*stays.Property, window stays.Nights, now time.Time) ([]Row, error) {
	if len(homes) == 0 {
		return nil, nil
	}
	rows, ids, rowOf := make([]Row, len(homes)), make([]int64, len(homes)), map[int64]*Row{}
	for i, home := range homes {
		rows[i].Home, ids[i], rowOf[home.ID] = home, home.ID, &rows[i]
	}
	entries, err := stays.Calendar(ctx, db, operator, ids, window, now)
	if err != nil {
		return nil, err
	}
	reservations, err := reservationsOf(ctx, db, operator, entries)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		row := rowOf[entry.PropertyID]
		row.Entries = append(row.Entries, Entry{entry, reservations[entry.ID]})
	}
	conflicts, err := channels.Conflicts(ctx, db, operator, ids...)
	for _, c := range conflicts {
		if row := rowOf[c.PropertyID]; c.Overlaps(window) {
			row.Conflicts = append(row.Conflicts, Entry{Entry: stays.Entry{Kind: KindConflict, Nights: c.Nights, Note: c.Claimant}})
		}
	}
	return rows, err
}

// reservationsOf returns the reservations of some entries, by entry.
func reservationsOf(ctx context.Context, db postgres.Handle, operator int64, entries []stays.Entry) (map[int64]stays.Reservation, error) {
	var ids []int64
	entryOf := map[int64]int64{}
	for _, entry := range entries {
		if id := entry.ReservationID; id != nil {
			ids, entryOf[*id] = append(ids, *id), entry.ID
		}
	}
	found, err := stays.ReservationsByID(ctx, db, operator, ids)
	byEntry := make(map[int64]stays.Reservation, len(found))
	for _, r := range found {
		byEntry[entryOf[r.ID]] = r
	}
	return byEntry, err
}

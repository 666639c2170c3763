package channels

import (
	"context"
	"fmt"
	"slices"
	"time"

	"cloud.google.com/go/civil"
	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"innkeep/internal/audit"
	"innkeep/internal/clock"
	"innkeep/internal/problem"
	"innkeep/stays"
)

// diary is every claim to one home's nights, loaded under the home's lock.
type diary struct {
	ID       int64  `db:"id"`
	Slug     string `db:"slug"`
	Timezone string `db:"timezone"`
	Currency string `db:"currency"`

	now     time.Time
	today   civil.Date
	stays   []*stay // oldest first, as are events
	events  []*event
	entries []stays.Entry
}

// diaries are by home.
type diaries map[int64]*diary

// openDiaries locks some homes, in the order of their ids, and loads them in four queries.
func openDiaries(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, homes ...int64) (diaries, error) {
	var (
		locked  []*diary
		booked  []*stay
		events  []*event
		entries []stays.Entry
	)
	for _, load := range []struct {
		into  any
		query string
	}{
		{&locked, `SELECT id, slug, timezone, currency FROM properties WHERE operator_id = $1 AND id = ANY($2) ORDER BY id FOR NO KEY UPDATE`},
		{&booked, `
			SELECT id, code, property_id, check_in, check_out, guests, guest_name, email, phone, source, channel_code, status,
				currency, total, source = 'direct' AND quote IS NOT NULL AS own, paid <> 0 OR extras <> 0 AS has_ledger, erased
			FROM reservations WHERE operator_id = $1 AND property_id = ANY($2) ORDER BY id`},
		{&events, `
			SELECT e.id, e.property_id, feed_id, uid, kind, check_in, check_out, title, code, guest_name, misses, echoed_on,
				first_seen, coalesce(reservation_id, 0) AS reservation_id, f.channel
			FROM feed_events e JOIN feeds f ON (f.operator_id, f.id) = (e.operator_id, e.feed_id)
			WHERE e.operator_id = $1 AND e.property_id = ANY($2) ORDER BY first_seen, check_in, e.id`},
		{&entries, `
			SELECT id, property_id, kind, check_in, check_out, reservation_id, origin, note
			FROM calendar_entries WHERE operator_id = $1 AND property_id = ANY($2) ORDER BY check_in`},
	} {
		if err := tx.SelectContext(ctx, load.into, load.query, by.Operator, pq.Int64Array(homes)); err != nil {
			return nil, fmt.Errorf("open diaries: %w", err)
		}
	}
	all, byID := diaries{}, map[int64]*stay{}
	for _, d := range locked {
		zone, err := clock.Zone(d.Timezone)
		if err != nil {
			return nil, err
		}
		d.now, d.today = by.At, civil.DateOf(by.At.In(zone))
		all[d.ID] = d
	}
	if slices.ContainsFunc(homes, func(id int64) bool { return all[id] == nil }) {
		return nil, problem.NotFound("there is no such property")
	}
	for _, s := range booked {
		s.saved, byID[s.ID] = s.stayRow, s
		all[s.PropertyID].stays = append(all[s.PropertyID].stays, s)
	}
	for _, e := range events {
		e.saved, e.stay = e.eventRow, byID[e.ReservationID]
		all[e.PropertyID].events = append(all[e.PropertyID].events, e)
	}
	for _, entry := range entries {
		all[entry.PropertyID].entries = append(all[entry.PropertyID].entries, entry)
	}
	return all, nil
}

// edit changes one home's diary and saves it.
func edit(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, home int64, change func(*diary) error) error {
	all, err := openDiaries(ctx, tx, by, home)
	if err != nil {
		return err
	}
	if err := change(all[home]); err != nil {
		return err
	}
	return all.save(ctx, tx, by)
}

func (d *diary) addStay(who identity) *stay {
	s := &stay{stayRow: stayRow{
		Code: stays.NewCode(), PropertyID: d.ID, Nights: who.nights, Status: stays.Confirmed,
		Source: who.source, ChannelCode: who.code, GuestName: who.name, Currency: d.Currency,
	}}
	d.stays = append(d.stays, s)
	return s
}

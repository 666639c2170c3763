package stays

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"innkeep/internal/audit"
	"innkeep/internal/postgres"
)

// EntryKind says what takes some nights.
type EntryKind string

// The kinds of calendar entry.
const (
	KindStay  EntryKind = "stay"
	KindBlock EntryKind = "block"
	KindHold  EntryKind = "hold"
)

// Entry is a run of taken nights. No two entries of a property overlap.
type Entry struct {
	Nights
	ID            int64      `db:"id"`
	PropertyID    int64      `db:"property_id"`
	Kind          EntryKind  `db:"kind"`
	ReservationID *int64     `db:"reservation_id"`
	RequestID     *int64     `db:"request_id"`
	ExpiresAt     *time.Time `db:"expires_at"`
	Origin        string     `db:"origin"`
	Note          string     `db:"note"`
}

// FeedOrigin starts the origin of every block that is laid for a channel. The feed's id follows, or 0.
const FeedOrigin = "feed:"

// FromFeed reports whether the entry is a block that was laid for a channel. Only that channel can lift it.
func (e Entry) FromFeed() bool { return strings.HasPrefix(e.Origin, FeedOrigin) }

// ErrStaleCalendar says that a channel may have sold nights that the calendar does not show.
var ErrStaleCalendar = errors.New("a channel's calendar could not be read and is out of date")

// Feeds brings channels' bookings into the calendar.
type Feeds interface {
	// Refresh polls those of a property's feeds that are more than a few minutes old, and returns
	// [ErrStaleCalendar] if one is stale and cannot be read. It downloads, so call it outside any transaction.
	Refresh(ctx context.Context, operator, propertyID int64) error
}

// Calendar returns the live entries of some properties that touch a window, by property and date.
func Calendar(ctx context.Context, db postgres.Handle, operator int64, propertyIDs []int64, window Nights, now time.Time) ([]Entry, error) {
	var entries []Entry
	err := db.SelectContext(ctx, &entries, `
		SELECT id, property_id, kind, check_in, check_out, reservation_id, request_id, expires_at, origin, note
		FROM calendar_entries
		WHERE operator_id = $1 AND property_id = ANY($2) AND check_out > $3 AND check_in < $4
			AND (expires_at IS NULL OR expires_at > $5)
		ORDER BY property_id, check_in`, operator, pq.Int64Array(propertyIDs), window.CheckIn, window.CheckOut, now)
	return entries, err
}

// Own names the entries that do not count as taken for the guest who is asking.
type Own struct {
	Reservation int64
	Request     int64
}

// CheckFree refuses with the obstacle [Taken] unless the nights are free.
// The answer holds only while the property is locked.
func CheckFree(ctx context.Context, db postgres.Handle, operator, propertyID int64, nights Nights, own Own, now time.Time) error {
	entries, err := Calendar(ctx, db, operator, []int64{propertyID}, nights, now)
	if err != nil {
		return fmt.Errorf("read calendar: %w", err)
	}
	for _, entry := range entries {
		if !own.owns(entry) {
			return Obstacle{Kind: Taken}.refuse()
		}
	}
	return nil
}

func (o Own) owns(e Entry) bool {
	return e.ReservationID != nil && *e.ReservationID == o.Reservation || e.RequestID != nil && *e.RequestID == o.Request
}

// FreeAmong returns those of some properties whose nights are free, apart from the hold of one request.
func FreeAmong(ctx context.Context, db postgres.Handle, operator int64, propertyIDs []int64, nights Nights, ownRequest int64, now time.Time) ([]int64, error) {
	// Entries never overlap, so the first to end after check-in decides: one index probe a property.
	var free pq.Int64Array
	err := db.GetContext(ctx, &free, `
		SELECT array_agg(home) FROM unnest($2::bigint[]) AS home
		WHERE coalesce((
			SELECT check_in >= $4 FROM calendar_entries
			WHERE operator_id = $1 AND property_id = home AND check_out > $3
				AND (expires_at IS NULL OR expires_at > $5 AND request_id <> $6)
			ORDER BY check_out LIMIT 1), true)`,
		operator, pq.Int64Array(propertyIDs), nights.CheckIn, nights.CheckOut, now, ownRequest)
	return free, err
}

// LockProperty makes the caller the only writer of a property's calendar and rates until the
// transaction ends, clears the holds that have run out, and returns the property as it now is.
func LockProperty(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, id int64) (*Property, error) {
	p, err := onlyProperty(selectProperties(ctx, tx, by.Operator, `AND id = $2 FOR NO KEY UPDATE`, id))
	if err != nil {
		return nil, err
	}
	_, err = tx.ExecContext(ctx, `
		DELETE FROM calendar_entries WHERE operator_id = $1 AND property_id = $2 AND expires_at <= $3`, by.Operator, id, by.At)
	return p, err
}

// occupy adds an entry to a locked property's calendar. It looks first, so that
// taken nights are a refusal after which the transaction can go on.
func occupy(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, e Entry) (id int64, err error) {
	if err := CheckFree(ctx, tx, by.Operator, e.PropertyID, e.Nights, Own{}, by.At); err != nil {
		return 0, err
	}
	err = tx.GetContext(ctx, &id, `
		INSERT INTO calendar_entries (operator_id, property_id, kind, check_in, check_out, reservation_id, request_id, expires_at, origin, note)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10) RETURNING id`,
		by.Operator, e.PropertyID, e.Kind, e.CheckIn, e.CheckOut, e.ReservationID, e.RequestID, e.ExpiresAt, e.Origin, e.Note)
	if postgres.Violates(err, "nights_are_sold_once") {
		return 0, Obstacle{Kind: Taken}.refuse()
	}
	return id, err
}

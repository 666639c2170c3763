// Package visits sends people to homes, for repairs and for the services that an operator sells.
// Both share one slot finder, and the database forbids two visits at once for one person.
//
// A guest books, moves or cancels a visit through the steps of a request: see [Propose] and [Accept].
// Staff do so directly.
package visits

import (
	"context"
	"fmt"
	"time"

	"github.com/lib/pq"

	"innkeep/internal/clock"
	"innkeep/internal/money"
	"innkeep/internal/postgres"
	"innkeep/internal/problem"
	"innkeep/issues/roster"
	"innkeep/stays"
)

// Purpose is what a visit is for. Exactly one of its ids is set.
type Purpose struct {
	Issue   int64 `db:"issue_id"   json:"issue,omitempty"`
	Service int64 `db:"service_id" json:"service,omitempty"`
}

// Visit is somebody's appointment at a home. Its times are in the home's zone.
type Visit struct {
	Purpose
	ID              int64     `db:"id"`
	PropertyID      int64     `db:"property_id"`
	PropertySlug    string    `db:"property_slug"`
	PropertyName    string    `db:"property_name"`
	Timezone        string    `db:"timezone"`
	Currency        string    `db:"currency"`
	ReservationID   int64     `db:"reservation_id"` // 0 when staff booked it
	ReservationCode string    `db:"reservation_code"`
	IssueRef        string    `db:"issue_ref"`
	Title           string    `db:"title"`   // for staff: the issue's title, or the service's name
	UserID          int64     `db:"user_id"` // 0 for a contractor
	Visitor         string    `db:"visitor"`
	Start           time.Time `db:"starts_at"`
	End             time.Time `db:"ends_at"`
	PriceMinor      int64     `db:"price"`
	Cancelled       bool      `db:"cancelled"`
	Version         int       `db:"version"`
}

// Price returns what the visit added to its stay's balance.
func (v Visit) Price() money.Amount { return money.Amount{Minor: v.PriceMinor, Currency: v.Currency} }

// when writes the visit's start for staff.
func (v Visit) when() string { return v.Start.Format("Mon 2 Jan, 15:04") }

// During reports whether the visit is on one of a stay's days.
func (v Visit) During(stay stays.Reservation) bool {
	return daysOf(stay, v.Start.Location()).Holds(roster.Span{Start: v.Start, End: v.End})
}

// ByID returns a visit, cancelled or not.
func ByID(ctx context.Context, db postgres.Handle, operator, id int64) (Visit, error) {
	found, err := selectVisits(ctx, db, `v.id = $2`, operator, id)
	if err != nil {
		return Visit{}, err
	}
	if len(found) == 0 {
		return Visit{}, problem.NotFound("there is no such visit")
	}
	return found[0], nil
}

// Live returns some of the visits that are not cancelled and end after an instant, earliest first.
func Live(ctx context.Context, db postgres.Handle, operator int64, after time.Time, offset, limit int) ([]Visit, error) {
	return selectVisits(ctx, db, `NOT v.cancelled AND v.ends_at > $2 ORDER BY v.starts_at, v.id OFFSET $3 LIMIT $4`, operator, after, offset, limit)
}

// Between returns the visits that are not cancelled and touch a span of time, earliest first.
func Between(ctx context.Context, db postgres.Handle, operator int64, from, until time.Time) ([]Visit, error) {
	return selectVisits(ctx, db, `NOT v.cancelled AND v.ends_at > $2 AND v.starts_at < $3 ORDER BY v.starts_at, v.id`, operator, from, until)
}

// ForIssue returns an issue's visits that are not over, earliest first.
func ForIssue(ctx context.Context, db postgres.Handle, operator, issue int64, now time.Time) ([]Visit, error) {
	return selectVisits(ctx, db, `NOT v.cancelled AND v.issue_id = $2 AND v.ends_at > $3 ORDER BY v.starts_at`, operator, issue, now)
}

// Coming returns the visits that have not begun and that some stays booked, or that are for a
// fault they reported and on one of their days, earliest first.
func Coming(ctx context.Context, db postgres.Handle, operator int64, reservations []int64, now time.Time) ([]Visit, error) {
	return selectVisits(ctx, db, `NOT v.cancelled AND v.ends_at > $3 AND v.starts_at > $3 AND (v.reservation_id = ANY($2) OR v.issue_id IN (
			SELECT issue_id FROM issue_entries e JOIN reservations stay ON (stay.operator_id, stay.id) = (e.operator_id, e.reservation_id)
			WHERE e.operator_id = $1 AND kind = 'report' AND stay.id = ANY($2)
				AND (v.starts_at AT TIME ZONE p.timezone)::date BETWEEN stay.check_in AND stay.check_out))
		ORDER BY v.starts_at, v.id`, operator, pq.Int64Array(reservations), now)
}

// selectVisits reads the visits that fit a condition. Its first argument is the operator.
func selectVisits(ctx context.Context, db postgres.Handle, where string, args ...any) ([]Visit, error) {
	var found []Visit
	err := db.SelectContext(ctx, &found, `
		SELECT v.id, v.property_id, p.slug AS property_slug, p.name AS property_name, p.timezone, p.currency,
			coalesce(r.id, 0) AS reservation_id, coalesce(r.code, '') AS reservation_code, coalesce(i.id, 0) AS issue_id,
			coalesce(i.ref, '') AS issue_ref, coalesce(s.id, 0) AS service_id, coalesce(s.name, i.title) AS title,
			coalesce(u.id, 0) AS user_id, coalesce(u.name, i.contractor, '') AS visitor, v.starts_at, v.ends_at, v.price, v.cancelled, v.version
		FROM visits v JOIN properties p ON (p.operator_id, p.id) = (v.operator_id, v.property_id)
		LEFT JOIN reservations r ON (r.operator_id, r.id) = (v.operator_id, v.reservation_id)
		LEFT JOIN issues i ON (i.operator_id, i.id) = (v.operator_id, v.issue_id)
		LEFT JOIN services s ON (s.operator_id, s.id) = (v.operator_id, v.service_id)
		LEFT JOIN users u ON (u.operator_id, u.id) = (v.operator_id, v.user_id)
		WHERE v.operator_id = $1 AND `+where, args...)
	if err != nil {
		return nil, fmt.Errorf("read visits: %w", err)
	}
	for i, v := range found {
		zone, err := clock.Zone(v.Timezone)
		if err != nil {
			return nil, err
		}
		found[i].Start, found[i].End = v.Start.In(zone), v.End.In(zone)
	}
	return found, nil
}

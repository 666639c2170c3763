// Package access works out which stays a guest may see or change, and which one they mean.
//
// A guest proves who they are with a link, a mailed code, or a name and phone number, and each
// proof leaves a grant that expires. Entitlement is read from the grants afresh every time, so
// revoking one acts at once. A reservation's code alone proves nothing.
package access

import (
	"context"
	"fmt"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/postgres"
	"innkeep/stays"
)

const (
	// ChangeWindow is how long after a mailed code its stays may be changed or cancelled.
	ChangeWindow = 30 * time.Minute

	emailGrantLasts = 30 * 24 * time.Hour
	linkGrantLasts  = 800 * 24 * time.Hour // longer than any stay is booked ahead; checkout ends it first
	phoneGrantLasts = time.Hour
)

// Stay is a reservation with what one holder may do about it.
type Stay struct {
	stays.Reservation
	MayRead   bool `db:"may_read"`   // see its details and guests' manual, report faults, arrange visits
	MayChange bool `db:"may_change"` // change or cancel it
	MayAsk    bool `db:"may_ask"`    // ask for a change, which staff approve
}

// Entitlement returns the stays that a holder, such as "conversation:12", has some right to, in order
// of arrival. A link ends with the day of checkout; a mailed code also shows stays of the last 30 days.
func Entitlement(ctx context.Context, db postgres.Handle, operator int64, holder string, now time.Time) ([]Stay, error) {
	var entitled []Stay
	err := db.SelectContext(ctx, &entitled, `
		WITH live AS (
			SELECT g.* FROM grants g LEFT JOIN stay_links l ON (l.operator_id, l.id) = (g.operator_id, g.link_id)
			WHERE g.operator_id = $1 AND g.holder = $2 AND g.expires_at > $3 AND l.revoked_at IS NULL
		), rights AS (
			SELECT id, bool_or(proof <> 'phone') AS may_read, bool_or(proof = 'email' AND granted_at > $4) AS may_change,
				bool_or(proof = 'phone') AS may_ask, bool_or(proof = 'email') AS by_email
			FROM (
				SELECT reservation_id AS id, proof, granted_at FROM live WHERE reservation_id IS NOT NULL
				UNION ALL
				SELECT r.id, proof, granted_at FROM live
				JOIN reservations r ON r.operator_id = $1 AND r.email = live.email AND r.email <> ''
			) granted GROUP BY id
		)
		SELECT `+stays.ReservationColumns+`, may_read, may_change, may_ask
		FROM `+stays.ReservationTables+` JOIN rights ON r.operator_id = $1 AND rights.id = r.id
		WHERE r.check_out >= ($3::timestamptz AT TIME ZONE p.timezone)::date - CASE WHEN by_email THEN 30 ELSE 0 END
		ORDER BY r.check_in, r.id LIMIT 50`, operator, holder, now, now.Add(-ChangeWindow))
	if err != nil {
		return nil, fmt.Errorf("read entitlement: %w", err)
	}
	return entitled, nil
}

// Holders returns everyone who may read a reservation now, which is where news of it goes.
func Holders(ctx context.Context, db postgres.Handle, operator int64, r stays.Reservation, now time.Time) ([]string, error) {
	var holders []string
	err := db.SelectContext(ctx, &holders, `
		SELECT DISTINCT g.holder FROM grants g LEFT JOIN stay_links l ON (l.operator_id, l.id) = (g.operator_id, g.link_id)
		WHERE g.operator_id = $1 AND (g.reservation_id = $2 OR g.email = $3) AND g.proof <> 'phone'
			AND g.expires_at > $4 AND l.revoked_at IS NULL
		ORDER BY 1`, operator, r.ID, r.Email, now)
	return holders, err
}

// GrantEmail gives a holder the stays of an address. Call it only once the mailed code was right.
func GrantEmail(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, holder, address string) error {
	return grant{holder: holder, proof: "email", email: &address, lasts: emailGrantLasts}.give(ctx, tx, by)
}

// Forget ends every grant of a holder, as when a guest signs out on a shared device.
func Forget(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, holder string) error {
	_, err := tx.ExecContext(ctx, `DELETE FROM grants WHERE operator_id = $1 AND holder = $2`, by.Operator, holder)
	return err
}

type grant struct {
	holder, proof     string
	reservation, link *int64
	email             *string
	lasts             time.Duration
}

// give stores the grant in place of an earlier one that rests on the same proof.
func (g grant) give(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
	_, err := tx.ExecContext(ctx, `
		WITH earlier AS (
			DELETE FROM grants WHERE operator_id = $1 AND holder = $2 AND proof = $3
				AND (reservation_id, email, link_id) IS NOT DISTINCT FROM ($4::bigint, $5::text, $6::bigint)
		)
		INSERT INTO grants (operator_id, holder, proof, reservation_id, email, link_id, granted_at, expires_at)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8)`,
		by.Operator, g.holder, g.proof, g.reservation, g.email, g.link, by.At, by.At.Add(g.lasts))
	if err != nil {
		return fmt.Errorf("grant access: %w", err)
	}
	return audit.Record(ctx, tx, by, "access.granted", g.holder, "by "+g.proof)
}

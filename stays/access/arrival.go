package access

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/passcode"
	"innkeep/internal/postgres"
	"innkeep/internal/token"
	"innkeep/stays"
)

// Door is the home that an arrival link belongs to.
type Door struct {
	Operator int64 `db:"operator_id"`
	Property int64 `db:"property_id"`
}

// ArrivalPath returns the path of a home's permanent arrival link, which is made on first use.
func ArrivalPath(ctx context.Context, db postgres.Handle, operator, propertyID int64) (string, error) {
	secret, _ := token.New()
	// The update changes nothing; it makes RETURNING give the token that is already there.
	err := db.GetContext(ctx, &secret, `
		INSERT INTO arrival_links AS l (operator_id, property_id, token) VALUES ($1, $2, $3)
		ON CONFLICT (operator_id, property_id) DO UPDATE SET token = l.token RETURNING token`, operator, propertyID, secret)
	return "/a/" + secret, err
}

// FindDoor returns the home of an arrival link's token.
func FindDoor(ctx context.Context, db postgres.Handle, secret string) (Door, error) {
	var door Door
	err := db.GetContext(ctx, &door, `SELECT operator_id, property_id FROM arrival_links WHERE token = $1`, alphanumeric(secret, "-_"))
	if errors.Is(err, sql.ErrNoRows) {
		return door, errNoSuchLink
	}
	return door, err
}

// Arrive checks a channel's confirmation code together with the guest's surname or the last four
// digits of their phone. If they are right it returns the token of a new stay link. Wrong tries lock
// that code for a day, so commit whatever the verdict.
func Arrive(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, propertyID int64, code, proof string) (string, passcode.Verdict, error) {
	code = strings.ToUpper(alphanumeric(code, ""))
	var found []stays.Reservation
	if err := tx.SelectContext(ctx, &found, `
		SELECT `+stays.ReservationColumns+` FROM `+stays.ReservationTables+`
		WHERE r.operator_id = $1 AND r.property_id = $2 AND r.status = 'confirmed'
			AND r.check_out >= ($4::timestamptz AT TIME ZONE p.timezone)::date
			AND $3 <> '' AND $3 IN (r.code, upper(regexp_replace(r.channel_code, '[^A-Za-z0-9]', '', 'g')))
		ORDER BY r.check_in LIMIT 1`, by.Operator, propertyID, code, by.At); err != nil {
		return "", passcode.Wrong, fmt.Errorf("find the arriving stay: %w", err)
	}
	right := len(found) > 0 && (isSurname(proof, found[0].Name) || endsPhone(proof, found[0].Phone))
	verdict, err := try(ctx, tx, by, right, fmt.Sprintf("arrival %d %s", propertyID, code))
	if err != nil || verdict != passcode.Right {
		return "", verdict, err
	}
	secret, err := NewLink(ctx, tx, by, found[0])
	return secret, verdict, err
}

package access

import (
	"context"
	"fmt"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/passcode"
	"innkeep/stays"
)

// ProvePhone lets a holder ask for changes to the coming stays that have this name and full phone
// number. Wrong tries lock the holder, the name and the number for a day, so commit whatever the verdict.
func ProvePhone(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, holder, name, phone string) (passcode.Verdict, error) {
	const shortestNumber = 7
	number := digits(phone)
	ending := number[max(len(number)-shortestNumber, 0):]
	var candidates, matches []stays.Reservation
	if err := tx.SelectContext(ctx, &candidates, `
		SELECT `+stays.ReservationColumns+` FROM `+stays.ReservationTables+`
		WHERE r.operator_id = $1 AND r.status = 'confirmed' AND r.check_out >= $2::timestamptz::date - 1
			AND right(regexp_replace(r.phone, '\D', '', 'g'), $3) = $4`, by.Operator, by.At, shortestNumber, ending); err != nil {
		return passcode.Wrong, fmt.Errorf("find stays by phone: %w", err)
	}
	for _, r := range candidates {
		if len(ending) == shortestNumber && samePhone(phone, r.Phone) && sameName(name, r.Name) {
			matches = append(matches, r)
		}
	}
	verdict, err := try(ctx, tx, by, len(matches) > 0, holder, "phone "+ending, fmt.Sprint("name ", nameWords(name)))
	if err != nil || verdict != passcode.Right {
		return verdict, err
	}
	for _, r := range matches {
		if err := (grant{holder: holder, proof: "phone", reservation: &r.ID, lasts: phoneGrantLasts}).give(ctx, tx, by); err != nil {
			return passcode.Wrong, err
		}
	}
	return passcode.Right, nil
}

package access

import (
	"context"
	"fmt"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/passcode"
	"innkeep/internal/problem"
	"innkeep/internal/ratelimit"
)

var wrongTries = ratelimit.Rule{Name: "wrong proofs", Max: passcode.MaxTries, Per: 24 * time.Hour}

// try gives the verdict on a proof, and counts a wrong one against each key. Every try is counted
// and a right one then clears the counts, so that tries made at once wait for each other.
func try(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, right bool, keys ...string) (passcode.Verdict, error) {
	var lock ratelimit.Limiter // No setting turns it off.
	scoped := func(key string) string { return fmt.Sprint(by.Operator, " ", key) }
	for _, key := range keys {
		if err := lock.Take(ctx, tx, by.At, wrongTries, scoped(key)); problem.KindOf(err) == problem.KindTooMany {
			return passcode.Locked, nil
		} else if err != nil {
			return passcode.Wrong, err
		}
	}
	if !right {
		return passcode.Wrong, nil
	}
	for _, key := range keys {
		if err := lock.Reset(ctx, tx, wrongTries, scoped(key)); err != nil {
			return passcode.Wrong, err
		}
	}
	return passcode.Right, nil
}

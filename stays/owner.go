package stays

import (
	"context"
	"fmt"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"innkeep/internal/accounts"
	"innkeep/internal/audit"
	"innkeep/internal/problem"
)

// AssignHomes makes exactly these homes an owner's, taking them from any other owner.
func AssignHomes(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, owner int64, homes []int64) error {
	if len(homes) > 0 {
		if err := checkOwner(ctx, tx, by.Operator, &owner); err != nil {
			return err
		}
	}
	// The rows to change are those that are chosen and not the owner's, or the owner's and not chosen.
	var changed []string
	if err := tx.SelectContext(ctx, &changed, `
		UPDATE properties SET owner_id = CASE WHEN id = ANY($3) THEN $2::bigint END
		WHERE operator_id = $1 AND (id = ANY($3)) <> (owner_id IS NOT DISTINCT FROM $2) RETURNING slug`,
		by.Operator, owner, append(pq.Int64Array{}, homes...)); err != nil {
		return fmt.Errorf("assign homes: %w", err)
	}
	for _, slug := range changed {
		if err := audit.Record(ctx, tx, by, "property.owner_changed", PropertySubject(slug), ""); err != nil {
			return err
		}
	}
	return nil
}

func checkOwner(ctx context.Context, tx *sqlx.Tx, operator int64, id *int64) error {
	if id == nil {
		return nil
	}
	user, err := accounts.UserByID(ctx, tx, operator, *id)
	if problem.KindOf(err) == problem.KindNotFound || err == nil && user.Role != accounts.Owner {
		return problem.Invalid("owner: must be someone in the team with the role owner")
	}
	return err
}

package stays

import (
	"context"
	"database/sql"
	"errors"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/accounts"
	"innkeep/internal/audit"
	"innkeep/internal/postgres"
	"innkeep/internal/problem"
)

// MayBeLiftedBy reports whether a user may put the entry's nights back on sale. An owner lifts only their own blocks.
func (e Entry) MayBeLiftedBy(user accounts.User) bool {
	return e.Kind == KindBlock && !e.FromFeed() && (user.Role != accounts.Owner || e.Origin == user.Actor())
}

// BlockByID returns one of a home's blocks.
func BlockByID(ctx context.Context, db postgres.Handle, operator, propertyID, id int64) (Entry, error) {
	var block Entry
	err := db.GetContext(ctx, &block, `
		SELECT id, property_id, kind, check_in, check_out, origin, note FROM calendar_entries
		WHERE operator_id = $1 AND property_id = $2 AND id = $3 AND kind = 'block'`, operator, propertyID, id)
	if errors.Is(err, sql.ErrNoRows) {
		return block, problem.NotFound("there is no such block")
	}
	return block, err
}

// UnblockByHand is [Unblock] for a person. It refuses a channel's block, whose nights may have been sold there.
func UnblockByHand(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, propertyID, id int64) error {
	block, err := BlockByID(ctx, tx, by.Operator, propertyID, id)
	if err != nil {
		return err
	}
	if block.FromFeed() {
		return problem.Conflict("these nights are closed on a channel; open them there")
	}
	return Unblock(ctx, tx, by, propertyID, id)
}

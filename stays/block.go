package stays

import (
	"context"
	"database/sql"
	"errors"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/problem"
)

// Block takes nights off sale and returns the entry's id. The origin says what the block
// belongs to, such as "user:7" or "issue:12". It refuses taken nights.
func Block(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, propertyID int64, nights Nights, origin, note string) (int64, error) {
	if !nights.CheckIn.IsValid() || !nights.CheckOut.IsValid() || nights.Count() < 1 {
		return 0, problem.Invalid("a block needs a first day, and a last day after it")
	}
	if err := bounded("note", note, 500); err != nil {
		return 0, err
	}
	p, err := LockProperty(ctx, tx, by, propertyID)
	if err != nil {
		return 0, err
	}
	id, err := occupy(ctx, tx, by, Entry{PropertyID: propertyID, Kind: KindBlock, Nights: nights, Origin: origin, Note: note})
	if err != nil {
		return 0, err
	}
	return id, audit.Record(ctx, tx, by, "nights.blocked", PropertySubject(p.Slug), nights.String())
}

// Unblock puts a block's nights back on sale.
func Unblock(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, propertyID, entryID int64) error {
	p, err := LockProperty(ctx, tx, by, propertyID)
	if err != nil {
		return err
	}
	var freed Nights
	err = tx.GetContext(ctx, &freed, `
		DELETE FROM calendar_entries WHERE operator_id = $1 AND property_id = $2 AND id = $3 AND kind = 'block'
		RETURNING check_in, check_out`, by.Operator, propertyID, entryID)
	if errors.Is(err, sql.ErrNoRows) {
		return problem.NotFound("there is no such block")
	} else if err != nil {
		return err
	}
	return audit.Record(ctx, tx, by, "nights.unblocked", PropertySubject(p.Slug), freed.String())
}

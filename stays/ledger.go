package stays

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/money"
	"innkeep/internal/postgres"
	"innkeep/internal/problem"
)

// LedgerEntry is money received for a stay, or a service charged to it.
type LedgerEntry struct {
	Kind  string    `db:"kind"` // "payment" or "charge"
	Minor int64     `db:"amount"`
	Label string    `db:"label"`
	Actor string    `db:"actor"`
	At    time.Time `db:"at"`
}

// IsCharge reports whether the entry is an extra charge or a discount, and not a payment or a refund.
func (e LedgerEntry) IsCharge() bool { return e.Kind == "charge" }

// OnBalance returns what the entry adds to what the guest owes, in minor units.
func (e LedgerEntry) OnBalance() int64 {
	if e.IsCharge() {
		return e.Minor
	}
	return -e.Minor
}

// RecordPayment notes money received, or refunded if the amount is negative. Only staff and signed
// webhooks may lead here. A payment whose reference is already on record changes nothing.
func RecordPayment(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, id int64, amount money.Amount, label, reference string) (Reservation, error) {
	if r, added, err := post(ctx, tx, by, id, "payment", amount, label, reference); err != nil || !added {
		return r, err
	}
	return amend(ctx, tx, by, id, ChangePaid, amount.String(), `paid = paid + $3`, amount.Minor)
}

// AddCharge adds a service to a stay's balance, or takes one off if the amount is negative.
// A charge whose reference is already on record changes nothing.
func AddCharge(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, id int64, amount money.Amount, label, reference string) (Reservation, error) {
	if r, added, err := post(ctx, tx, by, id, "charge", amount, label, reference); err != nil || !added {
		return r, err
	}
	return amend(ctx, tx, by, id, ChangeCharged, amount.String(), `extras = extras + $3`, amount.Minor)
}

// post adds an entry to a stay's ledger, unless its reference is on record. It returns the reservation as it was.
func post(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, id int64, kind string, amount money.Amount, label, reference string) (r Reservation, added bool, err error) {
	r, err = ReservationByID(ctx, tx, by.Operator, id)
	if err != nil {
		return r, false, err
	}
	if amount.Currency != r.Currency {
		return r, false, problem.Invalid("amount: this stay is in %s, not %s", r.Currency, amount.Currency)
	}
	if err := cmp.Or(price("amount", amount.Abs().Minor, 1), bounded("note", label, 500), bounded("reference", reference, 300)); err != nil {
		return r, false, err
	}
	var ids []int64
	if err := tx.SelectContext(ctx, &ids, `
		INSERT INTO ledger_entries (operator_id, reservation_id, kind, amount, label, reference, actor, at)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING RETURNING id`,
		by.Operator, id, kind, amount.Minor, label, reference, by.Actor, by.At); err != nil {
		return r, false, fmt.Errorf("record %s: %w", kind, err)
	}
	return r, len(ids) > 0, nil
}

// Ledger returns a reservation's payments and charges, oldest first.
func Ledger(ctx context.Context, db postgres.Handle, operator, id int64) ([]LedgerEntry, error) {
	var entries []LedgerEntry
	err := db.SelectContext(ctx, &entries, `
		SELECT kind, amount, label, actor, at FROM ledger_entries WHERE operator_id = $1 AND reservation_id = $2 ORDER BY id`, operator, id)
	return entries, err
}

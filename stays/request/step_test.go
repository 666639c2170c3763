package request

import (
	"slices"
	"testing"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/problem"
	"innkeep/stays/staystest"
)

func TestEveryStepOutOfOrderIsRefused(t *testing.T) {
	all, ends := []Status{Requested, Offered, Accepted, Booked, Declined, Superseded, Expired, Failed}, []Status{Declined, Superseded, Expired, Failed}
	forward := map[Status]Status{Requested: Offered, Offered: Accepted, Accepted: Booked}
	now := staystest.Start
	for _, from := range all {
		for _, to := range all {
			next, open := forward[from]
			r := Request{Status: from, ExpiresAt: new(now.Add(time.Minute)), ReservationID: new(int64(1))}
			if err := r.mayStep(to, Evidence{Proof: "shown"}, now); (err == nil) != (open && (to == next || slices.Contains(ends, to))) {
				t.Errorf("from %s to %s: %v", from, to, err)
			}
		}
	}
}

func TestAStepWithoutItsGroundsIsRefused(t *testing.T) {
	now, proof := staystest.Start, Evidence{Proof: "shown"}
	later := new(now.Add(time.Minute))
	for name, err := range map[string]error{
		"an offer without proof":        Request{Status: Requested}.mayStep(Offered, Evidence{}, now),
		"a yes without proof":           Request{Status: Offered, ExpiresAt: later}.mayStep(Accepted, Evidence{}, now),
		"a yes to an expired offer":     Request{Status: Offered, ExpiresAt: &now}.mayStep(Accepted, proof, now),
		"a booking with no reservation": Request{Status: Accepted}.mayStep(Booked, proof, now),
	} {
		if err == nil {
			t.Errorf("%s was allowed", name)
		}
	}
}

func TestAReplacedRequestIsKeptAndCannotGoOn(t *testing.T) {
	t.Parallel()
	inn, ctx := staystest.New(t), t.Context()
	draft := Draft{Holder: "conversation:1", Kind: Book, PropertyID: inn.Home("Sea Loft").ID, Terms: struct{}{}}
	var first Request
	inn.Do(func(tx *sqlx.Tx, by audit.Stamp) (err error) {
		if first, err = Open(ctx, tx, by, draft, Evidence{}); err == nil {
			_, err = Open(ctx, tx, by, draft, Evidence{})
		}
		return err
	})
	err := inn.Try(func(tx *sqlx.Tx, by audit.Stamp) error {
		return Advance(ctx, tx, by, &first, Offered, Evidence{Proof: "shown"})
	})
	if stored, _ := Get(ctx, inn.DB, inn.Operator.ID, first.ID); stored.Status != Superseded || problem.KindOf(err) != problem.KindConflict {
		t.Errorf("it is %s, and a step from a stale copy gave %v", stored.Status, err)
	}
}

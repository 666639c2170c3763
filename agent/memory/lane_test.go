package memory

import (
	"errors"
	"sync"
	"testing"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/stays/staystest"
)

func started(t *testing.T) (inn *staystest.Inn, ref Ref, secret string) {
	t.Helper()
	t.Parallel()
	inn = staystest.New(t)
	inn.Do(func(tx *sqlx.Tx, by audit.Stamp) (err error) {
		ref, secret, err = Start(t.Context(), tx, by, State{Language: "en"})
		return err
	})
	return inn, ref, secret
}

func TestOfTwoCompetingUpdatesOneIsStored(t *testing.T) {
	inn, ref, _ := started(t)
	read, err := Load(t.Context(), inn.DB, ref)
	if err != nil {
		t.Fatal(err)
	}
	var group sync.WaitGroup
	var errs [2]error
	for i := range errs {
		group.Go(func() {
			own := read
			own.State.Wished(Wish{Guests: i + 1})
			errs[i] = inn.Try(func(tx *sqlx.Tx, _ audit.Stamp) error { return Save(t.Context(), tx, &own) })
		})
	}
	group.Wait()
	stored, err := Load(t.Context(), inn.DB, ref)
	if err != nil || stored.Version != read.Version+1 {
		t.Fatalf("got %+v, %v", stored, err)
	}
	if winner := stored.State.Wish.Guests - 1; errs[winner] != nil || !errors.Is(errs[1-winner], ErrStale) {
		t.Errorf("update %d is stored, and the errors are %v", winner, errs)
	}
}

func TestATurnThatLostItsLaneCannotFinish(t *testing.T) {
	inn, ref, secret := started(t)
	_, slow, err := Receive(t.Context(), inn.DB, secret, 0, &Message{Text: "hello", CreatedAt: inn.Clock.Now()}, "")
	if err != nil || slow == nil {
		t.Fatalf("got %v, %v", slow, err)
	}
	if lane, err := Claim(t.Context(), inn.DB, ref); lane != nil || err != nil {
		t.Fatalf("a held lane was claimed: %v", err)
	}
	if err := slow.Release(t.Context(), inn.DB); err != nil {
		t.Fatal(err)
	}
	heir, err := Claim(t.Context(), inn.DB, ref)
	if err != nil || heir == nil || heir.Message.Text != "hello" {
		t.Fatalf("got %+v, %v", heir, err)
	}
	finish := func(l *Lane) error {
		return inn.Try(func(tx *sqlx.Tx, _ audit.Stamp) error {
			return l.Finish(t.Context(), tx, l.State, &Message{Status: Sent})
		})
	}
	if err := finish(slow); !errors.Is(err, ErrStale) {
		t.Errorf("the slow turn: %v", err)
	}
	if err := finish(heir); err != nil {
		t.Errorf("its heir: %v", err)
	}
}

package passcode_test

import (
	"testing"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/passcode"
	"innkeep/internal/postgres"
	"innkeep/internal/postgres/pgtest"
	"innkeep/internal/problem"
	"innkeep/internal/ratelimit"
)

var (
	noon = time.Date(2027, 3, 1, 12, 0, 0, 0, time.UTC)
	ana  = passcode.Binding{Operator: 1, Holder: "conversation:1", Address: "ana@example.com", Purpose: "book"}
)

type instance struct {
	*testing.T
	db    *sqlx.DB
	codes *passcode.Codes
}

func open(t *testing.T, db *sqlx.DB, limiter ratelimit.Limiter) instance {
	t.Helper()
	codes, err := passcode.Open(t.Context(), db, "", limiter)
	if err != nil {
		t.Fatal(err)
	}
	return instance{t, db, codes}
}

func (in instance) issue(b passcode.Binding) (code string, err error) {
	err = postgres.InTx(in.Context(), in.db, func(tx *sqlx.Tx) error {
		code, err = in.codes.Issue(in.Context(), tx, noon, b)
		return err
	})
	return code, err
}

func (in instance) mustIssue(b passcode.Binding) string {
	in.Helper()
	code, err := in.issue(b)
	if err != nil || len(code) != 6 {
		in.Fatalf("Issue = %q, %v", code, err)
	}
	return code
}

func (in instance) expect(want passcode.Verdict, at time.Time, b passcode.Binding, code string) {
	in.Helper()
	var got passcode.Verdict
	err := postgres.InTx(in.Context(), in.db, func(tx *sqlx.Tx) (err error) {
		got, err = in.codes.Verify(in.Context(), tx, at, b, code)
		return err
	})
	if err != nil || got != want {
		in.Errorf("Verify = %v, %v; want %v", got, err, want)
	}
}

func TestCodeWorksOnceOnAnyInstance(t *testing.T) {
	db := pgtest.New(t)
	one, other := open(t, db, ratelimit.Limiter{}), open(t, db, ratelimit.Limiter{})
	code := one.mustIssue(ana)
	other.expect(passcode.Expired, noon.Add(passcode.Lifetime), ana, code)
	other.expect(passcode.Right, noon, ana, code)
	one.expect(passcode.Expired, noon, ana, code)
}

func TestCodeIsBound(t *testing.T) {
	in := open(t, pgtest.New(t), ratelimit.Limiter{})
	code := in.mustIssue(ana)
	operator, holder, address, purpose := ana, ana, ana, ana
	operator.Operator, holder.Holder, address.Address, purpose.Purpose = 2, "conversation:2", "rui@example.com", "manage"
	in.expect(passcode.Expired, noon, operator, code)
	in.expect(passcode.Expired, noon, holder, code)
	in.expect(passcode.Wrong, noon, address, code)
	in.expect(passcode.Wrong, noon, purpose, code)

	in.mustIssue(address)
	in.expect(passcode.Wrong, noon, ana, code)
}

func TestFiveWrongTriesLockEvenWithLimitsOff(t *testing.T) {
	in := open(t, pgtest.New(t), ratelimit.Limiter{Off: true})
	code := in.mustIssue(ana)
	for range passcode.MaxTries - 1 {
		in.expect(passcode.Wrong, noon, ana, "wrong")
	}
	in.expect(passcode.Locked, noon, ana, "wrong")
	in.expect(passcode.Locked, noon, ana, code)
	in.expect(passcode.Right, noon, ana, in.mustIssue(ana))
}

func TestDailyBudgetIsByAddressAndPurpose(t *testing.T) {
	in := open(t, pgtest.New(t), ratelimit.Limiter{})
	for range 10 {
		in.mustIssue(ana)
	}
	elsewhere, signIn := ana, ana
	elsewhere.Holder, signIn.Purpose = "conversation:2", "sign-in"
	if _, err := in.issue(elsewhere); problem.RetryAfter(err) != 24*time.Hour {
		t.Errorf("the eleventh code: %v, want a day's wait", err)
	}
	in.mustIssue(signIn)
}

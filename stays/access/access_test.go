package access_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/passcode"
	"innkeep/stays"
	"innkeep/stays/access"
	"innkeep/stays/staystest"
)

const phone = "+34600111222"

func booked(t *testing.T) (*staystest.Inn, stays.Reservation) {
	t.Helper()
	t.Parallel()
	inn := staystest.New(t)
	return inn, inn.Reserve(inn.Home("Sea Loft"), staystest.Nights("2027-06-10", "2027-06-13"), func(b *stays.Booking) {
		b.Phone, b.Source, b.ChannelCode = phone, "airbnb", "HMK3Z8Q2"
	})
}

func wantRights(inn *staystest.Inn, holder, want string) {
	inn.T.Helper()
	entitled, err := access.Entitlement(inn.T.Context(), inn.DB, inn.Operator.ID, holder, inn.Clock.Now())
	var rights strings.Builder
	for _, s := range entitled {
		fmt.Fprintf(&rights, "read %v, change %v, ask %v", s.MayRead, s.MayChange, s.MayAsk)
	}
	if got := rights.String(); err != nil || got != want {
		inn.T.Errorf("%s may %q, want %q (%v)", holder, got, want, err)
	}
}

func TestEachProofGivesItsOwnRightsForItsOwnTime(t *testing.T) {
	inn, r := booked(t)
	ctx := t.Context()
	inn.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
		secret, err := access.NewLink(ctx, tx, by, r)
		if err != nil {
			return err
		}
		link, err := access.FindLink(ctx, tx, secret)
		if err != nil {
			return err
		}
		return access.GrantLink(ctx, tx, by, "link", link)
	})
	inn.Do(func(tx *sqlx.Tx, by audit.Stamp) error { return access.GrantEmail(ctx, tx, by, "code", r.Email) })
	inn.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
		_, err := access.ProvePhone(ctx, tx, by, "phone", "nora berg", phone)
		return err
	})
	const readOnly = "read true, change false, ask false"
	wantRights(inn, "stranger", "")
	wantRights(inn, "link", readOnly)
	wantRights(inn, "code", "read true, change true, ask false")
	wantRights(inn, "phone", "read false, change false, ask true")
	wantRights(staystest.On(t, inn.DB, inn.Clock), "code", "")
	inn.Clock.Advance(2 * time.Hour)
	wantRights(inn, "code", readOnly)
	wantRights(inn, "phone", "")
	inn.Clock.Advance(7 * 24 * time.Hour)
	wantRights(inn, "link", "")
}

func TestWrongTriesLockTheWeakProofs(t *testing.T) {
	inn, r := booked(t)
	for name, try := range map[string]func(tx *sqlx.Tx, by audit.Stamp, right bool) (passcode.Verdict, error){
		"name and phone": func(tx *sqlx.Tx, by audit.Stamp, right bool) (passcode.Verdict, error) {
			return access.ProvePhone(t.Context(), tx, by, "guest", "Nora Berg", map[bool]string{true: phone, false: "+34600111333"}[right])
		},
		"arrival link": func(tx *sqlx.Tx, by audit.Stamp, right bool) (passcode.Verdict, error) {
			_, verdict, err := access.Arrive(t.Context(), tx, by, r.PropertyID, "hmk3z8q2", map[bool]string{true: "1222", false: "Lund"}[right])
			return verdict, err
		},
	} {
		verdictOf := func(right bool) (verdict passcode.Verdict) {
			inn.Do(func(tx *sqlx.Tx, by audit.Stamp) (err error) {
				verdict, err = try(tx, by, right)
				return err
			})
			return verdict
		}
		first := verdictOf(true)
		for range passcode.MaxTries {
			verdictOf(false)
		}
		if last := verdictOf(true); first != passcode.Right || last != passcode.Locked {
			t.Errorf("%s: verdicts %d and %d", name, first, last)
		}
	}
}

func TestFocus(t *testing.T) {
	stay := func(code string, home int64, in, out string) access.Stay {
		return access.Stay{Reservation: stays.Reservation{Code: code, PropertyID: home, Nights: staystest.Nights(in, out)}}
	}
	own := []access.Stay{stay("A", 1, "2027-07-01", "2027-07-04"), stay("B", 2, "2027-08-01", "2027-08-04"), stay("C", 2, "2027-09-01", "2027-09-04")}
	for _, c := range []struct {
		mention      access.Mention
		recent, want string
	}{
		{access.Mention{}, "", "ABC"},
		{access.Mention{}, "B", "B"},
		{access.Mention{Code: "A"}, "B", "A"},
		{access.Mention{Code: "Z"}, "B", ""},
		{access.Mention{Homes: []int64{2}}, "A", "BC"},
		{access.Mention{Day: staystest.Day("2027-09-02")}, "A", "C"},
		{access.Mention{Day: staystest.Day("2027-12-02")}, "A", "A"},
	} {
		var codes strings.Builder
		for _, s := range access.Focus(own, c.mention, c.recent, func(access.Stay) bool { return true }) {
			codes.WriteString(s.Code)
		}
		if got := codes.String(); got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

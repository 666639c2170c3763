package privacy_test

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"innkeep/agent/memory"
	"innkeep/agent/privacy"
	"innkeep/internal/audit"
	"innkeep/internal/i18n"
	"innkeep/internal/mail"
	"innkeep/internal/problem"
	"innkeep/issues/issuestest"
	"innkeep/knowledge"
	"innkeep/stays"
	"innkeep/stays/access"
	"innkeep/stays/channels"
	"innkeep/stays/staystest"
)

const day = 24 * time.Hour

// chat opens a conversation that has proved an address, if one is given, and in which the guest has said something.
func chat(inn *staystest.Inn, email, text string) (ref memory.Ref) {
	inn.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
		ctx := inn.T.Context()
		started, secret, err := memory.Start(ctx, tx, by, memory.State{Language: i18n.English})
		if ref = started; err != nil {
			return err
		}
		if _, _, err = memory.Receive(ctx, tx, secret, 0, &memory.Message{Role: memory.Guest, Text: text, CreatedAt: by.At}, ""); err != nil || email == "" {
			return err
		}
		return access.GrantEmail(ctx, tx, by, ref.Holder(), email)
	})
	return ref
}

// tablesWith searches every row of every table for a text.
func tablesWith(inn *staystest.Inn, text string) (found []string) {
	var tables []string
	if err := inn.DB.Select(&tables, `SELECT tablename FROM pg_tables WHERE schemaname = 'public' ORDER BY 1`); err != nil {
		inn.T.Fatal(err)
	}
	for _, table := range tables {
		var has bool
		if err := inn.DB.Get(&has, `SELECT EXISTS (SELECT FROM `+pq.QuoteIdentifier(table)+` t WHERE t::text ~* $1)`, text); err != nil {
			inn.T.Fatal(err)
		}
		if has {
			found = append(found, table)
		}
	}
	return found
}

// guestWithAPast leaves a guest's name in every kind of record, and returns their stay.
func guestWithAPast(inn *staystest.Inn, name string) stays.Reservation {
	home, email := inn.Home("House "+name[:1]), strings.ToLower(name)+"@example.com"
	stay := inn.Reserve(home, issuestest.ThisWeek, func(b *stays.Booking) { b.Name, b.Email = name, email })
	ref := chat(inn, email, "I am "+name)
	issuestest.Report(inn, stay, "No hot water, says "+name)
	inn.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
		ctx := inn.T.Context()
		query, err := knowledge.NewQuery(ctx, nil, home, "Is there a piano for "+name+"?", i18n.English, nil)
		if err != nil {
			return err
		}
		if _, err := knowledge.PassOn(ctx, tx, by, home.ID, ref.Holder(), query); err != nil {
			return err
		}
		return mail.Enqueue(ctx, tx, by.Operator, mail.Message{To: email, Subject: "Hello", Text: "Dear " + name})
	})
	return stay
}

func erase(inn *staystest.Inn, who string) error {
	return inn.Try(func(tx *sqlx.Tx, by audit.Stamp) error { return privacy.Erase(inn.T.Context(), tx, by, who) })
}

func TestErasureLeavesNoTraceOfOneGuestAndAllOfAnother(t *testing.T) {
	inn := staystest.New(t)
	stay := guestWithAPast(inn, "Zebedee")
	guestWithAPast(inn, "Quentin")
	before := strings.Join(tablesWith(inn, "quentin"), " ")
	if err := erase(inn, stay.Code); problem.KindOf(err) != problem.KindConflict {
		t.Fatalf("erasing a guest who is in the house: %v", err)
	}
	inn.Clock.Advance(10 * day)
	if err := erase(inn, " Zebedee@example.com"); err != nil {
		t.Fatal(err)
	}
	if left := tablesWith(inn, "zebedee"); len(left) > 0 {
		t.Errorf("the guest is still in %v", left)
	}
	if after := strings.Join(tablesWith(inn, "quentin"), " "); after != before || !strings.Contains(after, "issues manual_questions messages") {
		t.Errorf("the other guest was in %s, and is in %s", before, after)
	}
	if kept := inn.Reread(stay); *kept.TotalMinor != *stay.TotalMinor || kept.Nights != stay.Nights {
		t.Errorf("the accounts changed: %+v", kept)
	}
}

func TestAnExportDoesNotBringAnErasedGuestBack(t *testing.T) {
	inn := staystest.New(t)
	sale := channels.Sale{
		PropertyID: inn.Home("Dune Hut").ID, Nights: staystest.Nights("2027-05-01", "2027-05-03"),
		Source: channels.Airbnb, Code: "HMAAAAAAA1", Guest: stays.Guest{Name: "Zebedee"},
	}
	merge := func(tx *sqlx.Tx, by audit.Stamp) error {
		_, err := channels.Merge(t.Context(), tx, by, []channels.Sale{sale})
		return err
	}
	inn.Do(merge)
	if err := erase(inn, "hmaaaaaaa1"); err != nil {
		t.Fatal(err)
	}
	inn.Do(merge)
	if left := tablesWith(inn, "zebedee"); len(left) > 0 {
		t.Errorf("the guest is back in %v", left)
	}
}

func TestADossierHoldsOneGuestsRecords(t *testing.T) {
	inn := staystest.New(t)
	stay := guestWithAPast(inn, "Zebedee")
	guestWithAPast(inn, "Quentin")
	if _, err := privacy.Find(t.Context(), inn.DB, staystest.On(t, inn.DB, inn.Clock).Operator.ID, stay.Code); problem.KindOf(err) != problem.KindNotFound {
		t.Errorf("another operator's search: %v", err)
	}
	guest, err := privacy.Find(t.Context(), inn.DB, inn.Operator.ID, stay.Code)
	if err != nil {
		t.Fatal(err)
	}
	dossier, err := privacy.Export(t.Context(), inn.DB, inn.Operator.ID, guest)
	if err != nil {
		t.Fatal(err)
	}
	file, _ := json.Marshal(dossier)
	for _, want := range []string{stay.Code, "I am Zebedee", "No hot water, says Zebedee", "a piano for Zebedee"} {
		if !strings.Contains(string(file), want) || strings.Contains(string(file), "Quentin") {
			t.Errorf("want %q and nobody else in %s", want, file)
		}
	}
}

func TestOldConversationsGoUnlessAStayIsToCome(t *testing.T) {
	inn := staystest.New(t)
	chat(staystest.On(t, inn.DB, inn.Clock), "", "elsewhere")
	chat(inn, "", "bygone")
	chat(inn, inn.Reserve(inn.Home("Dune Hut"), staystest.Nights("2027-12-01", "2027-12-03")).Email, "awaited")
	inn.Clock.Advance(2 * day)
	chat(inn, "", "lately")
	inn.Do(func(tx *sqlx.Tx, by audit.Stamp) error { return privacy.SetRetention(t.Context(), tx, by, 30) })
	inn.Clock.Advance(29 * day)
	if err := privacy.Purge(t.Context(), inn.DB, inn.Clock.Now()); err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]int{"elsewhere": 1, "bygone": 0, "awaited": 1, "lately": 1} {
		if got := tablesWith(inn, text); len(got) != want {
			t.Errorf("%q is in %v", text, got)
		}
	}
}

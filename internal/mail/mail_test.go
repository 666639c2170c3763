package mail_test

import (
	"log/slog"
	"mime"
	netmail "net/mail"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/emersion/go-smtp"
	"github.com/jmoiron/sqlx"
	"github.com/riverqueue/river"

	"innkeep/internal/clock"
	"innkeep/internal/jobs"
	"innkeep/internal/mail"
	"innkeep/internal/mail/mailtest"
	"innkeep/internal/postgres"
	"innkeep/internal/postgres/pgtest"
)

func TestParseAddress(t *testing.T) {
	for text, want := range map[string]string{
		" Ana.Silva+inn@Example.COM ":             "ana.silva+inn@example.com",
		"Ana <ana@example.com>":                   "ana@example.com",
		"josé@correio.example":                    "josé@correio.example",
		"":                                        "",
		"ana@example":                             "",
		"ana@@example.com":                        "",
		`"a b"@example.com`:                       "",
		"a@example.com, b@example.com":            "",
		"a@example.com\r\nBcc: b@example.com":     "",
		strings.Repeat("a", 250) + "@example.com": "",
	} {
		if got, err := mail.ParseAddress(text); got != want || (err == nil) != (want != "") {
			t.Errorf("ParseAddress(%q) = %q, %v; want %q", text, got, err, want)
		}
	}
}

func TestNewSMTPRefusesWithoutShowingThePassword(t *testing.T) {
	for _, server := range []string{"mail.example.com:25", "http://ana:hunter2@example.com", "smtp://ana:hunter2@example.com:99999", "smtp://ana:hunter2/x@example.com"} {
		if _, err := mail.NewSMTP(server, "desk@example.com"); err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s: got %v", server, err)
		}
	}
}

// deliver sends messages through the outbox, and waits until none is waiting.
func deliver(t *testing.T, server *mailtest.Server, messages ...mail.Message) (*sqlx.DB, mail.Outbox) {
	t.Helper()
	db, workers := pgtest.New(t), river.NewWorkers()
	transport, err := mail.NewSMTP(server.URL, "Innkeep <desk@example.com>")
	if err != nil {
		t.Fatal(err)
	}
	mail.AddWorkers(workers, db, clock.Real(), transport)
	for _, m := range messages {
		if err := postgres.InTx(t.Context(), db, func(tx *sqlx.Tx) error { return mail.Enqueue(t.Context(), tx, 1, m) }); err != nil {
			t.Fatal(err)
		}
	}
	runner, err := jobs.Start(t.Context(), jobs.Config{DB: db, Clock: clock.Real(), Log: slog.New(slog.DiscardHandler), Workers: workers})
	if err != nil {
		t.Fatal(err)
	}
	defer runner.Stop()
	for range 3000 {
		outbox, err := mail.ReadOutbox(t.Context(), db)
		if err != nil {
			t.Fatal(err)
		}
		if outbox.Waiting == 0 {
			return db, outbox
		}
		time.Sleep(20 * time.Millisecond)
	}
	t.Fatal("the outbox never emptied")
	return nil, mail.Outbox{}
}

func TestMailArrivesAsWrittenAndIsNotKept(t *testing.T) {
	t.Parallel()
	server := mailtest.NewServer(t, func(string) error { return nil })
	db, _ := deliver(t, server, mail.Message{
		To: "Ana@example.com", FromName: `Casa "Azul" <é>`, ReplyTo: "host@example.com",
		Subject: "O seu código: 482913\r\nBcc: eve@example.com", Text: "Use 482913.",
		Unsubscribe: "https://inn.example/stop/abc",
		Attachments: []mail.Attachment{{Name: "stay.ics", ContentType: "text/calendar", Data: []byte("BEGIN:VCALENDAR")}},
	})
	raw := server.Mails()[0]
	got, err := netmail.ReadMessage(strings.NewReader(raw))
	if err != nil {
		t.Fatal(err)
	}
	if from, err := netmail.ParseAddress(got.Header.Get("From")); err != nil || *from != (netmail.Address{Name: `Casa "Azul" <é>`, Address: "desk@example.com"}) {
		t.Errorf("from %v, %v", from, err)
	}
	for header, want := range map[string]string{
		"To": "<ana@example.com>", "Reply-To": "<host@example.com>", "Bcc": "",
		"Subject": "O seu código: 482913 Bcc: eve@example.com", "List-Unsubscribe": "<https://inn.example/stop/abc>",
	} {
		if value, _ := new(mime.WordDecoder).DecodeHeader(got.Header.Get(header)); value != want {
			t.Errorf("%s is %q, want %q", header, value, want)
		}
	}
	if !strings.Contains(raw, "Use 482913.") || !strings.Contains(raw, `filename="stay.ics"`) {
		t.Errorf("the text or the attachment is missing:\n%s", raw)
	}
	var kept bool
	err = db.Get(&kept, `SELECT EXISTS (SELECT FROM outbox) OR EXISTS (SELECT FROM river_job WHERE args::text LIKE '%482913%')`)
	if err != nil || kept {
		t.Errorf("the code is still stored: %v", err)
	}
}

func TestRefusedMailIsTriedAgainUnlessTheMailboxDoesNotExist(t *testing.T) {
	t.Parallel()
	var mended atomic.Bool
	server := mailtest.NewServer(t, func(recipient string) error {
		if recipient == "gone@example.com" {
			return &smtp.SMTPError{Code: 550, EnhancedCode: smtp.EnhancedCode{5, 1, 1}, Message: "No such user"}
		}
		if !mended.Swap(true) {
			return &smtp.SMTPError{Code: 554, EnhancedCode: smtp.EnhancedCode{5, 7, 1}, Message: "Relay access denied"}
		}
		return nil
	})
	db, outbox := deliver(t, server, mail.Message{To: "ana@example.com"}, mail.Message{To: "gone@example.com"})
	if len(server.Mails()) != 1 || outbox.Failed != 1 || !strings.Contains(outbox.LastError, "No such user") {
		t.Errorf("%d mails arrived, and the outbox is %+v", len(server.Mails()), outbox)
	}
	for _, step := range []struct{ days, left int }{{29, 1}, {31, 0}} {
		if err := mail.Purge(t.Context(), db, time.Now().AddDate(0, 0, step.days)); err != nil || len(mailtest.Queued(t, db)) != step.left {
			t.Errorf("after %d days, want %d left: %v", step.days, step.left, err)
		}
	}
}

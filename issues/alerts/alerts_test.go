package alerts

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/riverqueue/river"

	"innkeep/internal/accounts"
	"innkeep/internal/audit"
	"innkeep/internal/jobs/jobstest"
	"innkeep/internal/mail/mailtest"
	"innkeep/internal/postgres"
	"innkeep/stays/staystest"
)

type desk struct {
	*staystest.Inn
	Sender
	home   int64
	users  map[string]int64
	mailed int
}

func newDesk(t *testing.T) *desk {
	inn := staystest.New(t)
	d := &desk{Inn: inn, Sender: Sender{inn.DB, inn.Clock, "https://desk.example", http.DefaultClient}, home: inn.Home("Casa Azul").ID, users: map[string]int64{}}
	for _, name := range []string{"ana", "bea", "cid"} {
		inn.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
			user, err := accounts.AddUser(t.Context(), tx, by, accounts.User{Name: name, Email: name + "@example.com", Role: accounts.Staff})
			d.users[name] = user.ID
			return err
		})
	}
	return d
}

func (d *desk) raise(level Level) (receipt Receipt) {
	d.Do(func(tx *sqlx.Tx, by audit.Stamp) (err error) {
		receipt, err = Raise(d.T.Context(), tx, by, Alert{d.home, "issue:ISS-1", level, "ISS-1: no water", "Hello <!channel>", "/staff/issues/ISS-1"})
		return err
	})
	return receipt
}

// expectAfter lets time pass, and checks who was mailed meanwhile.
func (d *desk) expectAfter(wait time.Duration, want ...string) {
	d.T.Helper()
	d.Inn.Clock.Advance(wait)
	jobstest.Run(d.T, d.Inn.DB, d.Inn.Clock.Now(), river.WorkFunc(func(ctx context.Context, job *river.Job[round]) error {
		return postgres.InTx(ctx, d.Inn.DB, func(tx *sqlx.Tx) error { return d.send(ctx, tx, job.Args) })
	}))
	var got []string
	for _, message := range mailtest.Queued(d.T, d.Inn.DB)[d.mailed:] {
		got = append(got, strings.TrimSuffix(message.To, "@example.com"))
	}
	if d.mailed += len(got); !slices.Equal(got, want) {
		d.T.Errorf("after %s it went to %v, want %v", wait, got, want)
	}
}

func TestAnUnacknowledgedAlertMovesOn(t *testing.T) {
	d := newDesk(t)
	always := []int64{0, 1, 2, 3, 4, 5, 6}
	d.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
		return SaveRota(t.Context(), tx, by, Rota{
			{User: d.users["cid"], Weekdays: always}, {User: d.users["bea"], Weekdays: always, Starts: 22 * 60, Ends: 6 * 60}, {User: d.users["ana"], Weekdays: always},
		})
	})
	d.raise(Emergency)
	d.raise(Emergency)
	d.expectAfter(0, "cid")
	d.expectAfter(4 * time.Minute)
	d.expectAfter(2*time.Minute, "ana")
	d.expectAfter(6*time.Minute, "ana", "bea", "cid")

	secret := regexp.MustCompile(`/alerts/(\S+)`).FindStringSubmatch(mailtest.Queued(t, d.Inn.DB)[0].Text)[1]
	d.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
		notice, err := NoticeByLink(t.Context(), tx, secret, by.At)
		if err != nil {
			return err
		}
		return notice.Acknowledge(t.Context(), tx, by.At)
	})
	d.expectAfter(48 * time.Hour)
}

func TestAtNightOnlyUrgentAlertsRepeat(t *testing.T) {
	for level, again := range map[Level][]string{Urgent: {"ana", "bea", "cid"}, Waiting: nil} {
		d := newDesk(t)
		d.Inn.Clock.Advance(12 * time.Hour)
		if receipt := d.raise(level); !receipt.Reached || receipt.AtWork || receipt.Back.Format("Mon 15:04") != "Tue 09:00" {
			t.Errorf("%s: %+v", level, receipt)
		}
		d.expectAfter(0, "ana", "bea", "cid")
		d.expectAfter(time.Hour, again...)
	}
}

func TestWebhooksAreSignedAndKeepWordsAsText(t *testing.T) {
	d := newDesk(t)
	type received struct {
		header http.Header
		body   string
	}
	calls := make(chan received, len(Formats))
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		calls <- received{r.Header, string(body)}
	}))
	defer server.Close()
	for _, format := range Formats {
		d.Do(func(tx *sqlx.Tx, by audit.Stamp) error { return AddWebhook(t.Context(), tx, by, format, server.URL) })
	}
	d.raise(Urgent)
	d.expectAfter(0, "ana", "bea", "cid")
	ran := jobstest.Run(t, d.Inn.DB, d.Inn.Clock.Now(), river.WorkFunc(func(ctx context.Context, job *river.Job[call]) error { return d.call(ctx, job.Args) }))
	hooks, err := Webhooks(t.Context(), d.Inn.DB, d.Operator.ID)
	if err != nil || ran != len(Formats) || len(calls) != ran {
		t.Fatalf("%d jobs made %d calls, %v", ran, len(calls), err)
	}
	for _, hook := range hooks {
		got, mac := <-calls, hmac.New(sha256.New, hook.Key)
		mac.Write([]byte(got.header.Get("Webhook-Id") + "." + got.header.Get("Webhook-Timestamp") + "." + got.body))
		if got.header.Get("Webhook-Signature") != "v1,"+base64.StdEncoding.EncodeToString(mac.Sum(nil)) {
			t.Errorf("%s: the signature is wrong", hook.Format)
		}
		want := map[Format]string{Ntfy: "Hello <!channel>", Slack: `\u0026lt;!channel`, JSON: `"level":"urgent"`}[hook.Format]
		if !strings.Contains(got.body, want) {
			t.Errorf("%s: %s", hook.Format, got.body)
		}
	}
}

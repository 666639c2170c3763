package alerts

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/riverqueue/river"

	"innkeep/internal/clock"
	"innkeep/internal/jobs"
	"innkeep/internal/mail"
	"innkeep/internal/postgres"
	"innkeep/issues/roster"
)

// Sender is what sending alerts needs.
type Sender struct {
	DB      *sqlx.DB
	Clock   *clock.Clock
	BaseURL string
	Client  *http.Client // for webhooks; it must refuse private addresses
}

// AddWorkers registers the jobs that send alerts.
func AddWorkers(workers *river.Workers, s Sender) {
	river.AddWorker(workers, river.WorkFunc(func(ctx context.Context, job *river.Job[round]) error {
		return postgres.InTx(ctx, s.DB, func(tx *sqlx.Tx) error { return s.send(ctx, tx, job.Args) })
	}))
	river.AddWorker(workers, river.WorkFunc(func(ctx context.Context, job *river.Job[call]) error {
		return s.call(ctx, job.Args)
	}))
}

// A round sends an alert out once more, and plans the next round.
type round struct {
	Operator int64 `json:"operator"`
	Alert    int64 `json:"alert"`
	Number   int   `json:"number"`  // how many rounds came before it, which makes a repeated job harmless
	Repeats  int   `json:"repeats"` // how many of those went to everyone
}

func (round) Kind() string { return "alert_round" }

func (s Sender) send(ctx context.Context, tx *sqlx.Tx, r round) error {
	var alert Raised
	err := tx.GetContext(ctx, &alert, `
		UPDATE alerts a SET rounds = rounds + 1
		WHERE operator_id = $1 AND id = $2 AND rounds = $3 AND acknowledged_at IS NULL
		RETURNING `+raisedColumns, r.Operator, r.Alert, r.Number)
	if errors.Is(err, sql.ErrNoRows) {
		return nil
	}
	if err != nil {
		return fmt.Errorf("start a round: %w", err)
	}
	now := s.Clock.Now()
	to, err := audienceOf(ctx, tx, r.Operator, alert.Property, now)
	if err != nil {
		return err
	}
	people, everyone, err := recipients(ctx, tx, alert, to, now)
	if err != nil {
		return err
	}
	if err := s.mail(ctx, tx, alert, to, people); err != nil {
		return err
	}
	quiet := !alert.Level.anyHour() && !to.home.NextAtWork(now, to.zone).Equal(now)
	for _, hook := range to.Webhooks {
		c := call{Operator: r.Operator, Webhook: hook, Alert: r.Alert, Round: r.Number, For: names(people), Quiet: quiet}
		if err := jobs.Enqueue(ctx, tx, c); err != nil {
			return err
		}
	}
	due := to.nextRound(alert.Level, r.Repeats, now)
	r.Number++
	if everyone {
		r.Repeats++
	}
	return jobs.EnqueueAt(ctx, tx, due, r)
}

func recipients(ctx context.Context, tx *sqlx.Tx, alert Raised, to audience, now time.Time) (people roster.Team, everyone bool, err error) {
	rota, err := LoadRota(ctx, tx, alert.Operator)
	if err != nil {
		return nil, false, err
	}
	var told []int64
	err = tx.SelectContext(ctx, &told, `SELECT user_id FROM alert_notices WHERE operator_id = $1 AND alert_id = $2 AND user_id IS NOT NULL`,
		alert.Operator, alert.ID)
	people, everyone = to.next(rota, told, now)
	return people, everyone, err
}

// nextRound returns when an alert that is sent now moves on. Once it goes to everyone the wait
// doubles, up to a day. The milder levels count their wait from when someone is at work.
func (a audience) nextRound(level Level, repeats int, now time.Time) time.Time {
	wait := min(level.patience()<<min(repeats, 10), 24*time.Hour)
	if level.anyHour() {
		return now.Add(wait)
	}
	atWork := func(from time.Time) time.Time {
		if next := a.home.NextAtWork(from, a.zone); !next.IsZero() {
			return next
		}
		return from
	}
	return atWork(atWork(now).Add(wait))
}

func (s Sender) mail(ctx context.Context, tx *sqlx.Tx, alert Raised, to audience, people roster.Team) error {
	if len(people) == 0 && to.Office != "" {
		people = roster.Team{{Email: to.Office}}
	}
	subject := alert.Title
	if alert.Rounds > 1 {
		subject = "Not yet acknowledged: " + subject
	}
	for _, person := range people {
		link, err := newLink(ctx, tx, alert, person.ID, s.Clock.Now())
		if err != nil {
			return err
		}
		text := fmt.Sprintf("%s\n\nAcknowledge it, so that nobody else is called:\n%s\n\nOpen it:\n%s\n",
			alert.Body, s.BaseURL+link, s.BaseURL+alert.Path)
		if err := mail.Enqueue(ctx, tx, alert.Operator, mail.Message{To: person.Email, FromName: to.Operator, Subject: subject, Text: text}); err != nil {
			return err
		}
	}
	return nil
}

func names(people roster.Team) []string {
	all := make([]string, len(people))
	for i, person := range people {
		all[i] = person.Name
	}
	return all
}

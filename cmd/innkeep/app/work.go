package app

import (
	"context"
	"time"

	"github.com/riverqueue/river"

	"innkeep/agent/notify"
	"innkeep/agent/privacy"
	"innkeep/internal/accounts"
	"innkeep/internal/jobs"
	"innkeep/internal/mail"
	"innkeep/internal/passcode"
	"innkeep/internal/postgres"
	"innkeep/internal/ratelimit"
	"innkeep/issues"
	"innkeep/issues/alerts"
	"innkeep/knowledge"
	"innkeep/stays/imports"
)

// workers lists who works each kind of job. A kind that is not here waits in the queue.
func (a *App) workers() *river.Workers {
	workers := river.NewWorkers()
	if a.settings.Mail != nil {
		mail.AddWorkers(workers, a.DB, a.Clock, a.settings.Mail)
	}
	river.AddWorker(workers, a.indexer())
	alerts.AddWorkers(workers, alerts.Sender{DB: a.DB, Clock: a.Clock, BaseURL: a.BaseURL, Client: a.settings.Outbound.Client(time.Minute)})
	a.Poller.AddWorkers(workers, a.BaseURL)
	a.notifier().AddWorkers(workers)
	return workers
}

// chores lists the work that recurs. One instance does each.
func (a *App) chores() []jobs.Chore {
	return []jobs.Chore{
		jobs.Every("answer waiting messages", 5*time.Second, a.Agent.Recover),
		jobs.Every("queue reminders", 5*time.Minute, a.notifier().Sweep),
		jobs.Every("index manuals", time.Minute, a.indexer().Sweep),
		jobs.Every("announce questions", 15*time.Minute, func(ctx context.Context) error {
			return knowledge.Announce(ctx, a.DB, a.BaseURL+"/owner/questions")
		}),
		jobs.Every("purge manuals' photos", 24*time.Hour, a.atPresent(knowledge.PurgePhotos)),
		jobs.Every("purge rate limits", 10*time.Minute, a.atPresent(ratelimit.Purge)),
		jobs.Every("purge mailed codes", time.Hour, a.atPresent(passcode.Purge)),
		jobs.Every("purge sessions", time.Hour, a.atPresent(accounts.PurgeSessions)),
		jobs.Every("purge unfiled photos", 24*time.Hour, a.atPresent(issues.PurgePhotos)),
		a.Poller.Chore(),
		jobs.Every("purge old conversations", time.Hour, func(ctx context.Context) error { return privacy.Purge(ctx, a.DB, a.Clock.Now()) }),
		jobs.Every("purge import drafts", time.Hour, a.atPresent(imports.PurgeDrafts)),
		jobs.Every("purge failed mail", 24*time.Hour, a.atPresent(mail.Purge)),
	}
}

func (a *App) indexer() *knowledge.Indexer { return &knowledge.Indexer{DB: a.DB, Encoder: a.Encoder} }

func (a *App) notifier() *notify.Notifier {
	return &notify.Notifier{DB: a.DB, Clock: a.Clock, Codes: a.Codes, BaseURL: a.BaseURL, Drain: a.Agent.Drain}
}

// atPresent gives a chore the database and the time at which it runs.
func (a *App) atPresent(do func(context.Context, postgres.Handle, time.Time) error) func(context.Context) error {
	return func(ctx context.Context) error { return do(ctx, a.DB, a.Clock.Now()) }
}

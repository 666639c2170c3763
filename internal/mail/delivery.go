package mail

import (
	"github.com/riverqueue/river"

	"innkeep/internal/jobs"
)

// delivery is the job that sends one row of the outbox.
type delivery struct {
	Operator int64 `json:"operator"`
	ID       int64 `json:"id"`
}

func (delivery) Kind() string { return "mail.delivery" }

func (delivery) InsertOpts() river.InsertOpts {
	return river.InsertOpts{Queue: jobs.MailQueue}
}

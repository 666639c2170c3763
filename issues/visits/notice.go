package visits

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"cloud.google.com/go/civil"
	"github.com/jmoiron/sqlx"

	"innkeep/internal/accounts"
	"innkeep/internal/audit"
	"innkeep/internal/clock"
	"innkeep/internal/jobs"
	"innkeep/internal/mail"
)

const (
	remindBefore = 2 * time.Hour

	// A reminder that would come before the morning comes the evening before.
	morning clock.TimeOfDay = 8 * 60
	evening clock.TimeOfDay = 19 * 60
)

// Notice is the job that tells a visit's guests of it: as a reminder or, if the visit is cancelled,
// that it is. It is void unless the visit still has the version that it was prepared from.
type Notice struct {
	Operator int64 `json:"operator"`
	Visit    int64 `json:"visit"`
	Version  int   `json:"version"`
}

// Kind names the job.
func (Notice) Kind() string { return "visit_notice" }

// Occasion tells this notice from every other.
func (n Notice) Occasion() string { return fmt.Sprint("visit ", n.Visit, " version ", n.Version) }

// planReminder plans nothing for a visit so near that its guest cannot have forgotten it.
func planReminder(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, v Visit) error {
	due, day, zone := v.Start.Add(-remindBefore), civil.DateOf(v.Start), v.Start.Location()
	if due.Before(morning.On(day, zone)) {
		due = evening.On(day.AddDays(-1), zone)
	}
	if due.Before(by.At.Add(time.Hour)) {
		return nil
	}
	return jobs.EnqueueAt(ctx, tx, due, Notice{by.Operator, v.ID, v.Version})
}

// planNews has a guest told of a cancellation that was not their own.
func planNews(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, v Visit) error {
	if !v.Cancelled || strings.HasPrefix(by.Actor, "conversation:") {
		return nil
	}
	return jobs.Enqueue(ctx, tx, Notice{by.Operator, v.ID, v.Version})
}

// releaseVisitor tells whoever has a visit now not to come, if its move gives it to someone else.
func releaseVisitor(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, moved Visit) error {
	theirs, err := ByID(ctx, tx, by.Operator, moved.ID)
	if err != nil || theirs.UserID == moved.UserID {
		return err
	}
	theirs.Cancelled = true
	return TellVisitor(ctx, tx, by, theirs)
}

// TellVisitor mails whoever makes the visit how it now stands, unless the change is their own.
func TellVisitor(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, v Visit) error {
	if v.UserID == 0 {
		return nil
	}
	visitor, err := accounts.UserByID(ctx, tx, by.Operator, v.UserID)
	if err != nil || visitor.Actor() == by.Actor {
		return err
	}
	heading := "Visit booked"
	if v.Cancelled {
		heading = "Visit cancelled"
	} else if v.Version > 1 {
		heading = "Visit moved"
	}
	when := v.when()
	return mail.Enqueue(ctx, tx, by.Operator, mail.Message{
		To: visitor.Email, Subject: fmt.Sprintf("%s: %s, %s", heading, v.PropertyName, when),
		Text: fmt.Sprintf("%s: %s\n%s to %s at %s\n", heading, cmp.Or(v.IssueRef, v.Title), when, v.End.Format("15:04"), v.PropertyName),
	})
}

package notify

import (
	"context"
	"slices"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/riverqueue/river"

	"innkeep/internal/audit"
	"innkeep/internal/jobs"
	"innkeep/internal/postgres"
	"innkeep/stays"
	"innkeep/stays/request"
)

const (
	// lookAhead is how long before its time a reminder is queued. It outlasts several sweeps.
	lookAhead = time.Hour
	// patience is how long a reminder waits before it looks again at a guest who is busy.
	patience = 2 * time.Minute
)

// reminder is the job that sends one. It is good only for the version and time it was prepared from.
type reminder struct {
	Operator    int64     `json:"operator"`
	Reservation int64     `json:"reservation"`
	Version     int       `json:"version"`
	Moment      Moment    `json:"moment"`
	Due         time.Time `json:"due"`
}

func (reminder) Kind() string { return "stay_reminder" }

func (reminder) InsertOpts() river.InsertOpts {
	return river.InsertOpts{UniqueOpts: river.UniqueOpts{ByArgs: true}}
}

// queueReminders queues those of a stay's reminders that are soon due and not among the sent occasions.
func queueReminders(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, plan Plan, r stays.Reservation, home *stays.Property, sent []string) error {
	for _, moment := range Reminders {
		slot, wanted := plan.slotOf(moment, r, home)
		if !wanted || slot.due.After(by.At.Add(lookAhead)) || !by.At.Before(slot.expires) || slices.Contains(sent, slot.occasion) {
			continue
		}
		if err := jobs.EnqueueAt(ctx, tx, slot.due, reminder{by.Operator, r.ID, r.Version, moment, slot.due.UTC()}); err != nil {
			return err
		}
	}
	return nil
}

// remind first lets whatever the guest has written be answered, since it may cancel or move the stay.
func (n *Notifier) remind(ctx context.Context, job reminder) error {
	r, err := stays.ReservationByID(ctx, n.DB, job.Operator, job.Reservation)
	if err != nil {
		return err
	}
	chats, err := n.drainedChats(ctx, job.Operator, r)
	if err != nil {
		return err
	}
	return n.write(ctx, job.Operator, func(tx *sqlx.Tx, by audit.Stamp) error {
		idle, busy, err := lockIdle(ctx, tx, chats, by.At)
		if err != nil {
			return err
		}
		if busy {
			return river.JobSnooze(patience)
		}
		if _, _, err := stays.LockReservation(ctx, tx, by, r.ID); err != nil {
			return err
		}
		s, err := readStay(ctx, tx, by.Operator, r.ID)
		if err != nil {
			return err
		}
		if due, err := job.stillDue(ctx, tx, by, s); !due {
			return err
		}
		return n.deliver(ctx, tx, by, s, job.Moment, idle)
	})
}

// stillDue reports whether the reminder is to be sent now, and if so notes that it was. One that is
// out of date is planned again, and one that must wait returns River's snooze.
func (job reminder) stillDue(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, s stay) (bool, error) {
	slot, wanted := s.plan.slotOf(job.Moment, s.Reservation, s.home)
	switch {
	case !wanted || !by.At.Before(slot.expires):
		return false, nil
	case s.Version != job.Version || !slot.due.Equal(job.Due):
		return false, queueReminders(ctx, tx, by, s.plan, s.Reservation, s.home, nil)
	}
	if wait := s.untilMorning(by.At); wait > 0 {
		return false, river.JobSnooze(wait)
	}
	if doubtful, err := inDoubt(ctx, tx, by.Operator, s.ID, by.At); err != nil {
		return false, err
	} else if doubtful {
		return false, river.JobSnooze(patience)
	}
	return once(ctx, tx, by.Operator, s.Subject(), slot.occasion)
}

// inDoubt reports whether a stay's guest is weighing a change, or waits for staff to cancel it.
// A change that waits for staff holds nothing back: the guest may still come as booked.
func inDoubt(ctx context.Context, db postgres.Handle, operator, reservation int64, now time.Time) (bool, error) {
	requests, err := request.ForReservation(ctx, db, operator, reservation)
	return slices.ContainsFunc(requests, func(r request.Request) bool {
		status := r.StatusAt(now)
		return r.Kind == request.Change && status == request.Offered ||
			r.Kind == request.Cancel && (status == request.Offered || status == request.Accepted)
	}), err
}

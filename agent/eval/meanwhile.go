package eval

import (
	"context"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/i18n"
	"innkeep/issues"
	"innkeep/issues/visits"
	"innkeep/stays"
	"innkeep/stays/access"
)

// staleHomes implements [stays.Feeds] with no download: the homes in it have a calendar that cannot be read.
type staleHomes map[int64]bool

func (s staleHomes) Refresh(_ context.Context, _, propertyID int64) error {
	if s[propertyID] {
		return stays.ErrStaleCalendar
	}
	return nil
}

func (w *world) meanwhile(ctx context.Context, m Meanwhile) error {
	w.agent.Clock.Advance(m.Wait)
	if m.Stale != "" {
		w.stale[w.homes[m.Stale].ID] = true
	}
	return w.write(ctx, func(tx *sqlx.Tx, by audit.Stamp) error {
		switch {
		case m.Sold != nil:
			sold, err := w.book(ctx, tx, by, *m.Sold, otherGuest)
			w.otherBooking = sold.Code
			return err
		case m.Reprice != "":
			w.homes[m.Reprice].NightlyRate += 2500
			return stays.SaveProperty(ctx, tx, by, w.homes[m.Reprice])
		case !m.Busy.IsZero():
			return w.sendStaffElsewhere(ctx, tx, by, m.Busy)
		case m.Resolved != "":
			_, err := issues.Amend(ctx, tx, by, m.Resolved, issues.AnyVersion, func(t *issues.Triage) { t.Status = issues.Resolved })
			return err
		case m.Revoked, m.Paid:
			return w.touchStay(ctx, tx, by, m)
		}
		return nil
	})
}

func (w *world) sendStaffElsewhere(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, at time.Time) error {
	filing, err := issues.File(ctx, tx, by, issues.Report{PropertyID: w.homes["Dune Cottage"].ID, Text: "The gate sticks", Language: i18n.English})
	if err != nil {
		return err
	}
	_, err = visits.Schedule(ctx, tx, by, filing.Issue.Ref, visits.Appointment{User: w.staff, Start: at, Minutes: 60})
	return err
}

// touchStay revokes or pays for the guest's latest stay, which they may have booked during the story.
func (w *world) touchStay(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, m Meanwhile) error {
	var id int64
	if err := tx.GetContext(ctx, &id, `SELECT max(id) FROM reservations WHERE operator_id = $1 AND email = $2`, w.operator, w.email); err != nil {
		return err
	}
	stay, err := stays.ReservationByID(ctx, tx, w.operator, id)
	if err != nil {
		return err
	}
	if m.Revoked {
		return access.RevokeLinks(ctx, tx, by, stay)
	}
	_, err = stays.RecordPayment(ctx, tx, by, stay.ID, stay.Balance(), "Bank transfer", "")
	return err
}

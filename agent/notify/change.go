package notify

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/riverqueue/river"

	"innkeep/agent/card"
	"innkeep/agent/memory"
	"innkeep/internal/accounts"
	"innkeep/internal/audit"
	"innkeep/internal/i18n"
	"innkeep/internal/mail"
	"innkeep/stays"
)

// announcements holds the changes that are news, with the guest's message and the managers' headline.
var announcements = map[stays.Change]struct {
	moment   Moment
	headline string
}{
	stays.ChangeBooked:    {Confirmation, "New booking"},
	stays.ChangeMoved:     {Changed, "Booking changed"},
	stays.ChangeCancelled: {Cancelled, "Booking cancelled"},
}

// announceChange tells the managers and the guest that a direct stay was booked, changed or
// cancelled. A channel tells its own guests, and nobody is told of a stay that is over.
// Whatever the stay's source, it first cancels the services that the change has stranded.
func (n *Notifier) announceChange(ctx context.Context, event stays.ReservationChanged) error {
	if err := n.dropStrandedVisits(ctx, event); err != nil {
		return err
	}
	if _, newsworthy := announcements[event.Change]; !newsworthy || event.Actor == audit.System {
		return nil
	}
	s, err := readStay(ctx, n.DB, event.Operator, event.Reservation)
	if err != nil || s.Source != stays.Direct || s.CheckOut.Before(s.home.Today(n.Clock.Now())) {
		return err
	}
	err = n.write(ctx, event.Operator, func(tx *sqlx.Tx, by audit.Stamp) error { return n.tellManagers(ctx, tx, by, s, event) })
	if err != nil {
		return err
	}
	if wait := s.quietFor(event, n.Clock.Now()); wait > 0 {
		return river.JobSnooze(wait)
	}
	return n.write(ctx, event.Operator, func(tx *sqlx.Tx, by audit.Stamp) error { return n.tellGuest(ctx, tx, by, s, event) })
}

func (n *Notifier) tellManagers(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, s stay, event stays.ReservationChanged) error {
	if first, err := once(ctx, tx, by.Operator, s.Subject(), fmt.Sprint("managers ", event.Version)); !first {
		return err
	}
	actors, err := accounts.ReadActors(ctx, tx, by.Operator)
	if err != nil {
		return err
	}
	return accounts.MailTeam(ctx, tx, by.Operator, event.Actor, mail.Message{
		Subject: fmt.Sprintf("%s: %s, %s", announcements[event.Change].headline, s.home.Name, card.Words(i18n.English).Range(s.CheckIn, s.CheckOut)),
		Text: fmt.Sprintf("%s\n%s\n\nBy: %s\n\n%s/staff/reservations/%s\n",
			s.Name, card.StayOf(s.Reservation, s.home).Text(card.Words(i18n.English)), actors.Name(event.Actor), n.BaseURL, s.Code),
	}, accounts.Manager)
}

// quietFor returns how long news must wait. A guest who acted themselves is awake, and one
// whose stay is at hand needs to know.
func (s stay) quietFor(event stays.ReservationChanged, now time.Time) time.Duration {
	if !audit.ByTeam(event.Actor) || !s.CheckIn.After(s.home.Today(now)) {
		return 0
	}
	return s.untilMorning(now)
}

// tellGuest describes the stay as it is now, so of several changes that waited only one is sent.
func (n *Notifier) tellGuest(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, s stay, event stays.ReservationChanged) error {
	moment := announcements[event.Change].moment
	if (moment == Cancelled) != (s.Status == stays.Cancelled) {
		return nil // A later change has overtaken this one.
	}
	if first, err := once(ctx, tx, by.Operator, s.Subject(), fmt.Sprint(moment, " ", s.Version)); !first {
		return err
	}
	chats, err := chatsOf(ctx, tx, by.Operator, s.Reservation, by.At)
	if err != nil {
		return err
	}
	// The conversation that made the change has been told, and a busy one reads the facts afresh.
	chats = slices.DeleteFunc(chats, func(ref memory.Ref) bool { return ref.Holder() == event.Actor })
	if chats, _, err = lockIdle(ctx, tx, chats, by.At); err != nil {
		return err
	}
	return n.deliver(ctx, tx, by, s, moment, chats)
}

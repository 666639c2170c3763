package notify

import (
	"context"
	"fmt"
	"slices"

	"github.com/jmoiron/sqlx"
	"github.com/riverqueue/river"

	"innkeep/agent/card"
	"innkeep/agent/memory"
	"innkeep/internal/audit"
	"innkeep/internal/i18n"
	"innkeep/issues"
	"innkeep/issues/visits"
	"innkeep/stays"
	"innkeep/stays/request"
)

// callOffVisitor spares a member of staff the trip to an issue that has been resolved or merged.
func (n *Notifier) callOffVisitor(ctx context.Context, job issues.VisitDropped) error {
	return n.write(ctx, job.Operator, func(tx *sqlx.Tx, by audit.Stamp) error {
		v, err := visits.ByID(ctx, tx, job.Operator, job.Visit)
		if err != nil {
			return err
		}
		if first, err := once(ctx, tx, job.Operator, fmt.Sprint("visit:", v.ID), "dropped"); !first {
			return err
		}
		by.Actor = job.Actor
		return visits.TellVisitor(ctx, tx, by, v)
	})
}

// noticeVisit reminds a visit's guests of it, or tells them that staff have cancelled it. It first
// lets whatever they have written be answered, since that may move or cancel the visit.
func (n *Notifier) noticeVisit(ctx context.Context, job visits.Notice) error {
	v, err := visits.ByID(ctx, n.DB, job.Operator, job.Visit)
	if err != nil || v.Version != job.Version || !v.Start.After(n.Clock.Now()) {
		return err
	}
	reservations := []int64{v.ReservationID}
	if v.Issue != 0 {
		if reservations, err = issues.Followers(ctx, n.DB, job.Operator, v.Issue); err != nil {
			return err
		}
	}
	for _, reservation := range reservations {
		if err := n.noticeStay(ctx, job, v, reservation); err != nil {
			return err
		}
	}
	return nil
}

func (n *Notifier) noticeStay(ctx context.Context, job visits.Notice, planned visits.Visit, reservation int64) error {
	s, err := readStay(ctx, n.DB, job.Operator, reservation)
	if err != nil || s.Status == stays.Cancelled || planned.Issue != 0 && !planned.During(s.Reservation) {
		return err
	}
	chats, err := n.drainedChats(ctx, job.Operator, s.Reservation)
	if err != nil {
		return err
	}
	return n.write(ctx, job.Operator, func(tx *sqlx.Tx, by audit.Stamp) error {
		chats, busy, err := lockIdle(ctx, tx, chats, by.At)
		if err != nil {
			return err
		}
		v, due, err := noticeDue(ctx, tx, by, job, s, busy)
		if !due {
			return err
		}
		return n.deliverNotice(ctx, tx, by, s, v, chats)
	})
}

// noticeDue returns the visit if its notice is to be sent now. One that must wait returns River's snooze.
func noticeDue(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, job visits.Notice, s stay, busy bool) (v visits.Visit, due bool, err error) {
	if err := issues.Lock(ctx, tx, by.Operator); err != nil {
		return v, false, err
	}
	if v, err = visits.ByID(ctx, tx, by.Operator, job.Visit); err != nil || v.Version != job.Version {
		return v, false, err
	}
	requests, err := request.ForReservation(ctx, tx, by.Operator, s.ID)
	if err != nil {
		return v, false, err
	}
	if busy || slices.ContainsFunc(requests, func(r request.Request) bool { return r.Kind == request.Visit && r.StatusAt(by.At) == request.Offered }) {
		return v, false, river.JobSnooze(patience)
	}
	if wait := s.untilMorning(by.At); wait > 0 {
		return v, false, river.JobSnooze(wait)
	}
	due, err = once(ctx, tx, by.Operator, s.Subject(), job.Occasion())
	return v, due, err
}

func (n *Notifier) deliverNotice(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, s stay, v visits.Visit, chats []memory.Ref) error {
	key, shown := "visit.reminder", card.Visit{Name: v.Title, Home: v.PropertyName, Start: v.Start, End: v.End, Price: v.Price(), Cancel: v.Cancelled}
	if v.Cancelled {
		key = "visit.cancelled"
	}
	if v.Issue != 0 {
		shown.Name = v.IssueRef // its title may be another guest's words
	}
	sentence := func(lang i18n.Language) string {
		return catalogue.In(lang).T(key, "When", card.Words(lang).Time(v.Start))
	}
	for _, ref := range chats {
		if _, err := memory.Post(ctx, tx, ref, by.At, nil, func(lang i18n.Language) memory.Reply {
			return memory.Reply{Cards: card.Cards{card.Note{Body: sentence(lang)}, shown}}
		}); err != nil {
			return err
		}
	}
	if optedOut, err := subscriptionOf(by.Operator, s.Email).Ended(ctx, tx); err != nil || s.Email == "" || optedOut && !v.Cancelled {
		return err
	}
	link, err := n.stayLink(ctx, tx, by, s, "mail.link")
	if err != nil {
		return err
	}
	message := s.letter(sentence(s.language()), shown.Text(card.Words(s.language())), link)
	if v.Cancelled {
		return mailAndLog(ctx, tx, by, s.Reservation, "Visit cancelled", message)
	}
	n.offerOptOut(&message, s)
	return mailAndLog(ctx, tx, by, s.Reservation, "Reminder of a visit", message)
}

// dropStrandedVisits cancels the services that a stay, as it now is, will not be there for.
func (n *Notifier) dropStrandedVisits(ctx context.Context, event stays.ReservationChanged) error {
	if event.Change != stays.ChangeMoved && event.Change != stays.ChangeCancelled {
		return nil
	}
	return n.write(ctx, event.Operator, func(tx *sqlx.Tx, by audit.Stamp) error {
		r, err := stays.ReservationByID(ctx, tx, by.Operator, event.Reservation)
		if err != nil {
			return err
		}
		return visits.FollowStay(ctx, tx, by, r)
	})
}

package notify

import (
	"cmp"
	"context"
	"fmt"

	"github.com/jmoiron/sqlx"

	"innkeep/agent/card"
	"innkeep/agent/memory"
	"innkeep/internal/accounts"
	"innkeep/internal/audit"
	"innkeep/internal/i18n"
	"innkeep/internal/mail"
	"innkeep/internal/problem"
	"innkeep/stays"
	"innkeep/stays/booking"
	"innkeep/stays/request"
)

// askApproval tells the team of a request that waits for them. It also tells the address of the
// stay to be changed, since whoever asked may have known no more than its name and phone number.
func (n *Notifier) askApproval(ctx context.Context, event booking.ApprovalNeeded) error {
	return n.onRequest(ctx, event.Operator, event.Request, "waiting", func(tx *sqlx.Tx, by audit.Stamp, r waitingRequest) error {
		if r.Status != request.Accepted {
			return nil
		}
		english := card.Words(i18n.English)
		err := accounts.MailTeam(ctx, tx, by.Operator, "", mail.Message{
			Subject: fmt.Sprintf("A request to %s waits for you: %s", r.Kind, r.home.Name),
			Text: fmt.Sprintf("A guest asks to %s: %s, %s, for %d.\n\nApprove it or turn it down at %s/staff/reservations\n",
				r.Kind, r.home.Name, english.Range(r.Terms.CheckIn, r.Terms.CheckOut), r.Terms.Guests, n.BaseURL),
		}, accounts.Manager, accounts.Staff)
		if err != nil || r.Kind == request.Book {
			return err
		}
		return r.mail(ctx, tx, by, "asked")
	})
}

// announceDecision tells a guest what a person made of their request. One that was
// carried out is mailed as any other change is.
func (n *Notifier) announceDecision(ctx context.Context, event booking.Decided) error {
	return n.onRequest(ctx, event.Operator, event.Request, "decided", func(tx *sqlx.Tx, by audit.Stamp, r waitingRequest) error {
		outcome, tone := "approved", card.Done
		if r.Status != request.Booked {
			outcome, tone = "refused", card.Warning
			if err := r.mail(ctx, tx, by, outcome); err != nil {
				return err
			}
		}
		ref, isChat := memory.RefOf(by.Operator, r.Holder)
		if !isChat {
			return nil
		}
		_, err := memory.Post(ctx, tx, ref, by.At, nil, func(lang i18n.Language) memory.Reply {
			return memory.Reply{Cards: card.Cards{card.Note{Body: r.say(lang, outcome+"."+string(r.Kind)), Tone: tone}}}
		})
		if problem.KindOf(err) == problem.KindNotFound {
			return nil // the conversation has been erased
		}
		return err
	})
}

// waitingRequest is a request that was passed to a person, with whom to write to about it.
type waitingRequest struct {
	booking.Offer
	home     *stays.Property
	operator accounts.Operator
	guest    stays.Guest // without an address unless it has been proved, or is the stay's own
}

// onRequest runs tell in a transaction, once for each occasion of a request.
func (n *Notifier) onRequest(ctx context.Context, operator, id int64, occasion string, tell func(*sqlx.Tx, audit.Stamp, waitingRequest) error) error {
	return n.write(ctx, operator, func(tx *sqlx.Tx, by audit.Stamp) error {
		if first, err := once(ctx, tx, operator, fmt.Sprint("request:", id), occasion); !first {
			return err
		}
		r, err := readRequest(ctx, tx, operator, id)
		if err != nil {
			return err
		}
		return tell(tx, by, r)
	})
}

func readRequest(ctx context.Context, tx *sqlx.Tx, operator, id int64) (r waitingRequest, err error) {
	if r.Offer, err = booking.Get(ctx, tx, operator, id); err != nil {
		return r, err
	}
	if r.home, err = stays.PropertyByID(ctx, tx, operator, r.PropertyID); err != nil {
		return r, err
	}
	if r.operator, err = accounts.OperatorByID(ctx, tx, operator); err != nil {
		return r, err
	}
	if r.ReservationID != nil {
		reservation, err := stays.ReservationByID(ctx, tx, operator, *r.ReservationID)
		r.guest = reservation.Guest
		return r, err
	}
	if r.Verified {
		r.guest = stays.Guest{Name: r.GuestName, Email: r.Email}
	}
	return r, nil
}

func (r waitingRequest) say(lang i18n.Language, key string) string {
	words := catalogue.In(lang)
	return words.T(key, "Home", r.home.Name, "Dates", words.Range(r.Terms.CheckIn, r.Terms.CheckOut))
}

func (r waitingRequest) mail(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, key string) error {
	if r.guest.Email == "" {
		return nil
	}
	lang := cmp.Or(r.guest.Language, r.Language, r.operator.Language)
	message := letter(r.operator, r.guest.Email, r.guest.Name, lang, r.say(lang, key+".subject"), r.say(lang, key+"."+string(r.Kind)))
	return mail.Enqueue(ctx, tx, by.Operator, message)
}

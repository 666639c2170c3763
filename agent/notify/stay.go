package notify

import (
	"cmp"
	"context"
	"time"

	"innkeep/internal/accounts"
	"innkeep/internal/i18n"
	"innkeep/internal/mail"
	"innkeep/internal/postgres"
	"innkeep/stays"
)

// stay is what a message about a reservation is made from.
type stay struct {
	stays.Reservation
	home     *stays.Property
	operator accounts.Operator
	plan     Plan
}

func readStay(ctx context.Context, db postgres.Handle, operator, id int64) (s stay, err error) {
	if s.Reservation, err = stays.ReservationByID(ctx, db, operator, id); err != nil {
		return s, err
	}
	if s.home, err = stays.PropertyByID(ctx, db, operator, s.PropertyID); err != nil {
		return s, err
	}
	if s.operator, err = accounts.OperatorByID(ctx, db, operator); err != nil {
		return s, err
	}
	s.plan, err = ReadPlan(ctx, db, operator)
	return s, err
}

func (s stay) language() i18n.Language { return cmp.Or(s.Language, s.operator.Language) }

// untilMorning returns how long the quiet hours at the home have to run, or 0 outside them.
func (s stay) untilMorning(now time.Time) time.Duration {
	return s.plan.Quiet.release(now, s.home.Zone()).Sub(now)
}

// letter returns a mail to the stay's guest, in their language.
func (s stay) letter(subject string, paragraphs ...string) mail.Message {
	return letter(s.operator, s.Email, s.Name, s.language(), subject, paragraphs...)
}

func (s stay) wording(m Moment, lang i18n.Language) Wording {
	wording, _ := s.plan.Wording(m, lang)
	return wording.Fill(lang, s.operator.Name, s.home, s.Nights)
}

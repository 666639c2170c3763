package notify

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	ics "github.com/arran4/golang-ical"
	"github.com/jmoiron/sqlx"

	"innkeep/agent/card"
	"innkeep/internal/accounts"
	"innkeep/internal/audit"
	"innkeep/internal/i18n"
	"innkeep/internal/mail"
	"innkeep/stays"
	"innkeep/stays/access"
)

// letter returns a mail from an operator to a guest. Empty paragraphs are left out.
func letter(from accounts.Operator, to, name string, lang i18n.Language, subject string, paragraphs ...string) mail.Message {
	greeting := catalogue.In(lang).T("mail.hello")
	if name != "" {
		greeting = catalogue.In(lang).T("mail.hello_name", "Name", name)
	}
	paragraphs = slices.Concat([]string{greeting}, paragraphs, []string{strings.TrimSpace(from.Name + "\n" + from.Phone)})
	return mail.Message{
		To: to, FromName: from.Name, ReplyTo: from.Email, Subject: subject,
		Text: strings.Join(slices.DeleteFunc(paragraphs, func(p string) bool { return p == "" }), "\n\n") + "\n",
	}
}

// mailGuest sends a moment's mail, unless the stay has no address or, for a reminder, the guest
// wants none. It carries a link to the stay, and never the way in.
func (n *Notifier) mailGuest(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, s stay, m Moment) (mailed bool, err error) {
	if s.Email == "" {
		return false, nil
	}
	if m.isReminder() {
		if ended, err := subscriptionOf(by.Operator, s.Email).Ended(ctx, tx); err != nil || ended {
			return false, err
		}
	}
	lang := s.language()
	wording := s.wording(m, lang)
	paragraphs := []string{wording.Body, card.StayOf(s.Reservation, s.home).Text(card.Words(lang))}
	if m != Cancelled {
		link, err := n.stayLink(ctx, tx, by, s, "mail.link")
		if err != nil {
			return false, err
		}
		paragraphs = append(paragraphs, s.home.Address, link)
	}
	message := s.letter(wording.Subject, paragraphs...)
	switch {
	case m.isReminder():
		n.offerOptOut(&message, s)
	case m != Cancelled:
		message.Attachments = []mail.Attachment{calendarFile(s, by.At)}
	}
	return true, mail.Enqueue(ctx, tx, by.Operator, message)
}

func (n *Notifier) offerOptOut(message *mail.Message, s stay) {
	message.Unsubscribe = n.BaseURL + subscriptionOf(s.operator.ID, s.Email).path(n.Codes)
	message.Text += "\n" + catalogue.In(s.language()).T("mail.stop") + "\n" + message.Unsubscribe + "\n"
}

// stayLink makes a new link to a stay, and returns it as a paragraph under a message from the catalogue.
func (n *Notifier) stayLink(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, s stay, key string) (string, error) {
	secret, err := access.NewLink(ctx, tx, by, s.Reservation)
	if err != nil {
		return "", err
	}
	return catalogue.In(s.language()).T(key, "Home", s.home.Name) + "\n" + n.BaseURL + access.LinkPath(secret), nil
}

// mailAndLog mails a stay's guest, and names the mail in the stay's timeline.
func mailAndLog(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, r stays.Reservation, name string, message mail.Message) error {
	if err := mail.Enqueue(ctx, tx, by.Operator, message); err != nil {
		return err
	}
	return audit.Record(ctx, tx, by, "message.sent", r.Subject(), name+", by mail")
}

// calendarFile keeps one UID for a stay, so that a later file replaces the event in the guest's calendar.
func calendarFile(s stay, now time.Time) mail.Attachment {
	calendar := ics.NewCalendarFor("Innkeep")
	calendar.SetMethod(ics.MethodPublish)
	event := calendar.AddEvent(s.Code + "@" + s.operator.Slug + ".innkeep")
	event.SetDtStampTime(now)
	event.SetSequence(s.Version)
	event.SetStartAt(s.Arrival(s.home))
	event.SetEndAt(s.Departure(s.home))
	event.SetSummary(s.home.Name)
	event.SetLocation(cmp.Or(s.home.Address, s.home.City))
	return mail.Attachment{Name: "stay.ics", ContentType: "text/calendar", Data: []byte(calendar.Serialize(ics.WithNewLineWindows))}
}

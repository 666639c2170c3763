package notify

import (
	"slices"
	"testing"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/agent"
	"innkeep/agent/memory"
	"innkeep/agent/tool"
	"innkeep/internal/audit"
	"innkeep/internal/i18n"
	"innkeep/internal/jobs/jobstest"
	"innkeep/internal/mail"
	"innkeep/internal/mail/mailtest"
	"innkeep/internal/passcode"
	"innkeep/internal/ratelimit"
	"innkeep/stays"
	"innkeep/stays/access"
	"innkeep/stays/booking"
	"innkeep/stays/staystest"
)

const guestAddress = "nora@example.com"

var july = staystest.Nights("2027-07-10", "2027-07-13")

// desk is an operator with one home in Valencia, the real agent, and a notifier whose jobs the test runs.
type desk struct {
	*staystest.Inn
	notifier *Notifier
	agent    *agent.Agent
	home     *stays.Property
	read     int // how many mails the test has seen
}

func newDesk(t *testing.T) *desk {
	t.Parallel()
	inn, unlimited := staystest.New(t), ratelimit.Limiter{Off: true}
	codes, err := passcode.Open(t.Context(), inn.DB, "secret for tests", unlimited)
	if err != nil {
		t.Fatal(err)
	}
	a := &agent.Agent{
		Services: tool.Services{Desk: &booking.Desk{Codes: codes, Limits: unlimited}},
		DB:       inn.DB, Clock: inn.Clock, Portfolios: new(stays.Portfolios),
	}
	return &desk{
		Inn: inn, agent: a, home: inn.Home("Sea View", func(p *stays.Property) { p.Address = "Calle del Mar 4" }),
		notifier: &Notifier{DB: inn.DB, Clock: inn.Clock, Codes: codes, BaseURL: "https://inn.example", Drain: a.Drain},
	}
}

// at sets the clock to a time at the home, written as "07-10 09:00".
func (d *desk) at(when string) {
	then, err := time.ParseInLocation("2006-01-02 15:04", "2027-"+when, d.home.Zone())
	if err != nil {
		d.T.Fatal(err)
	}
	d.Clock.Advance(then.Sub(d.Clock.Now()))
}

func (d *desk) sweepAt(when string) {
	d.at(when)
	if err := d.notifier.Sweep(d.T.Context()); err != nil {
		d.T.Fatal(err)
	}
}

// work runs the jobs that are due, and returns the mail that is new since the last call.
func (d *desk) work() []mail.Message {
	d.T.Helper()
	jobstest.Run(d.T, d.DB, d.Clock.Now(), worker(d.notifier.askApproval))
	jobstest.Run(d.T, d.DB, d.Clock.Now(), worker(d.notifier.announceDecision))
	jobstest.Run(d.T, d.DB, d.Clock.Now(), worker(d.notifier.announceChange))
	jobstest.Run(d.T, d.DB, d.Clock.Now(), worker(d.notifier.remind))
	mails := mailtest.Queued(d.T, d.DB)[d.read:]
	d.read += len(mails)
	return mails
}

// expectGuestMail works the jobs, and holds the guest's new mail to the subjects.
func (d *desk) expectGuestMail(subjects ...string) []mail.Message {
	d.T.Helper()
	mails := slices.DeleteFunc(d.work(), func(m mail.Message) bool { return m.To != guestAddress })
	if !slices.EqualFunc(mails, subjects, func(m mail.Message, subject string) bool { return m.Subject == subject }) {
		d.T.Fatalf("at %s the guest got %+v, want %q", d.Clock.Now().In(d.home.Zone()).Format(time.Stamp), mails, subjects)
	}
	return mails
}

// confirmed books July for Nora, and reads the confirmation.
func (d *desk) confirmed(edits ...func(*stays.Booking)) stays.Reservation {
	r := d.Reserve(d.home, july, edits...)
	d.work()
	return r
}

type chat struct {
	*desk
	ref   memory.Ref
	token string
}

// chat opens a conversation whose guest has just proved Nora's address.
func (d *desk) chat() (c chat) {
	c.desk = d
	d.Do(func(tx *sqlx.Tx, by audit.Stamp) (err error) {
		if c.ref, c.token, err = agent.Start(d.T.Context(), tx, by, agent.Opening{Language: i18n.English}); err != nil {
			return err
		}
		return access.GrantEmail(d.T.Context(), tx, by, c.ref.Holder(), guestAddress)
	})
	return c
}

func (c chat) say(text string) {
	c.T.Helper()
	if _, err := c.agent.Send(c.T.Context(), agent.Incoming{Token: c.token, Text: text}); err != nil {
		c.T.Fatal(err)
	}
}

// leaveUnanswered stores a message as an instance does that then crashes, its lease run out.
func (c chat) leaveUnanswered(text string) {
	c.T.Helper()
	message := &memory.Message{Text: text, CreatedAt: c.Clock.Now()}
	if _, _, err := memory.Receive(c.T.Context(), c.DB, c.token, 0, message, ""); err != nil {
		c.T.Fatal(err)
	}
	c.DB.MustExec(`UPDATE conversations SET lease_until = '-infinity'`)
}

func (c chat) last() string {
	c.T.Helper()
	messages, err := memory.Messages(c.T.Context(), c.DB, c.ref, memory.Window{Limit: 1})
	if err != nil {
		c.T.Fatal(err)
	}
	if len(messages) == 0 {
		return ""
	}
	return messages[0].Text
}

func TestEveryLanguageHasEveryMessage(t *testing.T) {
	if gaps := catalogue.Gaps(); len(gaps) > 0 {
		t.Error(gaps)
	}
	for moment := range momentNames {
		for _, lang := range i18n.Languages {
			wording := standardWording(moment, lang)
			if err := wording.validate(); err != nil || !catalogue.In(lang).Has(string(moment)+".body") {
				t.Errorf("%s in %s is %+v: %v", moment, lang, wording, err)
			}
		}
	}
}

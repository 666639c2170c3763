package mail

import (
	"bytes"
	"cmp"
	"crypto/rand"
	netmail "net/mail"
	"strings"

	gomail "github.com/wneessen/go-mail"
)

// compose writes m out as a mail from sender.
func compose(sender netmail.Address, m Message) (*gomail.Msg, error) {
	msg := gomail.NewMsg(gomail.WithNoDefaultUserAgent())
	msg.FromMailAddress(&netmail.Address{Name: cmp.Or(m.FromName, sender.Name), Address: sender.Address})
	if err := msg.To(m.To); err != nil {
		return nil, err
	}
	if replyTo, err := ParseAddress(m.ReplyTo); err == nil { // A bad one must not stop the mail.
		msg.ReplyToMailAddress(&netmail.Address{Address: replyTo})
	}
	msg.Subject(m.Subject)
	msg.SetMessageIDWithValue(rand.Text() + sender.Address[strings.LastIndex(sender.Address, "@"):])
	msg.SetGenHeader("Auto-Submitted", "auto-generated") // Keeps out-of-office replies away.
	if m.Unsubscribe != "" {
		msg.SetListUnsubscribe(m.Unsubscribe)
		msg.SetListUnsubscribePost()
	}
	msg.SetBodyString(gomail.TypeTextPlain, m.Text)
	for _, file := range m.Attachments {
		err := msg.AttachReader(file.Name, bytes.NewReader(file.Data), gomail.WithFileContentType(gomail.ContentType(file.ContentType)))
		if err != nil {
			return nil, err
		}
	}
	return msg, nil
}

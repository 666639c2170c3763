package notify

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/jmoiron/sqlx"

	"innkeep/agent/card"
	"innkeep/agent/inbox"
	"innkeep/agent/memory"
	"innkeep/internal/accounts"
	"innkeep/internal/audit"
	"innkeep/internal/i18n"
	"innkeep/internal/mail"
	"innkeep/internal/problem"
	"innkeep/knowledge"
	"innkeep/knowledge/secret"
	"innkeep/stays/access"
)

func (n *Notifier) checkDraft(ctx context.Context, job inbox.DraftWaits) error {
	return n.write(ctx, job.Operator, func(tx *sqlx.Tx, by audit.Stamp) error { return job.Check(ctx, tx, by) })
}

func (n *Notifier) checkTakeover(ctx context.Context, job inbox.Idle) error {
	return n.write(ctx, job.Operator, func(tx *sqlx.Tx, by audit.Stamp) error {
		if abandoned, err := job.Check(ctx, tx, by); !abandoned || err != nil {
			return err
		}
		_, err := memory.Post(ctx, tx, job.Ref, by.At, nil, func(lang i18n.Language) memory.Reply {
			return memory.Reply{Cards: card.Cards{card.Note{Body: catalogue.In(lang).T("inbox.returned")}}}
		})
		return err
	})
}

// mailUnread mails what people have written or approved and the guest has not read, each message once.
func (n *Notifier) mailUnread(ctx context.Context, job inbox.Unread) error {
	return n.write(ctx, job.Operator, func(tx *sqlx.Tx, by audit.Stamp) error {
		c, err := memory.Load(ctx, tx, job.Ref)
		if problem.KindOf(err) == problem.KindNotFound || err == nil && c.ReadUpto >= job.Message {
			return nil
		} else if err != nil {
			return err
		}
		entitled, err := access.Entitlement(ctx, tx, by.Operator, c.Holder(), by.At)
		if err != nil {
			return err
		}
		to := c.State.Contact.Email
		for _, s := range entitled {
			if s.MayRead {
				to = cmp.Or(to, s.Email)
			}
		}
		if to == "" {
			return nil
		}
		texts, err := unmailed(ctx, tx, c)
		if err != nil || len(texts) == 0 {
			return err
		}
		return n.mailReplies(ctx, tx, c, entitled, to, strings.Join(texts, "\n\n"))
	})
}

func unmailed(ctx context.Context, tx *sqlx.Tx, c memory.Conversation) (texts []string, err error) {
	messages, err := memory.Messages(ctx, tx, c.Ref, memory.Window{After: c.ReadUpto, Limit: 50})
	for _, m := range messages {
		if m.Role == memory.Guest {
			texts = nil // They have answered, so they have read it, though by a way that sends no receipts.
		} else if m.UserID != nil {
			if first, err := once(ctx, tx, c.Operator, c.Holder(), fmt.Sprint("unread ", m.ID)); err != nil {
				return nil, err
			} else if first {
				texts = append(texts, m.Text)
			}
		}
	}
	return texts, err
}

// mailReplies strikes out the codes and passwords on record, since mail never carries the way in.
func (n *Notifier) mailReplies(ctx context.Context, tx *sqlx.Tx, c memory.Conversation, entitled []access.Stay, to, text string) error {
	operator, err := accounts.OperatorByID(ctx, tx, c.Operator)
	if err != nil {
		return err
	}
	homes, codes := []int64{c.State.Topic}, []string{}
	for _, s := range entitled {
		homes, codes = append(homes, s.PropertyID), append(codes, s.DoorCode)
	}
	secrets, err := knowledge.KnownSecrets(ctx, tx, c.Operator, homes)
	if err != nil {
		return err
	}
	text = secret.Matcher(append(secrets, codes...)).ReplaceAllLiteralString(text, "••••")
	words := catalogue.In(c.State.Language)
	link := words.T("inbox.link") + "\n" + n.BaseURL + operator.SitePath() + "/chat"
	return mail.Enqueue(ctx, tx, c.Operator, letter(operator, to, "", c.State.Language, words.T("inbox.subject", "Operator", operator.Name), text, link))
}

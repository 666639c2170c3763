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
	"innkeep/agent/tool"
	"innkeep/internal/audit"
	"innkeep/internal/i18n"
	"innkeep/issues"
)

// announceIssue tells each stay that follows an issue what it does not yet know. News waits for a
// guest who is in the middle of something, so that it does not come between a question and its yes.
func (n *Notifier) announceIssue(ctx context.Context, event issues.Changed) error {
	reservations, err := issues.Followers(ctx, n.DB, event.Operator, event.Issue)
	if err != nil {
		return err
	}
	waits := false
	for _, reservation := range reservations {
		if err := n.write(ctx, event.Operator, func(tx *sqlx.Tx, by audit.Stamp) error {
			busy, err := n.tellOfIssue(ctx, tx, by, reservation, event)
			waits = waits || busy
			return err
		}); err != nil {
			return err
		}
	}
	if waits {
		return river.JobSnooze(10 * time.Second)
	}
	return nil
}

func (n *Notifier) tellOfIssue(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, reservation int64, event issues.Changed) (busy bool, err error) {
	s, err := readStay(ctx, tx, by.Operator, reservation)
	if err != nil || s.CheckOut.Before(s.home.Today(by.At)) {
		return false, err
	}
	chats, err := chatsOf(ctx, tx, by.Operator, s.Reservation, by.At)
	if err != nil {
		return false, err
	}
	// The standing is read under the conversations' locks, so that an older one never follows a newer.
	if chats, busy, err = lockUnless(ctx, tx, chats, by.At, awaitsYes); err != nil {
		return false, err
	}
	followed, err := issues.Followed(ctx, tx, by.Operator, issues.Follower{Reservations: []int64{reservation}})
	i := slices.IndexFunc(followed, func(standing issues.Standing) bool { return standing.ID == event.Issue })
	if i < 0 {
		return false, err
	}
	for _, ref := range chats {
		if err := postNews(ctx, tx, by, ref, followed[i]); err != nil {
			return false, err
		}
	}
	_, byGuest := memory.RefOf(by.Operator, event.Actor)
	return busy, n.mailNews(ctx, tx, by, s, followed[i], byGuest)
}

func awaitsYes(c memory.Conversation) bool { return c.State.Pending.TakesYes() }

func postNews(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, ref memory.Ref, standing issues.Standing) error {
	c, err := memory.Load(ctx, tx, ref)
	if err != nil {
		return err
	}
	news, err := issues.NewsSince(ctx, tx, by.Operator, c.State.Knows(standing.ID), standing)
	if err != nil || !news.Any() {
		return err
	}
	if _, err := memory.Update(ctx, tx, ref, func(s *memory.State) { s.Told(standing) }); err != nil {
		return err
	}
	_, err = memory.Post(ctx, tx, ref, by.At, nil, func(lang i18n.Language) memory.Reply {
		words := card.Words(lang)
		reply := memory.Reply{Cards: card.Cards{card.Note{Body: card.Changes(words, news)}, card.Issue{News: news}}}
		if news.Status == issues.Resolved && news.Hazard == "" {
			reply.Suggestions = []card.Button{{Label: words.T("issue.still"), Press: tool.Press(tool.StillBroken{Issue: news.Ref})}}
		}
		return reply
	})
	return err
}

// mailNews mails a resolution, a visit or word of an update, each once, unless the guest did it. What staff wrote may hold
// a code, so the mail only links to it.
func (n *Notifier) mailNews(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, s stay, standing issues.Standing, byGuest bool) error {
	news, words := issues.News{Standing: standing}, card.Words(s.language())
	var sentences []string
	for _, item := range []struct {
		happened bool
		occasion string
		key      string
	}{
		{standing.Status == issues.Resolved, fmt.Sprint("resolved ", standing.Escalations), "resolved"},
		{standing.Visit.After(by.At), fmt.Sprint("visit ", standing.Visit.Unix()), "visit"},
		{standing.LastUpdate != 0 && !byGuest, fmt.Sprint("update ", standing.LastUpdate), "update"},
	} {
		if !item.happened || s.Email == "" {
			continue
		}
		if first, err := once(ctx, tx, by.Operator, s.Subject(), standing.Ref+" "+item.occasion); err != nil {
			return err
		} else if first {
			sentences = append(sentences, words.T("issue.news."+item.key, "Ref", standing.Ref))
		}
	}
	if len(sentences) == 0 || byGuest {
		return nil // What the guest did is noted above all the same, so that a later change does not mail it.
	}
	subject := catalogue.In(s.language()).T("issue.subject", "Ref", standing.Ref, "Home", s.home.Name)
	link, err := n.stayLink(ctx, tx, by, s, "mail.link")
	if err != nil {
		return err
	}
	message := s.letter(subject, append(sentences, card.Issue{News: news}.Text(words), link)...)
	return mailAndLog(ctx, tx, by, s.Reservation, "News of "+standing.Ref, message)
}

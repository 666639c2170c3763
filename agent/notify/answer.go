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
	"innkeep/internal/audit"
	"innkeep/internal/i18n"
	"innkeep/internal/problem"
	"innkeep/knowledge"
	"innkeep/stays"
	"innkeep/stays/access"
)

// tellAnswer shows a waiting guest the section that now answers their question. It waits while they are in the middle
// of something, because any message would take the place of the question that they were asked.
func (n *Notifier) tellAnswer(ctx context.Context, job knowledge.QuestionAnswered) error {
	ref, isChat := memory.RefOf(job.Operator, job.Holder)
	if !isChat {
		return nil
	}
	err := n.write(ctx, job.Operator, func(tx *sqlx.Tx, by audit.Stamp) error {
		if _, busy, err := lockIdle(ctx, tx, []memory.Ref{ref}, by.At); err != nil {
			return err
		} else if busy {
			return river.JobSnooze(30 * time.Second)
		}
		if first, err := once(ctx, tx, job.Operator, job.Holder, fmt.Sprint("answer ", job.Question)); err != nil || !first {
			return err
		}
		return n.postAnswer(ctx, tx, by, ref, job)
	})
	if problem.KindOf(err) == problem.KindNotFound {
		return nil // The conversation was erased, or the section deleted.
	}
	return err
}

func (n *Notifier) postAnswer(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, ref memory.Ref, job knowledge.QuestionAnswered) error {
	question, err := knowledge.QuestionByID(ctx, tx, job.Operator, job.Question)
	if err != nil {
		return err
	}
	home, err := stays.PropertyByID(ctx, tx, job.Operator, job.Home)
	if err != nil {
		return err
	}
	passages, err := question.AnswerIn(ctx, tx, job.Operator, job.Section)
	if err != nil {
		return err
	}
	_, err = memory.Post(ctx, tx, ref, by.At, nil, func(lang i18n.Language) memory.Reply {
		reply := memory.Reply{
			Cards:   card.Cards{card.Note{Body: catalogue.In(lang).T("answer.chat", "Question", fmt.Sprintf("%.200s", question.Text))}},
			Sources: []memory.Source{{ID: job.Section, Property: home.Slug, Section: passages[0].Section.Title}},
		}
		for _, passage := range passages {
			reply.Cards = append(reply.Cards, card.PassageOf(knowledge.Scope{Home: home}, passage))
		}
		return reply
	})
	if err != nil {
		return err
	}
	return n.mailAnswer(ctx, tx, by, ref, home)
}

// mailAnswer calls back a guest who may have closed the chat, if they have a stay with an address. The mail has
// a link, and none of the manual's text.
func (n *Notifier) mailAnswer(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, ref memory.Ref, home *stays.Property) error {
	entitled, err := access.Entitlement(ctx, tx, by.Operator, ref.Holder(), by.At)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(entitled, func(s access.Stay) bool {
		return s.PropertyID == home.ID && s.MayRead && s.Email != "" && s.Access(home, by.At) != stays.AccessEnded
	})
	if i < 0 {
		return nil
	}
	s, err := readStay(ctx, tx, by.Operator, entitled[i].ID)
	if err != nil {
		return err
	}
	link, err := n.stayLink(ctx, tx, by, s, "answer.mail")
	if err != nil {
		return err
	}
	subject := catalogue.In(s.language()).T("answer.subject", "Home", home.Name)
	return mailAndLog(ctx, tx, by, s.Reservation, "Answer to a question", s.letter(subject, link))
}

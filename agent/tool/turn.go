package tool

import (
	"context"
	"embed"
	"errors"
	"log/slog"

	"github.com/jmoiron/sqlx"

	"innkeep/agent/card"
	"innkeep/agent/memory"
	"innkeep/agent/reader/values"
	"innkeep/internal/audit"
	"innkeep/internal/encoder"
	"innkeep/internal/i18n"
	"innkeep/searches"
	"innkeep/stays/access"
	"innkeep/stays/booking"
	"innkeep/stays/request"
)

//go:embed messages
var files embed.FS

var catalogue = i18n.MustLoad(files)

// Services is what tools depend on, beside the database.
type Services struct {
	Desk    *booking.Desk
	Encoder *encoder.Encoder // may be nil
	BaseURL string           // where guests reach the site, without a final slash
}

// Turn is the answering of one message. Tools read its facts, reduce its state and add to its reply.
type Turn struct {
	Services
	Facts
	Conversation memory.Ref
	Reply        memory.Reply

	Tx    *sqlx.Tx // of the step under way, which commits with the state and the reply
	Stale bool     // the channels' calendars of the request's home could not be refreshed

	vectors map[string][]float32
}

// by returns the stamp of the changes that this turn makes.
func (t *Turn) by() audit.Stamp {
	return audit.Stamp{Operator: t.Conversation.Operator, Actor: t.Conversation.Holder(), At: t.Now}
}

// why returns the evidence for a step that this turn's message leads to.
func (t *Turn) why() request.Evidence {
	return request.Evidence{Message: t.Message.ID, Reading: t.Reply.Reading}
}

// Vector returns a text's embedding, or nil without an encoder. A text is embedded once in a turn.
func (t *Turn) Vector(ctx context.Context, text string) []float32 {
	if vector, done := t.vectors[text]; done {
		return vector
	}
	vector, err := t.Encoder.Embed(ctx, text)
	if err != nil {
		if !errors.Is(err, encoder.ErrNotReady) {
			slog.WarnContext(ctx, "matching words instead of meaning", "error", err)
		}
		return nil
	}
	if t.vectors == nil {
		t.vectors = map[string][]float32{}
	}
	t.vectors[text] = vector
	return vector
}

// words returns the printer of the guest's language.
func (t *Turn) words() i18n.Printer { return catalogue.In(t.State.Language) }

// Show adds cards to the reply.
func (t *Turn) Show(cards ...card.Card) { t.Reply.Cards = append(t.Reply.Cards, cards...) }

// Say adds a message from the catalogue to the reply.
func (t *Turn) Say(key string, pairs ...any) { t.tell(t.words().T(key, pairs...)) }

func (t *Turn) tell(text string) { t.Show(card.Note{Body: text}) }

// ask puts a question from the catalogue, in place of the pending one.
func (t *Turn) ask(q memory.Question, key string, pairs ...any) Outcome {
	q.Prompt = t.words().T(key, pairs...)
	t.State.Pending, t.Reply.Suggestions = q, nil
	t.tell(q.Prompt)
	return Asked
}

// confirm asks a question whose yes runs a call.
func (t *Turn) confirm(then Call, key string, pairs ...any) Outcome {
	t.ask(memory.Question{Kind: memory.AskConfirm, Then: Press(then)}, key, pairs...)
	t.suggest(t.words().T("button.yes"), then)
	t.suggest(t.words().T("button.no"), BareAnswer{})
	return Asked
}

// suggest offers a button under the reply.
func (t *Turn) suggest(label string, call Call) {
	t.Reply.Suggestions = append(t.Reply.Suggestions, card.Button{Label: label, Press: Press(call)})
}

// refuse returns a [Refusal] from the catalogue.
func (t *Turn) refuse(key string, pairs ...any) error { return Refusal(t.words().T(key, pairs...)) }

// Resume runs the call that a question interrupted. The words that answered the question are not that call's.
func (t *Turn) Resume(ctx context.Context, press string) error {
	t.State.Pending, t.Said = memory.Question{}, values.Values{}
	call, err := ParsePress(press)
	if err != nil {
		return err
	}
	return t.Do(ctx, call)
}

func (t *Turn) cardWords() i18n.Printer { return card.Words(t.State.Language) }

func (t *Turn) owner() searches.Owner {
	return searches.Owner{Operator: t.Conversation.Operator, Conversation: t.Conversation.ID}
}

func (t *Turn) rereadStays(ctx context.Context) (err error) {
	t.Stays, err = access.Entitlement(ctx, t.Tx, t.Conversation.Operator, t.Conversation.Holder(), t.Now)
	return err
}

package knowledge

import (
	"context"
	"errors"

	"innkeep/internal/encoder"
	"innkeep/internal/i18n"
	"innkeep/knowledge/lexicon"
	"innkeep/knowledge/rank"
	"innkeep/stays"
)

// Query is a question, ready to be compared with manuals.
type Query struct {
	text   string // as it was asked
	read   rank.Question
	vector []float32 // nil without an encoder
	model  string
}

// NewQuery reads a question about a home, which may be nil. If the caller already has the text's vector it is used,
// unless the home's name has to be taken out first.
func NewQuery(ctx context.Context, enc *encoder.Encoder, home *stays.Property, text string, language i18n.Language, vector []float32) (Query, error) {
	var homeName string
	if home != nil {
		homeName = home.Name
	}
	query := Query{text: text, read: rank.ReadQuestion(text, language, homeName), vector: vector, model: enc.Name()}
	if vector != nil && query.read.Text == text {
		return query, nil
	}
	var err error
	if query.vector, err = enc.Embed(ctx, query.read.Text); errors.Is(err, encoder.ErrNotReady) {
		return query, nil
	}
	return query, err
}

// Names reports whether the question names a topic.
func (q Query) Names(topic lexicon.Topic) bool { return q.read.Terms.Name(topic) }

// IsAboutHomes reports whether the question names anything that a home may have or a manual may cover.
func (q Query) IsAboutHomes() bool { return len(q.read.Terms.Subjects()) > 0 }

// AsksOfTimes reports whether the question is about when a stay begins or ends, and nothing else.
func (q Query) AsksOfTimes() bool { return q.read.AsksOfTimes() }

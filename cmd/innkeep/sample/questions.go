package sample

import (
	"context"
	"fmt"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/i18n"
	"innkeep/knowledge"
	"innkeep/stays"
)

// openQuestions are what the sample's manuals leave out, oldest first.
var openQuestions = []struct {
	home     string
	language i18n.Language
	text     string
}{
	{"giralda-rooftop", "en", "Is there a gym nearby that sells day passes?"},
	{"triana-riverside", "en", "Do you have any board games for a rainy evening?"},
	{"giralda-rooftop", "de", "Gibt es ein Fitnessstudio in der Nähe?"},
	{"tulip-studio", "fr", "Avez-vous un parapluie à nous prêter ?"},
	{"orange-tree-patio", "en", "Can we borrow a yoga mat?"},
	{"giralda-rooftop", "es", "¿Hay algún gimnasio cerca?"},
	{"triana-riverside", "it", "Ci sono giochi da tavolo?"},
}

func addQuestions(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
	by.At = by.At.Add(-time.Duration(len(openQuestions)) * 9 * time.Hour)
	for i, question := range openQuestions {
		home, err := stays.PropertyBySlug(ctx, tx, by.Operator, question.home)
		if err != nil {
			return err
		}
		query, err := knowledge.NewQuery(ctx, nil, home, question.text, question.language, nil)
		if err != nil {
			return err
		}
		if _, err := knowledge.PassOn(ctx, tx, by, home.ID, fmt.Sprint("sample:", i), query); err != nil {
			return err
		}
		by.At = by.At.Add(9 * time.Hour)
	}
	return nil
}

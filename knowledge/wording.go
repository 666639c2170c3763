package knowledge

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/jmoiron/sqlx"

	"innkeep/knowledge/lexicon"
	"innkeep/knowledge/markup"
)

// titlePassage is the passage number of a section's title. Those of its text count from 1.
const titlePassage = 0

// wording is a piece of a section that questions are compared with.
type wording struct {
	Passage int             `json:"passage"`
	Text    string          `json:"text"`
	Topics  []lexicon.Topic `json:"topics"`
}

// wordingsOf lists a section's title, then each passage whole, followed by its sentences if it has several.
// Sentences count by themselves because one paragraph often answers several questions.
func wordingsOf(section Section, homeName string) []wording {
	if section.Body == "" {
		return nil
	}
	var wordings []wording
	add := func(passage int, text string) {
		text = lexicon.WithoutName(text, homeName)
		topics := append([]lexicon.Topic{}, lexicon.Read(text, section.Language).Topics()...)
		wordings = append(wordings, wording{Passage: passage, Text: text, Topics: topics})
	}
	add(titlePassage, section.Title)
	for i, passage := range markup.Passages(section.Body) {
		text := markup.Plain(passage)
		add(i+1, text)
		if sentences := markup.Sentences(text); len(sentences) > 1 {
			for _, sentence := range slices.Compact(sentences) {
				add(i+1, sentence)
			}
		}
	}
	return wordings
}

// saveWordings replaces a section's wordings. A text that the operator already has anywhere keeps its vector.
func saveWordings(ctx context.Context, tx *sqlx.Tx, operator, section int64, wordings []wording) error {
	rows, err := json.Marshal(append([]wording{}, wordings...))
	if err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, `
		WITH old AS (DELETE FROM manual_wordings WHERE operator_id = $1 AND section_id = $2)
		INSERT INTO manual_wordings (operator_id, section_id, passage, text, topics, model, embedding)
		SELECT $1, $2, w.passage, w.text, w.topics, coalesce(known.model, ''), known.embedding
		FROM ROWS FROM (jsonb_to_recordset($3) AS (passage int, text text, topics text[])) WITH ORDINALITY w (passage, text, topics, position)
		LEFT JOIN LATERAL (
			SELECT model, embedding FROM manual_wordings
			WHERE operator_id = $1 AND md5(text) = md5(w.text) AND text = w.text AND embedding IS NOT NULL LIMIT 1
		) known ON true
		ORDER BY w.position`, operator, section, string(rows))
	return err
}

package knowledge

import (
	"context"
	"encoding/json"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/postgres"
	"innkeep/knowledge/lexicon"
	"innkeep/knowledge/rank"
)

// saveWordings replaces a section's wordings. A text that the operator already has anywhere keeps its vector.
func saveWordings(ctx context.Context, tx *sqlx.Tx, operator int64, section Section, homeName string) error {
	wordings := rank.Wordings(section.Title, section.Body, section.Language, homeName)
	rows, err := json.Marshal(append([]rank.Wording{}, wordings...)) // with none, an empty array and not null
	if err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, `
		WITH old AS (DELETE FROM manual_wordings WHERE operator_id = $1 AND section_id = $2),
		marked AS (UPDATE manual_sections SET read_with = $4 WHERE operator_id = $1 AND id = $2)
		INSERT INTO manual_wordings (operator_id, section_id, passage, text, stems, topics, model, embedding)
		SELECT $1, $2, w.passage, w.text, coalesce(w.stems, '{}'), coalesce(w.topics, '{}'), coalesce(known.model, ''), known.embedding
		FROM ROWS FROM (jsonb_to_recordset($3) AS (passage int, text text, stems text[], topics text[]))
			WITH ORDINALITY w (passage, text, stems, topics, position)
		LEFT JOIN LATERAL (
			SELECT model, embedding FROM manual_wordings
			WHERE operator_id = $1 AND md5(text) = md5(w.text) AND text = w.text AND embedding IS NOT NULL LIMIT 1
		) known ON true
		ORDER BY w.position`, operator, section.ID, string(rows), lexicon.Edition()+" "+homeName)
	return err
}

// rereadBatch makes new wordings for some sections that were read with another lexicon, or under another name of
// their home, and reports whether it found any.
func rereadBatch(ctx context.Context, db *sqlx.DB) (more bool, err error) {
	err = postgres.InTx(ctx, db, func(tx *sqlx.Tx) error {
		var stale []struct {
			Section
			Operator int64  `db:"operator_id"`
			HomeName string `db:"home_name"`
		}
		err := tx.SelectContext(ctx, &stale, `
			SELECT `+sectionColumns+`, s.operator_id, coalesce(p.name, '') AS home_name
			FROM manual_sections s LEFT JOIN properties p ON (p.operator_id, p.id) = (s.operator_id, s.property_id)
			WHERE s.read_with <> $1 || ' ' || coalesce(p.name, '') LIMIT 100 FOR UPDATE OF s SKIP LOCKED`, lexicon.Edition())
		if err != nil {
			return err
		}
		for _, row := range stale {
			if err := saveWordings(ctx, tx, row.Operator, row.Section, row.HomeName); err != nil {
				return err
			}
		}
		more = len(stale) > 0
		return nil
	})
	return more, err
}

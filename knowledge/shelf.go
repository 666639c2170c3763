package knowledge

import (
	"context"

	"github.com/lib/pq"
	"github.com/pgvector/pgvector-go"

	"innkeep/internal/i18n"
	"innkeep/internal/postgres"
	"innkeep/knowledge/lexicon"
	"innkeep/knowledge/rank"
)

// shelf is the sections that a question is ranked against. The three lists run in step.
type shelf struct {
	ids       []int64
	audiences []Audience
	sections  []rank.Section
}

// loadShelf compares a question with every wording of one home. Of a section that the reader may see later but not
// now, only the topics and the similarity leave the database, which is enough to say when they will. Of a note
// for staff, nothing does.
func loadShelf(ctx context.Context, db postgres.Handle, scope Scope, query Query) (shelf, error) {
	var rows []struct {
		Section    int64          `db:"id"`
		Audience   Audience       `db:"audience"`
		Language   i18n.Language  `db:"language"`
		Passage    int            `db:"passage"`
		Stems      pq.StringArray `db:"stems"`
		Topics     pq.StringArray `db:"topics"`
		Similarity *float64       `db:"similarity"`
	}
	err := db.SelectContext(ctx, &rows, `
		SELECT s.id, s.audience, s.language, w.passage, w.topics,
			CASE WHEN s.audience = ANY($3) THEN w.stems ELSE '{}' END AS stems,
			CASE WHEN w.model = $4 THEN -(w.embedding <#> $5::vector) END AS similarity
		FROM manual_sections s JOIN manual_wordings w ON (w.operator_id, w.section_id) = (s.operator_id, s.id)
		WHERE `+appliesToHome+` AND (s.audience <> 'staff' OR s.audience = ANY($3))
		ORDER BY s.manual_id DESC, s.position, s.id, w.id`,
		scope.Operator, scope.manual(), scope.Reader.visible(), query.model, vectorOrNull(query.vector))
	var all shelf
	for i, row := range rows {
		if i == 0 || row.Section != rows[i-1].Section {
			all.ids, all.audiences = append(all.ids, row.Section), append(all.audiences, row.Audience)
			all.sections = append(all.sections, rank.Section{Language: row.Language})
		}
		wording := rank.Wording{Passage: row.Passage, Stems: row.Stems, Similarity: row.Similarity}
		for _, topic := range row.Topics {
			wording.Topics = append(wording.Topics, lexicon.Topic(topic))
		}
		section := &all.sections[len(all.sections)-1]
		section.Wordings = append(section.Wordings, wording)
	}
	return all, err
}

func vectorOrNull(vector []float32) *pgvector.Vector {
	if vector == nil {
		return nil
	}
	return new(pgvector.NewVector(vector))
}

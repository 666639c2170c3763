package knowledge

import (
	"cmp"
	"context"
	"slices"

	"github.com/pgvector/pgvector-go"

	"innkeep/internal/encoder"
	"innkeep/internal/postgres"
	"innkeep/knowledge/rank"
	"innkeep/stays"
)

const (
	mostGrouped = 1000 // the latest open questions; older ones come up as these are closed
	sameMeaning = 0.75 // a cosine; "a sauna?" and "a hot tub?" reach 0.70
)

// Group is the open questions of one home that ask the same thing, latest first.
type Group struct {
	Questions []Question
	query     Query // of the first
}

// Askers counts the guests who asked.
func (g Group) Askers() int {
	askers := map[string]bool{}
	for _, question := range g.Questions {
		askers[question.Holder] = true
	}
	return len(askers)
}

// Answer returns the passage that would answer the group now, if the manual has gained one since.
func (g Group) Answer(ctx context.Context, db postgres.Handle, operator int64) (*Passage, error) {
	home := &stays.Property{ID: g.Questions[0].Home} // only passages are wanted, so its listing is not loaded
	finding, err := Ask(ctx, db, Scope{Operator: operator, Home: home, Reader: InStay}, g.query)
	if err != nil || len(finding.Passages) == 0 {
		return nil, err
	}
	return &finding.Passages[0], nil
}

// Groups gathers the open questions by meaning, those that most guests asked first.
// An owner other than 0 narrows them to that owner's homes, and a home other than 0 to that home.
func Groups(ctx context.Context, db postgres.Handle, operator, owner, home int64) ([]Group, error) {
	var rows []struct {
		Question
		Model  string           `db:"model"`
		Vector *pgvector.Vector `db:"embedding"`
	}
	err := db.SelectContext(ctx, &rows, `
		SELECT `+questionColumns+`, q.model, q.embedding FROM `+openQuestions+` AND $3::bigint IN (0, p.id)
		ORDER BY q.id DESC LIMIT $4`, operator, owner, home, mostGrouped)
	var groups []Group
	for _, row := range rows {
		query := Query{text: row.Text, read: rank.ReadQuestion(row.Text, row.Language, row.HomeName), model: row.Model}
		if row.Vector != nil {
			query.vector = row.Vector.Slice()
		}
		i := slices.IndexFunc(groups, func(g Group) bool { return g.Questions[0].Home == row.Home && g.query.asksTheSame(query) })
		if i < 0 {
			i, groups = len(groups), append(groups, Group{query: query})
		}
		groups[i].Questions = append(groups[i].Questions, row.Question)
	}
	slices.SortStableFunc(groups, func(a, b Group) int { return cmp.Compare(b.Askers(), a.Askers()) })
	return groups, err
}

// asksTheSame holds for questions that name the same subjects, have the same words, or are close in meaning.
func (q Query) asksTheSame(other Query) bool {
	same := func(a, b []string) bool {
		return len(a) > 0 && slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
	}
	return q.IsAboutHomes() && slices.Equal(q.read.Terms.Subjects(), other.read.Terms.Subjects()) ||
		same(q.read.Terms.Stems(), other.read.Terms.Stems()) ||
		q.model == other.model && encoder.Similarity(q.vector, other.vector) >= sameMeaning
}

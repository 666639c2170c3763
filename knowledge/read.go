package knowledge

import (
	"context"
	"database/sql"
	"errors"

	"innkeep/internal/postgres"
	"innkeep/internal/problem"
)

const sectionColumns = `s.id, s.manual_id, s.title, s.body, s.audience, s.language, s.revision`

// appliesToHome holds for the sections s of operator $1 that have text and apply to home $2: its own, and the
// shared ones that it has not replaced.
const appliesToHome = `s.operator_id = $1 AND s.manual_id IN ($2, 0) AND s.body <> '' AND (s.manual_id = $2 OR NOT EXISTS (
	SELECT FROM manual_sections own
	WHERE own.operator_id = $1 AND own.manual_id = $2 AND own.title_key = s.title_key AND own.body <> ''))`

var errNoSection = problem.NotFound("there is no such section; it may have been deleted")

// Sections returns a manual as its authors see it: every section, in order.
func Sections(ctx context.Context, db postgres.Handle, operator, manual int64) ([]Section, error) {
	var sections []Section
	err := db.SelectContext(ctx, &sections, `
		SELECT `+sectionColumns+` FROM manual_sections s WHERE operator_id = $1 AND manual_id = $2 ORDER BY position`,
		operator, manual)
	return sections, err
}

// Guidebook returns what a reader may see about a home: its own sections, then the shared ones.
func Guidebook(ctx context.Context, db postgres.Handle, operator, home int64, reader Audience) ([]Section, error) {
	var sections []Section
	err := db.SelectContext(ctx, &sections, `
		SELECT `+sectionColumns+` FROM manual_sections s WHERE `+appliesToHome+` AND s.audience = ANY($3)
		ORDER BY s.manual_id DESC, s.position`, operator, home, reader.visible())
	return sections, err
}

// SectionFor returns a section as it now is, if it applies to the home and the reader may see it.
func SectionFor(ctx context.Context, db postgres.Handle, operator, home, id int64, reader Audience) (Section, error) {
	return sectionWhere(ctx, db, appliesToHome+` AND s.audience = ANY($3) AND s.id = $4`, operator, home, reader.visible(), id)
}

// SectionByID returns one of a manual's sections, for its authors.
func SectionByID(ctx context.Context, db postgres.Handle, operator, manual, id int64) (Section, error) {
	return sectionWhere(ctx, db, `operator_id = $1 AND manual_id = $2 AND id = $3`, operator, manual, id)
}

func sectionWhere(ctx context.Context, db postgres.Handle, condition string, args ...any) (Section, error) {
	var section Section
	err := db.GetContext(ctx, &section, `SELECT `+sectionColumns+` FROM manual_sections s WHERE `+condition, args...)
	if errors.Is(err, sql.ErrNoRows) {
		return Section{}, errNoSection
	}
	return section, err
}

// AppliesEverywhere reports whether no home has replaced a shared section.
func AppliesEverywhere(ctx context.Context, db postgres.Handle, operator int64, shared Section) (applies bool, err error) {
	err = db.GetContext(ctx, &applies, `
		SELECT NOT EXISTS (SELECT FROM manual_sections WHERE operator_id = $1 AND manual_id <> 0 AND title_key = $2 AND body <> '')`,
		operator, shared.key())
	return applies, err
}

// Overview is the state of one manual.
type Overview struct {
	Manual    int64 `db:"manual_id"`
	Sections  int   `db:"sections"`
	Empty     int   `db:"empty"`     // sections that still have no text
	Questions int   `db:"questions"` // open ones
}

// Overviews describes each manual that has any section or open question, by its id.
func Overviews(ctx context.Context, db postgres.Handle, operator int64) (map[int64]Overview, error) {
	var rows []Overview
	err := db.SelectContext(ctx, &rows, `
		SELECT manual_id, coalesce(sections, 0) AS sections, coalesce(empty, 0) AS empty, coalesce(questions, 0) AS questions
		FROM (SELECT manual_id, count(*) AS sections, count(*) FILTER (WHERE body = '') AS empty
			FROM manual_sections WHERE operator_id = $1 GROUP BY 1) s
		FULL JOIN (SELECT property_id AS manual_id, count(*) AS questions
			FROM manual_questions WHERE operator_id = $1 AND closed_at IS NULL GROUP BY 1) q USING (manual_id)`, operator)
	overviews := make(map[int64]Overview, len(rows))
	for _, row := range rows {
		overviews[row.Manual] = row
	}
	return overviews, err
}

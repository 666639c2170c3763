package knowledge

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"innkeep/internal/accounts"
	"innkeep/internal/audit"
	"innkeep/internal/i18n"
	"innkeep/internal/jobs"
	"innkeep/knowledge/lexicon"
	"innkeep/stays"
)

// edit returns what a manual should become, and a few words for its history. A new section has no id.
type edit func(current []Section) (next []Section, summary string, err error)

// rewrite is the one way that a manual changes. It applies an edit under the manual's lock, writes only the
// sections that differ, keeps a version, and returns the sections as saved.
func rewrite(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, manual int64, change edit) ([]Section, error) {
	w, err := lockManual(ctx, tx, by, manual)
	if err != nil {
		return nil, err
	}
	current, err := Sections(ctx, tx, by.Operator, manual)
	if err != nil {
		return nil, err
	}
	next, summary, err := change(slices.Clone(current))
	if err != nil {
		return nil, err
	}
	for i := range next {
		next[i].Draft = next[i].Tidied()
	}
	if slices.Equal(Drafts(current), Drafts(next)) {
		return current, nil
	}
	if err := Validate(Drafts(next)); err != nil {
		return nil, err
	}
	if err := w.write(ctx, current, next); err != nil {
		return nil, fmt.Errorf("write the manual: %w", err)
	}
	if err := keepVersion(ctx, tx, by, manual, summary, Drafts(next)); err != nil {
		return nil, err
	}
	return next, jobs.Enqueue(ctx, tx, IndexArgs{})
}

// writer saves the sections of one locked manual.
type writer struct {
	tx       *sqlx.Tx
	by       audit.Stamp
	manual   int64
	homeName string        // empty for the shared manual
	language i18n.Language // of sections too short to tell
}

func lockManual(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, manual int64) (*writer, error) {
	operator, err := accounts.OperatorByID(ctx, tx, by.Operator)
	if err != nil {
		return nil, err
	}
	w := &writer{tx: tx, by: by, manual: manual, language: operator.Language}
	if manual != Shared {
		home, err := stays.PropertyByID(ctx, tx, by.Operator, manual)
		if err != nil {
			return nil, err
		}
		w.homeName = home.Name
	}
	_, err = tx.ExecContext(ctx, `SELECT pg_advisory_xact_lock(hashtextextended($1, 0))`, fmt.Sprintf("manual:%d:%d", by.Operator, manual))
	return w, err
}

func (w *writer) write(ctx context.Context, current, next []Section) error {
	w.language = mainLanguage(next, w.language)
	saved := make(map[int64]Draft, len(current))
	for _, section := range current {
		saved[section.ID] = section.Draft
	}
	order := make(pq.Int64Array, len(next))
	for i := range next {
		if section := &next[i]; section.ID == 0 || saved[section.ID] != section.Draft {
			if err := w.save(ctx, section); err != nil {
				return err
			}
		}
		order[i] = next[i].ID
	}
	// Deleting comes last, so that text which only moved to another section finds its vectors.
	_, err := w.tx.ExecContext(ctx, `
		WITH gone AS (DELETE FROM manual_sections WHERE operator_id = $1 AND manual_id = $2 AND id <> ALL($3))
		UPDATE manual_sections s SET position = o.position FROM unnest($3::bigint[]) WITH ORDINALITY o (id, position)
		WHERE s.operator_id = $1 AND s.id = o.id AND s.position <> o.position`, w.by.Operator, w.manual, order)
	return err
}

func (w *writer) save(ctx context.Context, s *Section) error {
	s.Manual, s.Revision = w.manual, s.Revision+1
	s.Language = lexicon.Detect(s.Title+"\n"+s.Body, w.language)
	query, target := `
		UPDATE manual_sections SET (title, title_key, body, audience, language, revision, updated_at) = ($3, $4, $5, $6, $7, $8, $9)
		WHERE operator_id = $1 AND id = $2 RETURNING id`, s.ID
	if s.ID == 0 {
		query, target = `
			INSERT INTO manual_sections (operator_id, property_id, position, title, title_key, body, audience, language, revision, updated_at)
			VALUES ($1, nullif($2::bigint, 0), 0, $3, $4, $5, $6, $7, $8, $9) RETURNING id`, w.manual
	}
	err := w.tx.GetContext(ctx, &s.ID, query, w.by.Operator, target, s.Title, s.key(), s.Body, s.Audience, s.Language, s.Revision, w.by.At)
	if err != nil {
		return err
	}
	return saveWordings(ctx, w.tx, w.by.Operator, *s, w.homeName)
}

// mainLanguage judges a manual by the start of its first sections.
func mainLanguage(sections []Section, likely i18n.Language) i18n.Language {
	var sample strings.Builder
	for _, section := range sections[:min(len(sections), 20)] {
		fmt.Fprintf(&sample, "%s %.300s\n", section.Title, section.Body)
	}
	return lexicon.Detect(sample.String(), likely)
}

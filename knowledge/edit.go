package knowledge

import (
	"context"
	"fmt"
	"slices"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/problem"
)

// ErrChangedMeanwhile means that someone else saved or deleted a section after its editor read it.
var ErrChangedMeanwhile = problem.Conflict("someone else changed this section while you were editing it")

// Replace makes drafts the whole of a manual. A section that keeps its title keeps its id.
func Replace(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, manual int64, drafts []Draft, summary string) ([]Section, error) {
	return rewrite(ctx, tx, by, manual, func(current []Section) ([]Section, string, error) {
		byKey := map[string][]Section{}
		for _, section := range current {
			byKey[section.key()] = append(byKey[section.key()], section)
		}
		next := make([]Section, len(drafts))
		for i, draft := range drafts {
			if same := byKey[draft.key()]; len(same) > 0 {
				next[i], byKey[draft.key()] = same[0], same[1:]
			}
			next[i].Draft = draft
		}
		return next, summary, nil
	})
}

// Merge saves each draft over the section that has its title, or else at the end of the manual.
func Merge(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, manual int64, drafts []Draft, summary string) ([]Section, error) {
	return rewrite(ctx, tx, by, manual, func(sections []Section) ([]Section, string, error) {
		places := map[string]int{}
		for i, section := range slices.Backward(sections) {
			places[section.key()] = i
		}
		for _, draft := range drafts {
			if i, found := places[draft.key()]; found {
				sections[i].Draft = draft
				delete(places, draft.key())
			} else {
				sections = append(sections, Section{Draft: draft})
			}
		}
		return sections, summary, nil
	})
}

// Append adds sections at the end of a manual, and returns the whole of it.
func Append(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, manual int64, drafts []Draft, summary string) ([]Section, error) {
	return rewrite(ctx, tx, by, manual, func(sections []Section) ([]Section, string, error) {
		for _, draft := range drafts {
			sections = append(sections, Section{Draft: draft})
		}
		return sections, summary, nil
	})
}

// Add puts one section at the end of a manual.
func Add(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, manual int64, draft Draft) (Section, error) {
	sections, err := Append(ctx, tx, by, manual, []Draft{draft}, fmt.Sprintf("Added “%s”", draft.Tidied().Title))
	if err != nil {
		return Section{}, err
	}
	return sections[len(sections)-1], nil
}

// Update saves a draft over the revision of a section that its editor read, or fails with [ErrChangedMeanwhile].
func Update(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, manual, id int64, revision int, draft Draft) error {
	draft = draft.Tidied()
	_, err := rewrite(ctx, tx, by, manual, func(sections []Section) ([]Section, string, error) {
		i := indexOf(sections, id)
		if i < 0 || sections[i].Revision != revision && sections[i].Draft != draft {
			return nil, "", ErrChangedMeanwhile
		}
		sections[i].Draft = draft
		return sections, fmt.Sprintf("Edited “%s”", draft.Title), nil
	})
	return err
}

// Delete removes the revision of a section that its editor read, or fails with [ErrChangedMeanwhile].
// The text stays in the manual's history.
func Delete(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, manual, id int64, revision int) error {
	_, err := rewrite(ctx, tx, by, manual, func(sections []Section) ([]Section, string, error) {
		i := indexOf(sections, id)
		if i < 0 {
			return sections, "", nil
		}
		if sections[i].Revision != revision {
			return nil, "", ErrChangedMeanwhile
		}
		summary := fmt.Sprintf("Deleted “%s”", sections[i].Title)
		return slices.Delete(sections, i, i+1), summary, nil
	})
	return err
}

// Move puts a section at a position, counted from 0, or as near to it as there is.
func Move(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, manual, id int64, position int) error {
	_, err := rewrite(ctx, tx, by, manual, func(sections []Section) ([]Section, string, error) {
		i := indexOf(sections, id)
		if i < 0 {
			return nil, "", errNoSection
		}
		moved := sections[i]
		sections = slices.Delete(sections, i, i+1)
		return slices.Insert(sections, min(max(position, 0), len(sections)), moved), fmt.Sprintf("Moved “%s”", moved.Title), nil
	})
	return err
}

func indexOf(sections []Section, id int64) int {
	return slices.IndexFunc(sections, func(s Section) bool { return s.ID == id })
}

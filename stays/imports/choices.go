package imports

import (
	"context"
	"fmt"
	"slices"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/postgres"
	"innkeep/internal/problem"
)

// Choices is what a person has said about a file's headings and listings.
type Choices struct {
	Columns  map[string]string // by heading: the key of a [Term], or [Ignored]
	Listings map[string]int64  // by name: a home's id, or 0 to leave its rows out
}

// Remember applies choices to every later import of a kind.
func Remember(ctx context.Context, tx *sqlx.Tx, operator int64, kind Kind, c Choices) error {
	for heading, meaning := range c.Columns {
		if meaning != Ignored && !slices.ContainsFunc(kind.Meanings(), func(term Term) bool { return term.Key == meaning }) {
			return problem.Invalid("%.60q is not something that a column can mean", meaning)
		}
		if _, err := tx.ExecContext(ctx, `
			INSERT INTO import_columns (operator_id, kind, heading, meaning) VALUES ($1, $2, left($3, 300), $4)
			ON CONFLICT (operator_id, kind, heading) DO UPDATE SET meaning = $4`, operator, kind, squash(heading), meaning); err != nil {
			return fmt.Errorf("remember column: %w", err)
		}
	}
	for name, home := range c.Listings {
		if _, err := nameListing(ctx, tx, operator, name, home); err != nil {
			return err
		}
	}
	return nil
}

func rememberedColumns(ctx context.Context, db postgres.Handle, operator int64, kind Kind) (map[string]string, error) {
	var rows []struct{ Heading, Meaning string }
	if err := db.SelectContext(ctx, &rows, `SELECT heading, meaning FROM import_columns WHERE operator_id = $1 AND kind = $2`, operator, kind); err != nil {
		return nil, fmt.Errorf("read remembered columns: %w", err)
	}
	meanings := make(map[string]string, len(rows))
	for _, row := range rows {
		meanings[row.Heading] = row.Meaning
	}
	return meanings, nil
}

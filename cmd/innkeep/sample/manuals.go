package sample

import (
	"context"
	"fmt"
	"path"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/knowledge"
	"innkeep/knowledge/document"
	"innkeep/stays"
)

// addManuals stores each home's manual, and the one that they share.
func addManuals(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
	homes, err := stays.Properties(ctx, tx, by.Operator)
	if err != nil {
		return err
	}
	for _, home := range homes {
		if err := addManual(ctx, tx, by, home.ID, path.Join("homes", home.Slug, "manual.md")); err != nil {
			return err
		}
	}
	return addManual(ctx, tx, by, knowledge.Shared, "manual.md")
}

func addManual(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, manual int64, name string) error {
	file, err := files.ReadFile(name)
	if err != nil {
		return err
	}
	read, err := document.Read(ctx, file)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	_, err = knowledge.Replace(ctx, tx, by, manual, read.Sections, "Imported manual.md")
	return err
}

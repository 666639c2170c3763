package photos

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/postgres"
	"innkeep/internal/problem"
)

// The limits on a home's gallery.
const (
	MaxPerHome = 40
	maxCaption = 200
)

// Photo is a place in a home's gallery. The first is the home's cover.
type Photo struct {
	ID      int64  `db:"id"`
	Caption string `db:"caption"`
}

// List returns a home's gallery in order.
func List(ctx context.Context, db postgres.Handle, operator, property int64) ([]Photo, error) {
	var gallery []Photo
	err := db.SelectContext(ctx, &gallery, `
		SELECT id, caption FROM photos WHERE operator_id = $1 AND property_id = $2 ORDER BY position, id`,
		operator, property)
	return gallery, err
}

// Add puts an image at the end of a home's gallery.
func Add(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, property int64, image Image, caption string) error {
	caption, err := checkCaption(caption)
	if err != nil {
		return err
	}
	var id int64
	err = tx.GetContext(ctx, &id, `
		INSERT INTO photos (operator_id, property_id, position, caption, large, large_type, small, small_type)
		SELECT $1, $2, coalesce(max(position), 0) + 1, $3, $4, $5, $6, $7
		FROM photos WHERE operator_id = $1 AND property_id = $2 HAVING count(*) < $8
		RETURNING id`,
		by.Operator, property, caption, image.Large.Data, image.Large.ContentType, image.Small.Data, image.Small.ContentType, MaxPerHome)
	if errors.Is(err, sql.ErrNoRows) {
		return problem.Invalid("A home can have %d photos. Remove one first.", MaxPerHome)
	}
	if err != nil {
		return fmt.Errorf("add photo: %w", err)
	}
	return record(ctx, tx, by, "photo.added", id)
}

// Describe sets the words that stand for a photo with those who cannot see it.
func Describe(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, id int64, caption string) error {
	caption, err := checkCaption(caption)
	if err != nil {
		return err
	}
	return change(ctx, tx, by, "photo.described", id, `UPDATE photos SET caption = $3`, caption)
}

// MoveToFront makes a photo its home's cover. The others keep their order.
func MoveToFront(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, id int64) error {
	return change(ctx, tx, by, "photo.moved", id, `
		UPDATE photos SET position = (
			SELECT coalesce(min(position), 0) - 1 FROM photos AS others
			WHERE others.operator_id = $1 AND others.property_id = photos.property_id)`)
}

// Remove deletes a photo or the logo.
func Remove(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, id int64) error {
	return change(ctx, tx, by, "photo.removed", id, `DELETE FROM photos`)
}

// change runs a statement on one photo. Its own arguments begin at $3.
func change(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, action string, id int64, statement string, args ...any) error {
	err := tx.GetContext(ctx, &id, statement+` WHERE operator_id = $1 AND id = $2 RETURNING id`,
		append([]any{by.Operator, id}, args...)...)
	if errors.Is(err, sql.ErrNoRows) {
		return errNoPhoto
	}
	if err != nil {
		return fmt.Errorf("%s: %w", action, err)
	}
	return record(ctx, tx, by, action, id)
}

func record(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, action string, id int64) error {
	return audit.Record(ctx, tx, by, action, fmt.Sprintf("photo:%d", id), "")
}

func checkCaption(caption string) (string, error) {
	caption = strings.TrimSpace(caption)
	if utf8.RuneCountInString(caption) > maxCaption {
		return "", problem.Invalid("A caption can have %d characters.", maxCaption)
	}
	return caption, nil
}

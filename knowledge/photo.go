package knowledge

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/picture"
	"innkeep/internal/postgres"
	"innkeep/internal/problem"
	"innkeep/internal/token"
)

// Photo is a picture in a manual, as it is served.
type Photo struct {
	Data        []byte `db:"data"`
	ContentType string `db:"content_type"`
}

// unusedPhotoLasts is how long a photo waits for the section that it was added to to be saved.
const unusedPhotoLasts = 7 * 24 * time.Hour

// AddPhoto stores a picture, and returns the key by which a section's text can show it.
func AddPhoto(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, image picture.Picture) (key string, err error) {
	key = token.Code(20)
	_, err = tx.ExecContext(ctx, `INSERT INTO manual_photos (operator_id, key, content_type, data, added_at) VALUES ($1, $2, $3, $4, $5)`,
		by.Operator, key, image.ContentType, image.Data, by.At)
	if err != nil {
		return "", fmt.Errorf("store a photo: %w", err)
	}
	return key, audit.Record(ctx, tx, by, "manual.photo_added", "manuals", "")
}

// PhotoFor returns a photo if a section that the reader may see about the home shows it.
func PhotoFor(ctx context.Context, db postgres.Handle, operator, home int64, key string, reader Audience) (Photo, error) {
	return photoFrom(ctx, db, `
		SELECT data, content_type FROM manual_photos WHERE operator_id = $1 AND key = $4 AND EXISTS (
			SELECT FROM manual_sections s WHERE `+appliesToHome+` AND s.audience = ANY($3) AND strpos(s.body, '(photo:' || $4 || ')') > 0)`,
		operator, home, reader.visible(), key)
}

// PhotoByKey returns a photo to an author, who has its unguessable key from a manual or from adding it.
func PhotoByKey(ctx context.Context, db postgres.Handle, operator int64, key string) (Photo, error) {
	return photoFrom(ctx, db, `SELECT data, content_type FROM manual_photos WHERE operator_id = $1 AND key = $2`, operator, key)
}

func photoFrom(ctx context.Context, db postgres.Handle, query string, args ...any) (photo Photo, err error) {
	if err = db.GetContext(ctx, &photo, query, args...); errors.Is(err, sql.ErrNoRows) {
		return Photo{}, problem.NotFound("there is no such photo")
	}
	return photo, err
}

// PurgePhotos deletes the photos that no kept version of any manual shows.
func PurgePhotos(ctx context.Context, db postgres.Handle, now time.Time) error {
	_, err := db.ExecContext(ctx, `
		DELETE FROM manual_photos p WHERE added_at < $1 AND NOT EXISTS (
			SELECT FROM manual_versions v WHERE v.operator_id = p.operator_id AND v.photos @> ARRAY[p.key])`, now.Add(-unusedPhotoLasts))
	return err
}

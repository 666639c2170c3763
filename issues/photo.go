package issues

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/postgres"
	"innkeep/internal/problem"
	"innkeep/stays/photos"
)

const (
	mostPhotos      = 30
	mostLoosePhotos = 12 // of one sender, that are on no issue
	loosePhotoLasts = 7 * 24 * time.Hour
)

// KeepPhoto stores a picture from [photos.Prepare] for its sender, until [AttachPhotos] puts it on an issue.
func KeepPhoto(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, image photos.Image) (id int64, err error) {
	err = tx.GetContext(ctx, &id, `
		INSERT INTO issue_photos (operator_id, actor, added_at, large, large_type, small, small_type)
		SELECT $1, $2, $3, $4, $5, $6, $7
		WHERE (SELECT count(*) FROM issue_photos WHERE operator_id = $1 AND issue_id IS NULL AND actor = $2) < $8 RETURNING id`,
		by.Operator, by.Actor, by.At, image.Large.Data, image.Large.ContentType, image.Small.Data, image.Small.ContentType, mostLoosePhotos)
	if errors.Is(err, sql.ErrNoRows) {
		return 0, problem.Conflict("at most %d photos can be sent at a time", mostLoosePhotos)
	}
	return id, err
}

// AttachPhotos puts the photos that the stamp's actor has sent on an issue, as a stay's or, with
// reservation 0, as staff's. It returns how many there was room for, and drops the rest.
func AttachPhotos(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, ref string, reservation int64) (attached int, err error) {
	issue, err := lockIssue(ctx, tx, by.Operator, ref)
	if err != nil {
		return 0, err
	}
	err = tx.GetContext(ctx, &attached, `
		WITH loose AS (
			SELECT id, row_number() OVER (ORDER BY id) + (SELECT count(*) FROM issue_photos WHERE operator_id = $1 AND issue_id = $3) <= $5 AS fits
			FROM issue_photos WHERE operator_id = $1 AND issue_id IS NULL AND actor = $2
		), dropped AS (
			DELETE FROM issue_photos WHERE operator_id = $1 AND id IN (SELECT id FROM loose WHERE NOT fits)
		), attached AS (
			UPDATE issue_photos SET issue_id = $3, reservation_id = nullif($4::bigint, 0)
			WHERE operator_id = $1 AND id IN (SELECT id FROM loose WHERE fits)
		) SELECT count(*) FROM loose WHERE fits`, by.Operator, by.Actor, issue.ID, reservation, mostPhotos)
	if err != nil || attached == 0 {
		return 0, err
	}
	what := "added a photo"
	if attached > 1 {
		what = fmt.Sprintf("added %d photos", attached)
	}
	return attached, record(ctx, tx, by, issue, Entry{Kind: KindChange, Text: what, ReservationID: reservation})
}

// AddPhotos keeps and attaches pictures in one go. If the issue has no room for them all, it attaches
// those that fit and returns a conflict.
func AddPhotos(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, ref string, reservation int64, images []photos.Image) error {
	for _, image := range images {
		if _, err := KeepPhoto(ctx, tx, by, image); err != nil {
			return err
		}
	}
	attached, err := AttachPhotos(ctx, tx, by, ref, reservation)
	if err == nil && attached < len(images) {
		return problem.Conflict("an issue holds at most %d photos", mostPhotos)
	}
	return err
}

// PurgePhotos deletes old photos that were never put on an issue.
func PurgePhotos(ctx context.Context, db postgres.Handle, now time.Time) error {
	_, err := db.ExecContext(ctx, `DELETE FROM issue_photos WHERE issue_id IS NULL AND added_at < $1`, now.Add(-loosePhotoLasts))
	return err
}

// Photos returns the ids of an issue's photos, oldest first.
func Photos(ctx context.Context, db postgres.Handle, operator, issue int64) (ids []int64, err error) {
	err = db.SelectContext(ctx, &ids, `SELECT id FROM issue_photos WHERE operator_id = $1 AND issue_id = $2 ORDER BY id`, operator, issue)
	return ids, err
}

// OpenPhoto returns one of an issue's photos, for staff or the home's owner.
func OpenPhoto(ctx context.Context, db postgres.Handle, operator, issue, id int64, size photos.Size) (photos.File, error) {
	return openPhoto(ctx, db, operator, id, size, `issue_id = $4`, issue)
}

// OpenSentPhoto returns a photo that an actor sent. A guest sees no others.
func OpenSentPhoto(ctx context.Context, db postgres.Handle, operator int64, actor string, id int64, size photos.Size) (photos.File, error) {
	return openPhoto(ctx, db, operator, id, size, `actor = $4`, actor)
}

func openPhoto(ctx context.Context, db postgres.Handle, operator, id int64, size photos.Size, where string, key any) (file photos.File, err error) {
	err = db.GetContext(ctx, &file, `
		SELECT CASE WHEN $3 THEN large ELSE small END AS data, CASE WHEN $3 THEN large_type ELSE small_type END AS content_type
		FROM issue_photos WHERE operator_id = $1 AND id = $2 AND `+where, operator, id, size == photos.Large, key)
	if errors.Is(err, sql.ErrNoRows) {
		return file, problem.NotFound("there is no such photo")
	}
	return file, err
}

// Package photos keeps the pictures of an operator's homes, and its logo, in
// the database. They are public: anyone who can see the operator's site may see them.
package photos

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"io"

	"innkeep/internal/picture"
	"innkeep/internal/postgres"
	"innkeep/internal/problem"
)

var errNoPhoto = problem.NotFound("There is no such photo.")

// File is one size of a photo, as it is served.
type File struct {
	Data        []byte `db:"data"`
	ContentType string `db:"content_type"`
}

// Image is a photo in both of the sizes that are kept.
type Image struct {
	Large, Small File
}

// Prepare reads an upload, refusing what picture.Read refuses. It can take a
// second, so call it before opening a transaction.
func Prepare(ctx context.Context, upload io.Reader) (Image, error) {
	large, err := picture.Read(ctx, upload, picture.Full)
	if err != nil {
		return Image{}, err
	}
	small, err := picture.Read(ctx, bytes.NewReader(large.Data), picture.Thumbnail)
	return Image{File{large.Data, large.ContentType}, File{small.Data, small.ContentType}}, err
}

// Drawing takes an SVG that ships with the program. Never pass it an upload.
func Drawing(svg []byte) Image {
	file := File{svg, "image/svg+xml"}
	return Image{file, file}
}

// Size chooses between a photo's files.
type Size string

// The sizes.
const (
	Large Size = "large"
	Small Size = "small"
)

// Open returns the file of a photo or logo. The files of an id never change.
func Open(ctx context.Context, db postgres.Handle, operator, id int64, size Size) (File, error) {
	var file File
	err := db.GetContext(ctx, &file, `
		SELECT CASE WHEN $3 THEN large ELSE small END AS data,
		       CASE WHEN $3 THEN large_type ELSE small_type END AS content_type
		FROM photos WHERE operator_id = $1 AND id = $2`, operator, id, size == Large)
	if errors.Is(err, sql.ErrNoRows) {
		return File{}, errNoPhoto
	}
	return file, err
}

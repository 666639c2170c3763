// Package picture turns an uploaded image into one that is safe to store and
// serve: upright, no larger than asked, and encoded afresh from its pixels, so
// that no location, camera data or trailing payload survives.
package picture

import (
	"bytes"
	"context"
	"fmt"
	"image"
	_ "image/gif" // registers the decoder
	"image/jpeg"
	"image/png"
	"io"

	_ "golang.org/x/image/webp" // registers the decoder

	"innkeep/internal/problem"
)

// MaxBytes is the size of the largest file that Read accepts.
const MaxBytes = 15 << 20

// The longest sides, in pixels, at which pictures are usually kept.
const (
	Full      = 1600
	Thumbnail = 640
)

const (
	maxPixels   = 50_000_000
	jpegQuality = 82
)

// The reasons for which Read refuses a file. Each is a problem whose message
// can be shown as it is.
var (
	ErrTooHeavy      = problem.TooLarge("The photo is larger than 15 MB. Send a smaller one.")
	ErrTooManyPixels = problem.TooLarge("The photo has more than 50 megapixels. Send a smaller one.")
	ErrUnreadable    = problem.Invalid("The file is not a photo that can be read. Send a complete JPEG, PNG, WebP or GIF.")
)

// decoding admits one image at a time, since the largest take 200 MB as pixels.
var decoding = make(chan struct{}, 1)

// A Picture is an encoded image: PNG if it has transparent parts, else JPEG.
type Picture struct {
	Data          []byte
	ContentType   string
	Width, Height int
}

// Read takes a JPEG, PNG, WebP or GIF, recognised by its content, and returns
// it with neither side above longest pixels. It never enlarges.
func Read(ctx context.Context, r io.Reader, longest int) (Picture, error) {
	file, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err != nil {
		return Picture{}, fmt.Errorf("read picture: %w", err)
	}
	format, err := admit(file)
	if err != nil {
		return Picture{}, err
	}

	select {
	case decoding <- struct{}{}:
		defer func() { <-decoding }()
	case <-ctx.Done():
		return Picture{}, ctx.Err()
	}
	decoded, _, err := image.Decode(bytes.NewReader(file))
	if err != nil || decoded.Bounds().Empty() {
		return Picture{}, ErrUnreadable
	}
	return encode(orientationOf(file, format).apply(shrink(decoded, longest)))
}

// admit judges a file by its header alone, before any pixel is allocated, and
// names its format.
func admit(file []byte) (format string, err error) {
	if len(file) > MaxBytes {
		return "", ErrTooHeavy
	}
	header, format, err := image.DecodeConfig(bytes.NewReader(file))
	if err != nil {
		return "", ErrUnreadable
	}
	if int64(header.Width)*int64(header.Height) > maxPixels {
		return "", ErrTooManyPixels
	}
	return format, nil
}

func encode(img *image.RGBA) (Picture, error) {
	var (
		out         bytes.Buffer
		contentType string
		err         error
	)
	if img.Opaque() {
		contentType, err = "image/jpeg", jpeg.Encode(&out, img, &jpeg.Options{Quality: jpegQuality})
	} else {
		contentType, err = "image/png", png.Encode(&out, img)
	}
	if err != nil {
		return Picture{}, fmt.Errorf("encode picture: %w", err)
	}
	return Picture{Data: out.Bytes(), ContentType: contentType, Width: img.Rect.Dx(), Height: img.Rect.Dy()}, nil
}

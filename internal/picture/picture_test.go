package picture_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/jpeg"
	"image/png"
	"slices"
	"testing"

	"innkeep/internal/picture"
)

// flagged is a white image whose top left quarter is black.
func flagged(width, height int) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(img, img.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(img, image.Rect(0, 0, width/2, height/2), image.Black, image.Point{}, draw.Src)
	return img
}

func encoded(t *testing.T, format string, img image.Image) []byte {
	t.Helper()
	var out bytes.Buffer
	var err error
	switch format {
	case "jpeg":
		err = jpeg.Encode(&out, img, nil)
	case "png":
		err = png.Encode(&out, img)
	case "gif":
		err = gif.Encode(&out, img, nil)
	}
	if err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

const location = "GPS 38.71N 9.13W"

// withEXIF adds a segment that holds an orientation and a location to a JPEG.
func withEXIF(file []byte, orientation byte) []byte {
	exif := "Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" +
		string([]byte{orientation}) + "\x00\x00\x00\x00\x00\x00" + location
	return slices.Concat(file[:2], []byte{0xff, 0xe1, 0, byte(len(exif) + 2)}, []byte(exif), file[2:])
}

func read(t *testing.T, file []byte, longest int) (picture.Picture, image.Image) {
	t.Helper()
	got, err := picture.Read(t.Context(), bytes.NewReader(file), longest)
	if err != nil {
		t.Fatal(err)
	}
	img, _, err := image.Decode(bytes.NewReader(got.Data))
	if err != nil {
		t.Fatal(err)
	}
	if size := img.Bounds().Size(); size != image.Pt(got.Width, got.Height) {
		t.Fatalf("the data is %v, but is said to be %dx%d", size, got.Width, got.Height)
	}
	return got, img
}

func grey(img image.Image, at image.Point) uint8 {
	return color.GrayModel.Convert(img.At(at.X, at.Y)).(color.Gray).Y
}

func TestReadTurnsUprightAndDropsMetadata(t *testing.T) {
	wide, tall := image.Pt(64, 32), image.Pt(32, 64)
	for tag, want := range map[byte]struct{ size, black image.Point }{
		1: {wide, image.Pt(4, 4)}, 2: {wide, image.Pt(60, 4)}, 3: {wide, image.Pt(60, 28)}, 4: {wide, image.Pt(4, 28)},
		5: {tall, image.Pt(4, 4)}, 6: {tall, image.Pt(28, 4)}, 7: {tall, image.Pt(28, 60)}, 8: {tall, image.Pt(4, 60)},
		99: {wide, image.Pt(4, 4)},
	} {
		got, img := read(t, withEXIF(encoded(t, "jpeg", flagged(64, 32)), tag), picture.Full)
		if img.Bounds().Size() != want.size || grey(img, want.black) > 30 {
			t.Errorf("orientation %d: size %v, grey %d at %v", tag, img.Bounds().Size(), grey(img, want.black), want.black)
		}
		if bytes.Contains(got.Data, []byte(location)) || bytes.Contains(got.Data, []byte("Exif")) {
			t.Errorf("orientation %d: metadata survived", tag)
		}
	}
}

func TestReadScalesDownOnly(t *testing.T) {
	for _, c := range []struct {
		format     string
		from, want image.Point
	}{
		{"jpeg", image.Pt(403, 302), image.Pt(100, 74)},
		{"png", image.Pt(150, 300), image.Pt(50, 100)},
		{"gif", image.Pt(40, 30), image.Pt(40, 30)},
		{"png", image.Pt(1000, 2), image.Pt(100, 1)},
	} {
		got, img := read(t, encoded(t, c.format, flagged(c.from.X, c.from.Y)), 100)
		if img.Bounds().Size() != c.want || got.ContentType != "image/jpeg" {
			t.Errorf("%s %v became %s %v, want JPEG %v", c.format, c.from, got.ContentType, img.Bounds().Size(), c.want)
		}
	}
}

func TestReadAveragesFineDetail(t *testing.T) {
	stripes := image.NewGray(image.Rect(0, 0, 64, 64))
	for i := 0; i < len(stripes.Pix); i += 2 {
		stripes.Pix[i] = 255
	}
	_, img := read(t, encoded(t, "png", stripes), 16)
	if got := grey(img, image.Pt(8, 8)); got < 120 || got > 135 {
		t.Errorf("black and white stripes became grey %d", got)
	}
}

func TestReadKeepsTransparency(t *testing.T) {
	got, img := read(t, encoded(t, "png", image.NewNRGBA(image.Rect(0, 0, 8, 8))), picture.Full)
	if _, _, _, alpha := img.At(0, 0).RGBA(); got.ContentType != "image/png" || alpha != 0 {
		t.Errorf("got %s with alpha %d", got.ContentType, alpha)
	}
}

func TestReadRefuses(t *testing.T) {
	photo := encoded(t, "jpeg", flagged(64, 64))
	vast := encoded(t, "png", flagged(2, 2))
	binary.BigEndian.PutUint32(vast[16:], 10_000)
	binary.BigEndian.PutUint32(vast[20:], 5_001)
	binary.BigEndian.PutUint32(vast[29:], crc32.ChecksumIEEE(vast[12:29]))

	for name, c := range map[string]struct {
		file []byte
		want error
	}{
		"empty":           {nil, picture.ErrUnreadable},
		"SVG":             {[]byte(`<svg xmlns="http://www.w3.org/2000/svg"/>`), picture.ErrUnreadable},
		"cut off":         {photo[:len(photo)-40], picture.ErrUnreadable},
		"too heavy":       {slices.Concat(photo, make([]byte, picture.MaxBytes)), picture.ErrTooHeavy},
		"too many pixels": {vast, picture.ErrTooManyPixels},
	} {
		if _, err := picture.Read(t.Context(), bytes.NewReader(c.file), picture.Full); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}

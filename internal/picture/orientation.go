package picture

import (
	"bytes"
	"image"

	"github.com/bep/imagemeta"
)

// An orientation says how stored pixels are turned upright: the axes are
// swapped first, then the result is mirrored.
type orientation struct{ swap, mirrorX, mirrorY bool }

// exifOrientations is keyed by the value of the EXIF Orientation tag.
var exifOrientations = map[uint16]orientation{
	2: {mirrorX: true},
	3: {mirrorX: true, mirrorY: true},
	4: {mirrorY: true},
	5: {swap: true},
	6: {swap: true, mirrorX: true},
	7: {swap: true, mirrorX: true, mirrorY: true},
	8: {swap: true, mirrorY: true},
}

var formatsWithEXIF = map[string]imagemeta.ImageFormat{
	"jpeg": imagemeta.JPEG,
	"png":  imagemeta.PNG,
	"webp": imagemeta.WebP,
}

// orientationOf reads a file's EXIF orientation. Missing or damaged metadata
// means upright, since it is no reason to refuse a photo.
func orientationOf(file []byte, format string) orientation {
	var found orientation
	known, ok := formatsWithEXIF[format]
	if !ok {
		return found
	}
	_, _ = imagemeta.Decode(imagemeta.Options{
		R:               bytes.NewReader(file),
		ImageFormat:     known,
		Sources:         imagemeta.EXIF,
		ShouldHandleTag: func(tag imagemeta.TagInfo) bool { return tag.Tag == "Orientation" && tag.Namespace == "IFD0" },
		HandleTag: func(tag imagemeta.TagInfo) error {
			value, _ := tag.Value.(uint16)
			found = exifOrientations[value]
			return imagemeta.ErrStopWalking
		},
	})
	return found
}

func (o orientation) apply(src *image.RGBA) *image.RGBA {
	if o == (orientation{}) {
		return src
	}
	width, height := o.swapped(src.Rect.Dx(), src.Rect.Dy())
	dst := image.NewRGBA(image.Rect(0, 0, width, height))
	for srcY := range src.Rect.Dy() {
		for srcX := range src.Rect.Dx() {
			x, y := o.swapped(srcX, srcY)
			if o.mirrorX {
				x = width - 1 - x
			}
			if o.mirrorY {
				y = height - 1 - y
			}
			dst.SetRGBA(x, y, src.RGBAAt(srcX, srcY))
		}
	}
	return dst
}

func (o orientation) swapped(x, y int) (int, int) {
	if o.swap {
		return y, x
	}
	return x, y
}

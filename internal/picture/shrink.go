package picture

import (
	"image"
	"image/draw"
)

// shrink fits src in a square of the given side. Each pixel is the mean of
// those it covers. It works a row at a time: the kernels of x/image/draw would
// hold 300 MB of floats for one photo from a phone.
func shrink(src image.Image, longest int) *image.RGBA {
	from := src.Bounds()
	dst := image.NewRGBA(image.Rectangle{Max: fit(from.Size(), longest)})
	width, height := dst.Rect.Dx(), dst.Rect.Dy()

	row := image.NewRGBA(image.Rect(0, 0, from.Dx(), 1))
	means := make([]mean, width)
	for y := range height {
		clear(means)
		for srcY := y * from.Dy() / height; srcY < (y+1)*from.Dy()/height; srcY++ {
			draw.Draw(row, row.Rect, src, from.Min.Add(image.Pt(0, srcY)), draw.Src)
			for srcX := range from.Dx() {
				means[srcX*width/from.Dx()].add(row.Pix[4*srcX:])
			}
		}
		for x := range means {
			means[x].store(dst.Pix[dst.PixOffset(x, y):])
		}
	}
	return dst
}

func fit(size image.Point, longest int) image.Point {
	side := max(size.X, size.Y)
	if side <= longest {
		return size
	}
	return image.Pt(max(1, size.X*longest/side), max(1, size.Y*longest/side))
}

// A mean averages premultiplied RGBA pixels.
type mean struct {
	sum   [4]int
	count int
}

func (m *mean) add(pixel []uint8) {
	for i := range m.sum {
		m.sum[i] += int(pixel[i])
	}
	m.count++
}

func (m *mean) store(pixel []uint8) {
	for i, sum := range m.sum {
		pixel[i] = uint8((sum + m.count/2) / m.count) //nolint:gosec // a mean of bytes
	}
}

package site

import (
	"fmt"
	"math"
)

// Colour is red, green and blue in sRGB, each from 0 to 1.
type Colour [3]float64

var (
	white     = Colour{1, 1, 1}
	black     = Colour{}
	charcoal  = Colour{0.11, 0.11, 0.11} // the dark scheme's surface
	ownAccent = Colour{0x0f / 255.0, 0x6b / 255.0, 0x63 / 255.0}
)

// legible is WCAG's contrast for body text, with room for tinted backgrounds.
const legible = 5.6

// Palette is an operator's colour as each scheme can use it for text and buttons.
type Palette struct {
	Light, Dark Colour
}

// PaletteOf darkens or lightens a colour such as "#ffcc00" just until it is legible.
// Anything else gives the default colour.
func PaletteOf(hex string) Palette {
	chosen := ownAccent
	var r, g, b uint8
	if _, err := fmt.Sscanf(hex, "#%02x%02x%02x", &r, &g, &b); err == nil {
		chosen = Colour{float64(r) / 255, float64(g) / 255, float64(b) / 255}
	}
	return Palette{Light: chosen.legibleOn(white, black), Dark: chosen.legibleOn(charcoal, white)}
}

// CSS returns the rules that replace the stylesheet's accent.
func (p Palette) CSS() string {
	const rule = ":root { --accent: %s; --on-accent: %s; --accent-soft: %s; }"
	return fmt.Sprintf(rule+"\n@media (prefers-color-scheme: dark) { "+rule+" }\n",
		p.Light, white, white.towards(p.Light, 0.1), p.Dark, black, charcoal.towards(p.Dark, 0.12))
}

func (c Colour) String() string {
	return fmt.Sprintf("#%02x%02x%02x", int(math.Round(c[0]*255)), int(math.Round(c[1]*255)), int(math.Round(c[2]*255)))
}

func (c Colour) legibleOn(background, extreme Colour) Colour {
	for c.contrast(background) < legible {
		c = c.towards(extreme, 0.02)
	}
	return c
}

func (c Colour) towards(other Colour, share float64) Colour {
	for i := range c {
		c[i] += (other[i] - c[i]) * share
	}
	return c
}

// contrast and luminance are as WCAG 2 defines them.
func (c Colour) contrast(other Colour) float64 {
	a, b := c.luminance()+0.05, other.luminance()+0.05
	return max(a, b) / min(a, b)
}

func (c Colour) luminance() (sum float64) {
	for i, weight := range [3]float64{0.2126, 0.7152, 0.0722} {
		if c[i] <= 0.04045 {
			sum += weight * c[i] / 12.92
		} else {
			sum += weight * math.Pow((c[i]+0.055)/1.055, 2.4)
		}
	}
	return sum
}

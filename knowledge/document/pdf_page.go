package document

import (
	"errors"
	"math"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf16"

	"github.com/klippa-app/go-pdfium"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"
)

var (
	boldFont  = regexp.MustCompile(`(?i)bold|black|heavy`)
	ligatures = strings.NewReplacer("ﬀ", "ff", "ﬁ", "fi", "ﬂ", "fl", "ﬃ", "ffi", "ﬄ", "ffl",
		"\x02", "-", "\ufffe", "-") // the last two are PDFium's marks for a hyphen that ends a line
)

// textPage is a page's letters, which are still inside the sandbox.
type textPage struct {
	reader  pdfium.Pdfium
	handle  references.FPDF_TEXTPAGE
	letters int
}

func loadPage(reader pdfium.Pdfium, page requests.Page) (textPage, error) {
	loaded, err := reader.FPDFText_LoadPage(&requests.FPDFText_LoadPage{Page: page})
	if err != nil {
		return textPage{}, err
	}
	letters, err := reader.FPDFText_CountChars(&requests.FPDFText_CountChars{TextPage: loaded.TextPage})
	if err != nil {
		return textPage{}, err
	}
	return textPage{reader, loaded.TextPage, letters.Count}, nil
}

// lines reads the page and closes it. A call into the sandbox is slow, so only the ends of each line are measured.
func (p textPage) lines() ([]printedLine, error) {
	var lines []printedLine
	var text []uint16
	first, last := -1, -1
	for i := range p.letters {
		got, err := p.reader.FPDFText_GetUnicode(&requests.FPDFText_GetUnicode{TextPage: p.handle, Index: i})
		if err != nil {
			return nil, err
		}
		letter := rune(got.Unicode)
		text = appendUnit(text, letter)
		if unicode.IsLetter(letter) || unicode.IsDigit(letter) {
			if first < 0 {
				first = i
			}
			last = i
		}
		if letter != '\n' && i < p.letters-1 {
			continue
		}
		if first >= 0 {
			l, err := p.measureLine(first, last)
			if err != nil {
				return nil, err
			}
			l.text = strings.TrimSpace(tidy(ligatures.Replace(string(utf16.Decode(text)))))
			lines = append(lines, l)
		}
		text, first = nil, -1
	}
	_, err := p.reader.FPDFText_ClosePage(&requests.FPDFText_ClosePage{TextPage: p.handle})
	return lines, err
}

// appendUnit takes a whole character or half of one, since PDFium gives either.
func appendUnit(text []uint16, letter rune) []uint16 {
	if utf16.IsSurrogate(letter) {
		return append(text, uint16(letter))
	}
	return utf16.AppendRune(text, letter)
}

func (p textPage) measureLine(first, last int) (printedLine, error) {
	start, startErr := p.measure(first)
	end, endErr := p.measure(last)
	return printedLine{
		size: min(start.size, end.size), bold: start.bold && end.bold, left: start.left, right: end.left + end.size/2, foot: start.foot,
	}, errors.Join(startErr, endErr)
}

// measure describes one letter as if it were a line.
func (p textPage) measure(index int) (printedLine, error) {
	origin, originErr := p.reader.FPDFText_GetCharOrigin(&requests.FPDFText_GetCharOrigin{TextPage: p.handle, Index: index})
	size, sizeErr := p.reader.FPDFText_GetFontSize(&requests.FPDFText_GetFontSize{TextPage: p.handle, Index: index})
	scale, scaleErr := p.reader.FPDFText_GetMatrix(&requests.FPDFText_GetMatrix{TextPage: p.handle, Index: index})
	if err := errors.Join(originErr, sizeErr, scaleErr); err != nil {
		return printedLine{}, err
	}
	font, noFont := p.reader.FPDFText_GetFontInfo(&requests.FPDFText_GetFontInfo{TextPage: p.handle, Index: index})
	return printedLine{
		size: math.Round(size.FontSize * math.Hypot(float64(scale.Matrix.C), float64(scale.Matrix.D))),
		bold: noFont == nil && boldFont.MatchString(font.FontName), left: origin.X, foot: origin.Y,
	}, nil
}

// Package document turns an owner's file into the sections of a manual, and a manual back into Markdown.
//
// Markdown, text, Word (.docx), PDF and HTML are recognised by their content. Each becomes Markdown first, and is then
// split at its headings. A file that cannot be read is refused with a problem that says why.
package document

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"innkeep/internal/charset"
	"innkeep/internal/problem"
	"innkeep/knowledge"
)

// The limits on a file, in bytes: as it is sent, and as a Word file's archive unpacks.
const (
	MaxBytes    = 20 << 20
	MaxUnpacked = 100 << 20
)

// Format is a kind of file, as a person would name it.
type Format string

// The formats.
const (
	Markdown Format = "Markdown"
	Text     Format = "text"
	Word     Format = "Word"
	PDF      Format = "PDF"
	HTML     Format = "HTML"
)

// Document is what was read from a file.
type Document struct {
	Format   Format
	Sections []knowledge.Draft // each with the audience that its heading names, or else public
	Notes    []string          // for the owner: what was left out or may have been misread
}

var (
	errEmpty   = problem.Invalid("the file has no text, so the manual was left as it was")
	errTooLong = problem.TooLarge("the file has more text than the %d characters that a manual may have", knowledge.MaxManual)
)

// maxText bounds the work on any file. It is generous, because a character may take several bytes and some marks.
const maxText = 4 * knowledge.MaxManual

// Read splits a file into sections.
func Read(ctx context.Context, data []byte) (Document, error) {
	if len(data) > MaxBytes {
		return Document{}, problem.TooLarge("the file is larger than the limit of %d MB", MaxBytes>>20)
	}
	var d Document
	markdown, err := d.convert(ctx, data)
	if err != nil {
		return Document{}, err
	}
	if len(markdown) > maxText {
		return Document{}, errTooLong
	}
	d.split(tidy(markdown))
	if len(d.Sections) == 0 {
		return Document{}, errEmpty
	}
	return d, knowledge.Validate(d.Sections)
}

func (d *Document) convert(ctx context.Context, data []byte) (markdown string, err error) {
	start := data[:min(len(data), 1024)]
	switch {
	case bytes.HasPrefix(bytes.TrimLeft(start, "\ufeff \t\r\n"), []byte("%PDF-")):
		d.Format = PDF
		return d.fromPDF(ctx, data)
	case bytes.HasPrefix(start, []byte("PK\x03\x04")):
		d.Format = Word
		return d.fromWord(data)
	case bytes.HasPrefix(start, []byte("\xd0\xcf\x11\xe0")):
		return "", oldOfficeProblem(data)
	case bytes.HasPrefix(start, []byte(`{\rtf`)):
		return "", problem.Invalid("the file is in Rich Text Format; save it as .docx or PDF")
	case isPicture(start):
		return "", problem.Invalid("the file is a picture or a scan, which has no text to read; send the document that it was made from")
	}
	text, err := charset.Decode(data)
	if err != nil {
		return "", problem.Invalid("the file is not Markdown, text, .docx, PDF or HTML, or its encoding is unknown; save it as one of those, in UTF-8")
	}
	if isHTML(text) {
		d.Format = HTML
		return d.fromHTML(text)
	}
	if len(text) > maxText {
		return "", errTooLong
	}
	return d.fromText(tidy(text)), nil
}

// isPicture looks for a zero byte too, because text that starts with "BM" would pass for a bitmap.
func isPicture(start []byte) bool {
	return strings.HasPrefix(http.DetectContentType(start), "image/") && bytes.IndexByte(start, 0) >= 0
}

func (d *Document) note(format string, args ...any) {
	d.Notes = append(d.Notes, fmt.Sprintf(format, args...))
}

func (d *Document) notePictures() {
	d.note("The file's pictures were left out. Add them in the editor.")
}

var terminalColour = regexp.MustCompile(`\x1b\[[\d;]*m`)

// tidy gives text Unix line ends and plain spaces, and drops what cannot be seen.
func tidy(text string) string {
	return norm.NFC.String(strings.Map(func(r rune) rune {
		switch {
		case r == '\n', r == '\t':
			return r
		case strings.ContainsRune("\r\v\f\u0085\u2028\u2029", r):
			return '\n'
		case unicode.Is(unicode.Zs, r):
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r), strings.ContainsRune("\u00ad\u200b\u2060\ufeff", r):
			return -1
		}
		return r
	}, terminalColour.ReplaceAllString(strings.ReplaceAll(text, "\r\n", "\n"), "")))
}

package sheet

import (
	"bufio"
	"io"
	"regexp"
	"strings"
	"unicode"
)

// Writer writes UTF-8 CSV that Excel opens with its accents intact, and in
// which no text can run as a formula.
type Writer struct {
	out *bufio.Writer
}

// NewWriter returns a Writer on out. Call Flush when done.
func NewWriter(out io.Writer) *Writer {
	buffered := bufio.NewWriter(out)
	_, _ = buffered.WriteString("\ufeff") // a failure stays with the buffer, and Flush reports it
	return &Writer{out: buffered}
}

var (
	signedNumber = regexp.MustCompile(`^-?\d+(\.\d+)?$`)
	// innerFormula would start a cell of its own in a spreadsheet that splits at semicolons or tabs.
	innerFormula = regexp.MustCompile(`([;\t\r\n])([ "]*[-=+@])`)
)

// Write adds one row. A cell that would start a formula gets an apostrophe
// before it; a plain negative number stays a number.
func (w *Writer) Write(cells ...string) error {
	fields := make([]string, len(cells))
	for i, cell := range cells {
		if startsFormula(cell) && !signedNumber.MatchString(cell) {
			cell = "'" + cell
		}
		cell = innerFormula.ReplaceAllString(cell, "$1'$2")
		if strings.ContainsAny(cell, separators+"\"\r\n") {
			cell = `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
		}
		fields[i] = cell
	}
	_, err := w.out.WriteString(strings.Join(fields, ",") + "\r\n")
	return err
}

// Flush writes what is buffered, and reports any earlier failure.
func (w *Writer) Flush() error {
	return w.out.Flush()
}

func startsFormula(text string) bool {
	text = strings.TrimLeftFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	return strings.IndexAny(text, "=+-@＝＋－＠") == 0
}

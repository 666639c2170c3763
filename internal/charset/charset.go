// Package charset reads text files that do not say which encoding they are in.
package charset

import (
	"bytes"
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"
)

var errUnknown = errors.New("not text in a known encoding")

// Decode turns UTF-8, UTF-16 or one of the Western code pages into UTF-8. It fails
// if data is not text, or is in an encoding that cannot be told with certainty.
func Decode(data []byte) (string, error) {
	if order, ok := utf16Order(data); ok {
		decoded, err := utf.UTF16(order, utf.UseBOM).NewDecoder().Bytes(data)
		if err != nil {
			return "", errUnknown
		}
		data = decoded
	}
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	switch {
	case looksBinary(data):
		return "", errUnknown
	case utf8.Valid(data):
		return undoDoubleEncoding(string(data)), nil
	default:
		return decodeCodePage(data)
	}
}

// utf16Order recognises UTF-16 by its byte order mark or, without one, by the
// zero byte in each of its first two Latin letters.
func utf16Order(data []byte) (order utf.Endianness, ok bool) {
	switch {
	case len(data) < 4:
		return order, false
	case data[0] == 0xff && data[1] == 0xfe, data[0] != 0 && data[1] == 0 && data[3] == 0:
		return utf.LittleEndian, true
	case data[0] == 0xfe && data[1] == 0xff, data[0] == 0 && data[1] != 0 && data[2] == 0:
		return utf.BigEndian, true
	}
	return order, false
}

// looksBinary allows text a few stray control characters, and one in twenty beyond those.
func looksBinary(data []byte) bool {
	sample, controls := data[:min(len(data), 1024)], 0
	for _, b := range sample {
		if b < ' ' && !unicode.IsSpace(rune(b)) {
			controls++
		}
	}
	return controls > 4+len(sample)/20
}

// undoDoubleEncoding restores "é" from "Ã©", as Excel saves UTF-8 that it opened as Windows-1252.
func undoDoubleEncoding(text string) string {
	if !strings.ContainsAny(text, "ÃÂâ") {
		return text
	}
	if original, err := charmap.Windows1252.NewEncoder().String(text); err == nil && utf8.ValidString(original) {
		return original
	}
	return text
}

// decodeCodePage reads line by line, since rows in UTF-8 get pasted under rows that are not.
func decodeCodePage(data []byte) (string, error) {
	if hasForeignScript(data) {
		return "", errUnknown
	}
	page := likeliestCodePage(data)
	var text strings.Builder
	for line := range bytes.Lines(data) {
		if utf8.Valid(line) {
			text.Write(line)
			continue
		}
		for _, b := range line {
			text.WriteRune(page.DecodeByte(b))
		}
	}
	return text.String(), nil
}

// hasForeignScript spots Cyrillic, Greek and Asian code pages, whose words are
// runs of high bytes. Read as Western text they would turn into nonsense.
func hasForeignScript(data []byte) bool {
	for run := range bytes.FieldsFuncSeq(data, func(r rune) bool { return r < utf8.RuneSelf }) {
		if len(run) >= 4 && !utf8.Valid(run) {
			return true
		}
	}
	return false
}

// likeliestCodePage chooses among what Excel's plain, Macintosh and MS-DOS CSV formats write.
func likeliestCodePage(data []byte) *charmap.Charmap {
	const common = "áàâãäçéèêëíìîïñóòôõöúùûüßœ€£º°’–\u00a0"
	best, bestScore := charmap.Windows1252, 0
	for _, page := range []*charmap.Charmap{charmap.Windows1252, charmap.Macintosh, charmap.CodePage850} {
		score := 0
		for i, b := range data {
			if b < utf8.RuneSelf {
				continue
			}
			r := page.DecodeByte(b)
			startsWord := i == 0 || !unicode.IsLetter(page.DecodeByte(data[i-1]))
			if startsWord {
				r = unicode.ToLower(r)
			}
			if strings.ContainsRune(common, r) {
				score++
			}
		}
		if score > bestScore {
			best, bestScore = page, score
		}
	}
	return best
}

package markup

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	// passageSize is how many bytes short paragraphs are gathered up to, and long ones are cut down to.
	passageSize = 420
	// wholeSize is the most that stays whole, because a paragraph or a list of steps reads badly in halves.
	wholeSize = 900
)

var (
	sentenceEnd = regexp.MustCompile(`[\pL\pN)"*_]{3}[.!?]\s+[\p{Lu}¿¡]|[。！？]|\n`)
	tableRule   = regexp.MustCompile(`^[ \t|:-]*\|[ \t|:-]*$`)
	listStart   = regexp.MustCompile(`^\s*([-*+]|\d+[.)])\s`)
)

// Passages cuts a section's text into the parts that are shown as answers, each a few sentences of Markdown.
// A subheading starts one, and a heading, an introduction or a photo stays with the text that it belongs to.
func Passages(body string) []string {
	var passages []string
	for _, block := range blocks(body) {
		for i, part := range parts(block) {
			if last := len(passages) - 1; last >= 0 && i == 0 && belongTogether(passages[last], part) {
				passages[last] += "\n\n" + part
			} else {
				passages = append(passages, part)
			}
		}
	}
	return passages
}

func belongTogether(before, after string) bool {
	lastLine := before[strings.LastIndexByte(before, '\n')+1:]
	switch size := len(before) + len(after); {
	case size > 2*wholeSize:
		return false
	case isHeading(lastLine) || strings.HasSuffix(strings.TrimRight(before, "*_ "), ":") || strings.HasPrefix(after, "!["):
		return true
	case listStart.MatchString(lastLine) && listStart.MatchString(after):
		return size <= wholeSize
	default:
		return size <= passageSize && !isHeading(after)
	}
}

func isHeading(text string) bool {
	words := strings.TrimLeft(text, "#")
	return words != text && strings.HasPrefix(words, " ")
}

// blocks splits at blank lines outside fenced code.
func blocks(body string) []string {
	var all []string
	var block strings.Builder
	fenced := false
	for line := range strings.Lines(body + "\n\n") {
		if strings.HasPrefix(strings.TrimSpace(line), "```") {
			fenced = !fenced
		}
		if blank := strings.TrimSpace(line) == ""; !fenced && (blank || isHeading(line)) && block.Len() > 0 {
			all = append(all, strings.TrimSpace(block.String()))
			block.Reset()
		}
		if fenced || strings.TrimSpace(line) != "" {
			block.WriteString(line)
		}
	}
	if block.Len() > 0 {
		all = append(all, strings.TrimSpace(block.String()))
	}
	return all
}

// parts cuts a long block between sentences or lines. Each part of a table repeats its header.
func parts(block string) []string {
	if len(block) <= wholeSize || strings.HasPrefix(block, "```") {
		return []string{block}
	}
	header, units := "", cutSentences(block)
	if lines := strings.SplitAfter(block, "\n"); len(lines) > 2 && tableRule.MatchString(strings.TrimSpace(lines[1])) {
		header, units = lines[0]+lines[1], lines[2:]
	}
	var all []string
	part := ""
	for _, unit := range units {
		if part != "" && len(part)+len(unit) > passageSize {
			all, part = append(all, strings.TrimSpace(header+part)), ""
		}
		part += unit
	}
	return append(all, strings.TrimSpace(header+part))
}

// Sentences splits plain text into its sentences and lines.
func Sentences(text string) []string {
	var sentences []string
	for _, sentence := range cutSentences(text) {
		if sentence = strings.TrimSpace(sentence); sentence != "" {
			sentences = append(sentences, sentence)
		}
	}
	return sentences
}

// cutSentences loses nothing: its results add up to text. One with no end in sight is cut between words.
func cutSentences(text string) []string {
	var sentences []string
	for text != "" {
		size := len(text)
		if end := sentenceEnd.FindStringIndex(text[:min(size, wholeSize)]); end != nil {
			size = end[1]
			if first, width := utf8.DecodeLastRuneInString(text[:size]); unicode.IsUpper(first) || first == '¿' || first == '¡' {
				size -= width
			}
		} else if space := strings.LastIndexByte(text[:min(size, passageSize)], ' '); size > wholeSize && space > 0 {
			size = space + 1
		}
		sentences, text = append(sentences, text[:size]), text[size:]
	}
	return sentences
}

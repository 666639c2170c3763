package markup

import (
	"regexp"
	"strings"
)

var (
	// starBetween finds a star that joins two letters or digits, or a digit and the keypad's other key.
	starBetween = regexp.MustCompile(`[\pL\pN#]\*[\pL\pN#]`)
	verbatim    = regexp.MustCompile("(?s)```.*?```|`[^`\n]*`")

	inlineMarks = strings.NewReplacer(`\`, `\\`, "*", `\*`, "_", `\_`, "`", "\\`", "[", `\[`, "|", `\|`)
	blockMark   = regexp.MustCompile(`(?m)^([ \t]*)(#{1,6}[ \t]|>|={3}|-{3}|~{3})`)
	entity      = regexp.MustCompile(`&#?\w+;`)
)

// Escape returns Markdown that shows text as it is. Lines that start like a list still make one.
func Escape(text string) string {
	text = entity.ReplaceAllString(inlineMarks.Replace(text), `\$0`)
	return blockMark.ReplaceAllString(text, `$1\$2`)
}

// keepMarksInWords stops a door code such as 12*34*56 from losing its stars to emphasis.
func keepMarksInWords(body string) string {
	var kept strings.Builder
	done := 0
	for _, span := range append(verbatim.FindAllStringIndex(body, -1), []int{len(body), len(body)}) {
		prose := body[done:span[0]]
		for range 2 { // matches overlap in 1*2*3
			prose = starBetween.ReplaceAllStringFunc(prose, func(s string) string { return strings.Replace(s, "*", `\*`, 1) })
		}
		kept.WriteString(prose + body[span[0]:span[1]])
		done = span[1]
	}
	return kept.String()
}

package document

import (
	"regexp"
	"slices"
	"strings"

	"innkeep/knowledge"
	"innkeep/knowledge/lexicon"
	"innkeep/knowledge/markup"
)

var (
	// hashHeading has the marks in group 1 or, with no space after them, 2, and the title in groups 3 and 4 together.
	hashHeading = regexp.MustCompile(`^ {0,3}(?:(#{1,6})[ \t]+|(#{2,6})(\pL))(.*?)(?:[ \t]+#+)?[ \t]*$`)
	bracketed   = regexp.MustCompile(`[\[(][^\[\]()]{1,30}[\])]`)
	fence       = regexp.MustCompile("^ {0,3}(```|~~~)")

	audienceNames = map[string]knowledge.Audience{
		"public": knowledge.Public,
		"guests": knowledge.Guests, "guest": knowledge.Guests,
		"instay": knowledge.InStay,
		"staff":  knowledge.Staff, "private": knowledge.Staff, "internal": knowledge.Staff,
	}
)

// line is a line of Markdown. It is a heading if it has a level.
type line struct {
	text     string
	level    int
	title    string
	audience knowledge.Audience // empty unless the heading names one
}

// readLines finds the headings outside fenced code. One that names an audience counts even there, so that a fence
// left open cannot draw a private section into a public one.
func readLines(markdown string) []line {
	var lines []line
	fencesLeft, fenced := 0, false
	for text := range strings.Lines(markdown) {
		if fence.MatchString(text) {
			fencesLeft++
		}
	}
	for text := range strings.SplitSeq(markdown, "\n") {
		l := line{text: text}
		if fence.MatchString(text) {
			fencesLeft--
			fenced = !fenced && fencesLeft > 0
		} else if match := hashHeading.FindStringSubmatch(text); match != nil {
			l.title, l.audience = cutMark(markup.Plain("# " + match[3] + match[4]))
			if l.audience != "" || !fenced && l.title != "" {
				l.level = len(match[1] + match[2])
			}
		}
		lines = append(lines, l)
	}
	return lines
}

// cutMark takes an audience such as "[in stay]" out of a heading, however it is cased and spaced. It belongs at the
// end, but one that is misplaced must not leave its section public.
func cutMark(heading string) (title string, audience knowledge.Audience) {
	for _, span := range slices.Backward(bracketed.FindAllStringIndex(heading, -1)) {
		name, only := strings.CutSuffix(strings.Join(lexicon.Words(heading[span[0]:span[1]]), ""), "only")
		// In round brackets, "Beach (private)" describes the beach.
		if audience := audienceNames[name]; audience != "" && (only || heading[span[0]] == '[') {
			return strings.TrimSpace(strings.TrimSpace(heading[:span[0]]) + " " + strings.TrimLeft(heading[span[1]:], " :.")), audience
		}
	}
	return heading, ""
}

// sectionLevel is that of "##" in Markdown. Elsewhere it is the highest that divides the text, which passes over
// a document's own title.
func sectionLevel(lines []line, format Format) int {
	var counts [7]int
	for _, l := range lines {
		counts[l.level]++
	}
	if counts[2] > 0 && (format == Markdown || counts[1] < 2) {
		return 2
	}
	for level := 1; level < len(counts); level++ {
		if counts[level] > 1 {
			return level
		}
	}
	return len(counts)
}

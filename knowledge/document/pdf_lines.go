package document

import (
	"math"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"innkeep/knowledge/markup"
)

// printedLine is a line of a PDF's page. Positions are in points from the bottom left.
type printedLine struct {
	text        string
	size        float64 // of its first or last letter, whichever is smaller
	bold        bool
	left, right float64
	foot        float64 // the baseline
}

// shortestFullLine, in bytes, keeps a page of short lines from being read as one paragraph.
const shortestFullLine = 40

var pageNumber = regexp.MustCompile(`(?i)^[\s–-]*(?:(?:page|p[aá]gina|seite)\s*)?\d{1,2}(?:\s*(?:/|of|de|von|sur|di)\s*\d{1,3})?[\s–-]*$`)

// withoutMargins drops page numbers, and the headers and footers that most pages repeat at the same height.
func withoutMargins(pages [][]printedLine) []printedLine {
	type place struct {
		text   string
		height float64
	}
	placeOf := func(l printedLine) place { return place{strings.Trim(l.text, "0123456789/ "), math.Round(l.foot / 8)} }
	repeats := map[place]int{}
	for _, l := range slices.Concat(pages...) {
		repeats[placeOf(l)]++
	}
	var kept []printedLine
	for _, page := range pages {
		top, bottom := math.Inf(-1), math.Inf(1)
		for _, l := range page {
			top, bottom = max(top, l.foot), min(bottom, l.foot)
		}
		for _, l := range page {
			atEdge := l.foot > top-l.size || l.foot < bottom+l.size
			if !atEdge || !pageNumber.MatchString(l.text) && repeats[placeOf(l)] < max(2, (len(pages)+1)/2) {
				kept = append(kept, l)
			}
		}
	}
	return kept
}

// joinLines makes paragraphs. A line goes on from the one before if that had no room for its first word.
func joinLines(lines []printedLine) []paragraph {
	margin := 0.0
	for _, l := range lines {
		margin = max(margin, l.right)
	}
	var paragraphs []paragraph
	for i, l := range lines {
		p := paragraph{text: markup.Escape(bullet.ReplaceAllString(l.text, "- ")), size: l.size, bold: l.bold}
		if i > 0 {
			before := lines[i-1]
			drop := before.foot - l.foot
			p.joined = before.size == l.size && drop > 0 && drop < 1.75*l.size
			word, _, _ := strings.Cut(l.text, " ")
			wordWidth := (l.right - l.left) * float64(len(word)) / float64(len(l.text))
			full := len(before.text) > shortestFullLine && before.right+wordWidth+2*l.size > margin
			midSentence := strings.IndexFunc(p.text, unicode.IsLower) == 0 && !strings.HasSuffix(before.text, ":")
			if p.joined && before.bold == l.bold && (full || midSentence) && !listItem.MatchString(p.text) {
				paragraphs[len(paragraphs)-1].text += " " + p.text
				continue
			}
		}
		paragraphs = append(paragraphs, p)
	}
	return paragraphs
}

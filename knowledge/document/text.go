package document

import (
	"regexp"
	"slices"
	"strings"

	"innkeep/knowledge/markup"
)

var (
	frontMatter = regexp.MustCompile(`\A---\n(?:[\w-]+:.*\n|[ \t-].*\n)+?---\n`)
	comment     = regexp.MustCompile(`(?s)<!--.*?-->`)
	underlined  = regexp.MustCompile(`(?m)(\A|\n\n)[ \t]*(\S.{0,100})\n(?:(=){3,}|-{3,})[ \t]*$`)
	boldLine    = regexp.MustCompile(`^(?:\*\*([^*]+)\*\*|__([^_]+)__):?$`)
	markdownish = regexp.MustCompile(`\*\*\S|\]\(|\|\s*:?---|` + "```")
)

// fromText returns Markdown as it is, and gives plain text its headings.
func (d *Document) fromText(text string) string {
	d.Format = Markdown
	text = comment.ReplaceAllString(frontMatter.ReplaceAllString(text, ""), "")
	if hasHeadings(text, 2) || hasHeadings(text, 3) {
		return text
	}
	text = underlined.ReplaceAllStringFunc(text, func(heading string) string {
		match := underlined.FindStringSubmatch(heading)
		if match[3] != "" {
			return match[1] + "# " + match[2]
		}
		return match[1] + "## " + match[2]
	})
	if slices.ContainsFunc(readLines(text)[1:], func(l line) bool { return l.level > 0 }) {
		return text
	}
	d.Format = Text
	return compose(paragraphsOf(text, !markdownish.MatchString(text)))
}

func hasHeadings(markdown string, level int) bool {
	return slices.ContainsFunc(readLines(markdown), func(l line) bool { return l.level == level })
}

// paragraphsOf makes a paragraph of each line, so that any of them may be a heading.
func paragraphsOf(text string, literal bool) []paragraph {
	var paragraphs []paragraph
	follows := false
	for row := range strings.Lines(text) {
		if row = strings.TrimSpace(row); row == "" {
			follows = false
			continue
		}
		p := paragraph{text: row, joined: follows}
		if bold := boldLine.FindStringSubmatch(row); bold != nil {
			p.text, p.bold = bold[1]+bold[2], true
		} else if heading := hashHeading.FindStringSubmatch(row); heading != nil {
			p.text, p.size = heading[3]+heading[4], 2 // larger than the other lines, which have no size
		} else if literal {
			p.text = markup.Escape(bullet.ReplaceAllString(row, "- "))
		}
		paragraphs, follows = append(paragraphs, p), true
	}
	return paragraphs
}

package document

import (
	"strings"

	"innkeep/knowledge"
	"innkeep/knowledge/markup"
)

// MarkdownType is the media type of what [Write] returns.
const MarkdownType = "text/markdown; charset=utf-8"

// Write returns a manual as Markdown that [Read] splits into the same sections.
func Write(title string, sections []knowledge.Draft) string {
	var out strings.Builder
	out.WriteString("# " + markup.Escape(title) + "\n")
	for _, section := range sections {
		mark := section.Audience.Mark()
		if _, named := cutMark(section.Title); mark == "" && named != "" {
			mark = "[public]"
		}
		out.WriteString("\n" + strings.TrimSpace("## "+markup.Escape(section.Title)+" "+mark) + "\n\n")
		for _, l := range readLines(section.Body) {
			if l.level > 0 && (l.level <= 2 || l.audience != "") { // it would start a section
				l.text = "### " + markup.Escape(l.title)
			}
			out.WriteString(l.text + "\n")
		}
	}
	return out.String()
}

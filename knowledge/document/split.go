package document

import (
	"cmp"
	"slices"
	"strings"

	"innkeep/knowledge"
)

const untitled = "Welcome"

// split starts a section at each heading of the section level or above, and at any heading that names an audience.
// A heading that names none takes the audience of the heading that it is under.
func (d *Document) split(markdown string) {
	lines := readLines(markdown)
	level := sectionLevel(lines, d.Format)
	var above []line // the headings that the present line is under, outermost first
	open := line{title: untitled, audience: knowledge.Public}
	var body []string
	finish := func() {
		// A document's title or a chapter's, with nothing of its own under it, is no section.
		if text := strings.TrimSpace(strings.Join(body, "\n")); text != "" || open.level == level {
			d.Sections = append(d.Sections, knowledge.Draft{Title: cmp.Or(open.title, untitled), Body: text, Audience: open.audience}.Tidied())
		}
	}
	for _, l := range lines {
		if l.level == 0 || l.level > max(level, open.level) && l.audience == "" {
			body = append(body, l.text)
			continue
		}
		finish()
		above = slices.DeleteFunc(above, func(h line) bool { return h.level >= l.level })
		if l.audience == "" {
			l.audience = knowledge.Public
			if len(above) > 0 {
				l.audience = above[len(above)-1].audience
			}
			if strings.HasSuffix(l.title, "]") && l.audience == knowledge.Public {
				d.note("“%s” is public, because its heading does not end in [guests], [in stay] or [staff].", l.title)
			}
		}
		above, open, body = append(above, l), l, nil
	}
	finish()
}

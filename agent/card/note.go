package card

import (
	"strings"

	"innkeep/internal/i18n"
)

// Note is a sentence or two from the catalogue, already in the guest's language.
type Note struct {
	Body  string `json:"body"`
	Tone  Tone   `json:"tone,omitempty"`
	Links []Link `json:"links,omitempty"`
}

// Tone says how a note should stand out.
type Tone string

// The tones of a note.
const (
	Plain   Tone = ""
	Done    Tone = "done"
	Warning Tone = "warning"
)

// Link leads to a page, a map, a phone number or an email address. Only code makes one.
type Link struct {
	Label string `json:"label"`
	URL   string `json:"url"`
}

// PhoneLink returns the link that calls a number. It leaves out the "(0)" that is not dialled after a country code.
func PhoneLink(number string) Link {
	digits := strings.Map(func(r rune) rune {
		if r == '+' || r >= '0' && r <= '9' {
			return r
		}
		return -1
	}, strings.Replace(number, "(0)", "", 1))
	return Link{Label: number, URL: "tel:" + digits}
}

// Text implements [Card].
func (n Note) Text(i18n.Printer) string {
	lines := []string{n.Body}
	for _, link := range n.Links {
		if strings.HasPrefix(link.URL, "tel:") || strings.HasSuffix(link.URL, link.Label) {
			lines = append(lines, link.Label)
		} else {
			lines = append(lines, link.Label+": "+link.URL)
		}
	}
	return join("\n", lines...)
}

// Prose is what a language model or a member of staff wrote.
type Prose struct {
	Body string `json:"body"`
}

// Text implements [Card].
func (p Prose) Text(i18n.Printer) string { return p.Body }

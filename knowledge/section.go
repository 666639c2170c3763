package knowledge

import (
	"slices"
	"strings"
	"unicode/utf8"

	"innkeep/internal/i18n"
	"innkeep/internal/problem"
	"innkeep/knowledge/lexicon"
	"innkeep/knowledge/markup"
)

// Shared stands in place of a property's id for the manual that all the operator's homes share.
const Shared int64 = 0

// The limits of a manual, in characters.
const (
	MaxTitle  = 300
	MaxBody   = 50_000
	MaxManual = 500_000
)

const maxSections = 1000

// Draft is what an author writes of a section.
type Draft struct {
	Title    string   `db:"title"    json:"title"`
	Body     string   `db:"body"     json:"body"` // Markdown
	Audience Audience `db:"audience" json:"audience"`
}

// Section is a saved part of a manual.
type Section struct {
	Draft
	ID       int64         `db:"id"`
	Manual   int64         `db:"manual_id"` // a property's id, or Shared
	Language i18n.Language `db:"language"`
	Revision int           `db:"revision"` // grows with each change of the draft
}

var newlines = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Tidied returns the draft as it is stored.
func (d Draft) Tidied() Draft {
	d.Title = strings.Join(strings.Fields(d.Title), " ")
	d.Body = strings.TrimSpace(newlines.Replace(d.Body))
	return d
}

func (d Draft) validate() error {
	switch text := d.Title + d.Body; {
	case !utf8.ValidString(text) || strings.ContainsRune(text, 0):
		return problem.Invalid("the section %.60q has characters that are not text", d.Title)
	case d.Title == "":
		return problem.Invalid("a section needs a title")
	case utf8.RuneCountInString(d.Title) > MaxTitle:
		return problem.Invalid("the title that starts %.40q is longer than %d characters", d.Title, MaxTitle)
	case utf8.RuneCountInString(d.Body) > MaxBody:
		return problem.TooLarge("the section %q is longer than %d characters: split it under more headings", d.Title, MaxBody)
	case !slices.Contains(Audiences, d.Audience):
		return problem.Invalid("the section %q needs an audience: public, guests, in stay or staff", d.Title)
	}
	return nil
}

// Validate returns the first reason why drafts could not be saved as a manual.
func Validate(sections []Draft) error {
	if len(sections) > maxSections {
		return problem.TooLarge("a manual may have %d sections, and this one would have %d", maxSections, len(sections))
	}
	size := 0
	for _, section := range sections {
		if err := section.validate(); err != nil {
			return err
		}
		size += utf8.RuneCountInString(section.Body)
	}
	if size > MaxManual {
		return problem.TooLarge("a manual may have %d characters, and this one would have %d", MaxManual, size)
	}
	return nil
}

// key is the same for titles that differ only in case, accents and punctuation. A note for staff has a key of its
// own, so that it never takes the place of what guests are told.
func (d Draft) key() string {
	key := strings.Join(lexicon.Words(d.Title), "")
	if key == "" {
		key = d.Title
	}
	if d.Audience == Staff {
		return "staff:" + key
	}
	return key
}

// Replaces reports whether a home's section takes the place of a shared one.
func (d Draft) Replaces(shared Draft) bool { return d.key() == shared.key() }

// Drafts returns what was written of each section.
func Drafts(sections []Section) []Draft {
	drafts := make([]Draft, len(sections))
	for i, section := range sections {
		drafts[i] = section.Draft
	}
	return drafts
}

// Passage returns one passage of the section by its number, or the first if it no longer has so many.
func (s Section) Passage(number int) string {
	passages := markup.Passages(s.Body)
	switch {
	case len(passages) == 0:
		return ""
	case number < 1 || number > len(passages):
		return passages[0]
	}
	return passages[number-1]
}

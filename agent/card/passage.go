package card

import (
	"context"

	"innkeep/internal/i18n"
	"innkeep/internal/postgres"
	"innkeep/internal/problem"
	"innkeep/knowledge"
	"innkeep/knowledge/markup"
)

// Passage is the part of a manual that answers a question. Public text is stored with the card; any other is read
// from the manual whenever it is shown.
type Passage struct {
	HomeID   int64    `json:"home_id,omitempty"` // 0 if the question was about no home in particular
	HomeSlug string   `json:"home_slug,omitempty"`
	HomeName string   `json:"home_name,omitempty"`
	Section  int64    `json:"section"`
	Number   int      `json:"number"`
	Public   *Excerpt `json:"public,omitempty"`
	revealed *Excerpt
}

// Excerpt is a passage's words.
type Excerpt struct {
	Title    string        `json:"title"`
	Body     string        `json:"body"` // Markdown
	Language i18n.Language `json:"language"`
}

// PassageOf returns the card of a passage that was found in a scope.
func PassageOf(scope knowledge.Scope, found knowledge.Passage) Passage {
	p := Passage{Section: found.Section.ID, Number: found.Number}
	if home := scope.Home; home != nil {
		p.HomeID, p.HomeSlug, p.HomeName = home.ID, home.Slug, home.Name
	}
	if found.Section.Audience == knowledge.Public {
		p.Public = &Excerpt{found.Section.Title, found.Text, found.Section.Language}
	}
	return p
}

// Reveal implements [Guarded].
func (p Passage) Reveal(ctx context.Context, db postgres.Handle, v Viewer) (Card, error) {
	if p.Public != nil {
		return p, nil
	}
	reader := knowledge.AudienceAmong(v.Stays, v.Portfolio.Home(p.HomeID), v.Now)
	section, err := knowledge.SectionFor(ctx, db, v.Portfolio.Operator.ID, p.HomeID, p.Section, reader)
	if problem.KindOf(err) == problem.KindNotFound {
		return p, nil
	}
	p.revealed = &Excerpt{section.Title, section.Passage(p.Number), section.Language}
	return p, err
}

// Excerpt returns the words that may be shown, or nil if there are none.
func (p Passage) Excerpt() *Excerpt {
	if p.Public != nil {
		return p.Public
	}
	return p.revealed
}

// Source names the manual, and its language if that is not the guest's. With no excerpt it says why.
func (p Passage) Source(words i18n.Printer) string {
	excerpt := p.Excerpt()
	if excerpt == nil {
		return words.T("manual.hidden")
	}
	source := words.T("manual.source_shared")
	if p.HomeName != "" {
		source = words.T("manual.source", "Home", p.HomeName)
	}
	if excerpt.Language != words.Language {
		return words.T("manual.foreign", "Source", source, "Language", excerpt.Language.Name())
	}
	return source
}

// Text implements [Card].
func (p Passage) Text(words i18n.Printer) string {
	excerpt := p.Excerpt()
	if excerpt == nil {
		return p.Source(words)
	}
	return join("\n", excerpt.Title, markup.Plain(excerpt.Body), "— "+p.Source(words))
}

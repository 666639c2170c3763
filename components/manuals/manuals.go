// Package manuals holds the pages on which owners keep their manuals and answer guests' questions.
package manuals

import (
	"fmt"
	"net/url"
	"strings"
	"unicode/utf8"

	ui "innkeep/components"
	"innkeep/knowledge"
	"innkeep/knowledge/markup"
	"innkeep/stays"
)

// The addresses of these pages.
const (
	listPath      = "/owner/manuals"
	QuestionsPath = "/owner/questions"
	photosPath    = "/owner/manual-photos/"
	// SharedSlug stands for the manual that all homes share. No home's slug can start as it does.
	SharedSlug = "_shared"
)

// Manual is the manual that a page is about: a home's, or with no home the shared one.
type Manual struct {
	Home *stays.Property
}

// ID is the manual's id in package knowledge.
func (m Manual) ID() int64 {
	if m.Home == nil {
		return knowledge.Shared
	}
	return m.Home.ID
}

// Name is what the manual is called.
func (m Manual) Name() string {
	if m.Home == nil {
		return "All homes"
	}
	return m.Home.Name
}

// Slug names the manual in addresses.
func (m Manual) Slug() string {
	if m.Home == nil {
		return SharedSlug
	}
	return m.Home.Slug
}

// Path returns the address of the manual's page, or of something under it.
func (m Manual) Path(parts ...any) string { return pathOf(m.Slug(), parts...) }

func pathOf(slug string, parts ...any) string {
	path := []string{listPath, slug}
	for _, part := range parts {
		path = append(path, fmt.Sprint(part))
	}
	return strings.Join(path, "/")
}

type audienceWords struct {
	name, who string
	tone      ui.Tone
}

var audiences = map[knowledge.Audience]audienceWords{
	knowledge.Public: {"Public", "Anyone who visits or asks", ui.Neutral},
	knowledge.Guests: {"Guests", "Anyone with a confirmed stay", ui.Info},
	knowledge.InStay: {"In stay", "Shortly before and during a stay", ui.Good},
	knowledge.Staff:  {"Staff", "Never shown to a guest", ui.Warn},
}

func audienceOptions(of []knowledge.Audience) []ui.Option {
	options := make([]ui.Option, len(of))
	for i, audience := range of {
		options[i] = ui.Option{Value: string(audience), Label: audiences[audience].name}
	}
	return options
}

// opening returns the first words of a text, on one line.
func opening(body string) string {
	const letters = 220
	text := strings.Join(strings.Fields(markup.Plain(fmt.Sprintf("%.1000s", body))), " ")
	if utf8.RuneCountInString(text) > letters {
		return string([]rune(text)[:letters]) + "…"
	}
	return text
}

// startFrom returns the address of the editor for a new section, filled from the shared one or the outline.
func startFrom(m Manual, title string) string {
	return m.Path("sections", "new") + "?title=" + url.QueryEscape(title)
}

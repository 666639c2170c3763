// Package examples holds what guests might write, by intent and language. The phrases are model-written. They teach
// the reader its intents and the words of each language, so adding one to <language>.txt needs no Go.
package examples

import (
	"embed"

	"innkeep/agent/reader/phrase"
	"innkeep/internal/i18n"
)

//go:embed *.txt
var files embed.FS

// An Example is one message and what it means.
type Example struct {
	Language i18n.Language
	Intent   string
	Text     string
}

// All returns every example, always in the same order.
func All() []Example {
	var all []Example
	for _, language := range i18n.Languages {
		for _, section := range phrase.MustRead(files, string(language)+".txt") {
			for _, line := range section.Lines {
				all = append(all, Example{language, section.Name, line})
			}
		}
	}
	return all
}

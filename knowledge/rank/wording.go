package rank

import (
	"slices"
	"strings"

	"innkeep/internal/i18n"
	"innkeep/knowledge/lexicon"
	"innkeep/knowledge/markup"
	"innkeep/knowledge/secret"
)

// titlePassage is the passage number of a section's title. Those of its text count from 1.
const titlePassage = 0

// Wording is a piece of a section that questions are compared with.
type Wording struct {
	Passage int             `json:"passage"`
	Text    string          `json:"text"`
	Stems   []string        `json:"stems"`
	Topics  []lexicon.Topic `json:"topics"`
	// Similarity is the cosine of its vector and the question's, or nil if either has none.
	Similarity *float64 `json:"-"`
}

// Wordings lists a section's title, then each passage whole, followed by its sentences if it has several.
// Sentences count by themselves because one paragraph often answers several questions.
func Wordings(title, body string, language i18n.Language, homeName string) []Wording {
	if body == "" {
		return nil
	}
	var wordings []Wording
	secrets := secret.Find(title, body, language)
	add := func(passage int, text string) {
		text = lexicon.WithoutName(text, homeName)
		terms := lexicon.Read(text, language)
		if slices.ContainsFunc(secrets, func(code string) bool { return strings.Contains(text, code) }) {
			terms = append(terms, lexicon.Term{Topics: []lexicon.Topic{lexicon.Secret}}) // "Type 4821" gives a code without saying so
		}
		wordings = append(wordings, Wording{Passage: passage, Text: text, Stems: terms.Stems(), Topics: terms.Topics()})
	}
	add(titlePassage, title)
	for i, passage := range markup.Passages(body) {
		text := markup.Plain(passage)
		add(i+1, text)
		if sentences := markup.Sentences(text); len(sentences) > 1 {
			for _, sentence := range slices.Compact(sentences) {
				add(i+1, sentence)
			}
		}
	}
	return wordings
}

// has reports whether the wording holds a term, or names one of its topics.
func (w Wording) has(term lexicon.Term) bool {
	return w.spells(term) || slices.ContainsFunc(term.Topics, w.names)
}

func (w Wording) spells(term lexicon.Term) bool { return slices.Contains(w.Stems, term.Stem) }

func (w Wording) names(topic lexicon.Topic) bool { return slices.Contains(w.Topics, topic) }

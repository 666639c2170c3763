package rank

import (
	"innkeep/internal/i18n"
	"innkeep/knowledge/lexicon"
)

// Question is what was asked, ready for ranking.
type Question struct {
	Text     string // to embed: without the home's name
	Terms    lexicon.Terms
	Language i18n.Language
}

// ReadQuestion reads a question about a home. It is taken to be in the likely language unless its words say otherwise.
func ReadQuestion(text string, likely i18n.Language, homeName string) Question {
	text = lexicon.WithoutName(text, homeName)
	language := lexicon.Detect(text, likely)
	text = lexicon.Mend(text, language)
	return Question{Text: text, Terms: lexicon.Read(text, language), Language: language}
}

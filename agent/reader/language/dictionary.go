package language

import (
	"embed"
	"math"
	"slices"
	"strings"
	"sync"

	"innkeep/agent/reader/examples"
	"innkeep/agent/reader/phrase"
	"innkeep/internal/i18n"
)

//go:embed words/*.txt
var files embed.FS

const (
	// listedUses is how many uses in the examples a listing among a language's common words is worth.
	listedUses = 3
	// unseenUses is the benefit of the doubt for a word that a language was never seen to use.
	unseenUses = 0.2
	// strongest caps one word's evidence, so that no single word decides against a sentence.
	strongest = 4.0
)

// words holds each word's log-likelihood in every language, relative to the likeliest.
type words struct {
	scores  map[string][]float32
	signs   map[rune][]float32
	foreign map[string]bool
}

var dictionary = sync.OnceValue(func() words {
	uses, signs := counts[string]{}, counts[rune]{}
	for _, example := range examples.All() {
		for _, word := range prose(example.Text) {
			// Outside English a capital may mark any noun, as it does in German.
			if !word.name || example.Language != i18n.English {
				uses.add(word.text, example.Language, 1)
			}
		}
	}
	for _, language := range i18n.Languages {
		for _, word := range listed(string(language), "common") {
			uses.add(word, language, listedUses)
		}
		for _, sign := range strings.Join(entries(string(language), "signs"), "") {
			signs.add(sign, language, 1)
		}
	}
	for _, word := range listed("shared", "neutral") {
		delete(uses, word)
	}
	foreign := map[string]bool{}
	for _, word := range listed("shared", "foreign") {
		foreign[word] = true
	}
	return words{uses.scores(), signs.scores(), foreign}
})

// entries returns those under a heading of words/<file>.txt.
func entries(file, heading string) []string {
	sections := phrase.MustRead(files, "words/"+file+".txt")
	if i := slices.IndexFunc(sections, func(s phrase.Section) bool { return s.Name == heading }); i >= 0 {
		return sections[i].Entries()
	}
	return nil
}

// listed returns the words of those entries, folded.
func listed(file, heading string) []string {
	return phrase.Words(strings.Join(entries(file, heading), " "))
}

// counts holds how often each language uses a thing, in the order of i18n.Languages.
type counts[K comparable] map[K][]float32

func (c counts[K]) add(key K, language i18n.Language, uses float32) {
	if c[key] == nil {
		c[key] = make([]float32, len(i18n.Languages))
	}
	c[key][slices.Index(i18n.Languages, language)] += uses
}

// scores turns the counts into log-likelihoods, in place.
func (c counts[K]) scores() map[K][]float32 {
	for _, uses := range c {
		most := slices.Max(uses)
		for i, count := range uses {
			uses[i] = float32(max(-strongest, math.Log(float64((count+unseenUses)/(most+unseenUses)))))
		}
	}
	return c
}

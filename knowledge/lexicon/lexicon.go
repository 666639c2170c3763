// Package lexicon reduces a question or a passage to the terms that it can be matched by: stems, and the topics of a
// holiday home that its words name. A topic is the same in every language, so "Müll" finds "rubbish" with no encoder.
//
// Each language is a file of words under words/; adding one needs no Go.
package lexicon

import (
	"embed"
	"fmt"
	"path"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"innkeep/internal/i18n"
)

//go:embed words/*.yaml
var files embed.FS

// Topic is something that words in any language can name, such as "parking" or "cost".
type Topic string

// Topics that code has a use for.
const (
	Arrival    Topic = "arrival"
	Departure  Topic = "departure"
	Entry      Topic = "entry"
	Keys       Topic = "keys"
	WiFi       Topic = "wifi"
	Safe       Topic = "safe"
	SpareKey   Topic = "spare_key"
	Alarm      Topic = "alarm"
	Secret     Topic = "secret"
	Time       Topic = "time"
	Permission Topic = "permission"
	Rates      Topic = "rates"
)

// filler marks a phrase that is passed over.
const filler Topic = "filler"

// IsSubject tells a thing that a question is about from an aspect, such as cost, that it may ask of anything.
func (t Topic) IsSubject() bool { return vocabularies()[i18n.English].subjects[t] }

// IsQualifier tells a subject that narrows another to some guests only.
func (t Topic) IsQualifier() bool { return t == "accessibility" || t == "age" }

// vocabulary is one language's file, ready for matching.
type vocabulary struct {
	endings   []string
	compounds bool
	common    map[string]bool
	subjects  map[Topic]bool
	spellings map[string]bool     // the words that name a topic by themselves
	phrases   map[string][]phrase // by their first letters
}

// phrase is a run of stems that names a topic.
type phrase struct {
	stems []string
	open  bool // the last one is only how a word starts
	topic Topic
}

type wordsFile struct {
	Endings   []string
	Compounds bool
	Common    string
	Fillers   string
	Subjects  map[Topic]string
	Aspects   map[Topic]string
}

var vocabularies = sync.OnceValue(func() map[i18n.Language]*vocabulary {
	all := map[i18n.Language]*vocabulary{}
	entries, _ := files.ReadDir("words")
	for _, entry := range entries {
		var file wordsFile
		text, _ := files.ReadFile(path.Join("words", entry.Name()))
		if err := yaml.Unmarshal(text, &file); err != nil {
			panic(fmt.Sprintf("lexicon: %s: %v", entry.Name(), err))
		}
		all[i18n.Language(strings.TrimSuffix(entry.Name(), ".yaml"))] = file.compile()
	}
	return all
})

func (f wordsFile) compile() *vocabulary {
	v := &vocabulary{
		endings: f.Endings, compounds: f.Compounds,
		common: map[string]bool{}, subjects: map[Topic]bool{}, spellings: map[string]bool{}, phrases: map[string][]phrase{},
	}
	for _, word := range Words(f.Common) {
		v.common[word] = true
	}
	v.add(filler, f.Fillers)
	for topic, list := range f.Subjects {
		v.subjects[topic] = true
		v.add(topic, list)
	}
	for topic, list := range f.Aspects {
		v.add(topic, list)
	}
	return v
}

func (v *vocabulary) add(topic Topic, list string) {
	for entry := range strings.SplitSeq(list, ",") {
		p := phrase{stems: Words(entry), open: strings.HasSuffix(entry, "*"), topic: topic}
		if len(p.stems) == 1 && !p.open {
			v.spellings[p.stems[0]] = true
		}
		key := firstLetters(p.stems[0])
		for i, word := range p.stems {
			if !p.open || i < len(p.stems)-1 {
				p.stems[i] = v.stem(word)
			}
		}
		v.phrases[key] = append(v.phrases[key], p)
	}
}

// firstLetters are those that stemming never removes.
func firstLetters(word string) string { return word[:min(len(word), shortestPlural)] }

func vocabularyOf(language i18n.Language) *vocabulary {
	if v, ok := vocabularies()[language]; ok {
		return v
	}
	return vocabularies()[i18n.English]
}

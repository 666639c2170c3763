package values

import (
	"slices"
	"strings"
)

// City is a place where the operator has homes.
type City struct {
	Name    string
	Aliases []string
}

// Home is a home that a guest may name.
type Home struct {
	ID   int64
	Name string
}

// Names is an index of an operator's cities and homes. It is safe for concurrent use; build it once and keep it.
type Names struct {
	byKey     map[string]*name
	byShape   map[shape][]*name
	byWord    map[string][]int64 // the homes with a word in their name, sorted
	homeWords map[byte][]string  // the keys of byWord, by initial
	longest   int                // in tokens
}

// A name is one spelling of a city, or of the homes that share it.
type name struct {
	key   string // its words run together, so that "Chi-town", "chi town" and "chitown" meet
	words int
	city  string
	homes []int64
}

// A shape is what a typo leaves much as it was, so that only the names of a like shape need be compared.
type shape struct {
	initial byte
	digits  string
	length  int
}

func shapeOf(key string) shape { return shape{key[0], digitsOf(key), len(key)} }

// NewNames indexes cities and homes. A city may be given more than once, with different aliases.
func NewNames(cities []City, homes []Home) *Names {
	n := &Names{byKey: map[string]*name{}, byShape: map[shape][]*name{}, byWord: map[string][]int64{}, homeWords: map[byte][]string{}}
	for _, city := range cities {
		for _, spelling := range append([]string{city.Name}, city.Aliases...) {
			if entry := n.entry(nameWords(spelling)); entry.city == "" || spelling == city.Name {
				entry.city = city.Name
			}
		}
	}
	for _, home := range homes {
		words := nameWords(home.Name)
		entry := n.entry(words)
		entry.homes = append(entry.homes, home.ID)
		for _, text := range words {
			if n.byWord[text] == nil {
				n.homeWords[text[0]] = append(n.homeWords[text[0]], text)
			}
			if at, has := slices.BinarySearch(n.byWord[text], home.ID); !has {
				n.byWord[text] = slices.Insert(n.byWord[text], at, home.ID)
			}
		}
	}
	return n
}

func (n *Names) entry(words []string) *name {
	key := strings.Join(words, "")
	entry := n.byKey[key]
	if entry == nil {
		entry = &name{key: key}
		if key != "" {
			n.byKey[key] = entry
			n.byShape[shapeOf(key)] = append(n.byShape[shapeOf(key)], entry)
		}
	}
	entry.words = max(entry.words, len(words))
	n.longest = max(n.longest, len(words))
	return entry
}

func nameWords(text string) []string {
	var words []string
	for _, t := range tokenize(text) {
		if t.kind != mark && t.text != "" {
			words = append(words, t.text)
		}
	}
	return words
}

func digitsOf(text string) string {
	return strings.Map(func(r rune) rune {
		if isDigit(r) {
			return r
		}
		return -1
	}, text)
}

// closest returns the name of at least that many words of which key is a misspelling. Its numbers must be right.
func (n *Names) closest(key string, words int) *name {
	const shortest, long = 4, 11
	if len(key) < shortest {
		return nil
	}
	mostEdits := 1
	if len(key) >= long {
		mostEdits = 2
	}
	like := shapeOf(key)
	for edits := 1; edits <= mostEdits; edits++ {
		for like.length = max(len(key)-edits, shortest+1); like.length <= len(key)+edits; like.length++ {
			for _, candidate := range n.byShape[like] {
				if candidate.words >= words && withinEdits(key, candidate.key, edits) {
					return candidate
				}
			}
		}
	}
	return nil
}

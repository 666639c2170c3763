package intent

import (
	"maps"
	"strings"

	"innkeep/agent/reader/phrase"
)

// Only common words are worth a guess, and only long ones are far enough from their neighbours.
const (
	fewestUses     = 4
	shortestMended = 5
)

// A speller mends a dropped, doubled or swapped letter in a word that the examples use often or a concept lists. It
// leaves a wrong letter alone, because that usually spells another real word.
type speller struct {
	uses  map[string]int
	short map[string]string // a word less one inner letter, to the word
}

func newSpeller(uses map[string]int) speller {
	uses = maps.Clone(uses)
	for _, section := range conceptSections() {
		for _, word := range phrase.Words(strings.Join(section.Lines, " ")) {
			uses[word] += fewestUses
		}
	}
	s := speller{uses, map[string]string{}}
	for word, count := range uses {
		if count < fewestUses || len(word) <= shortestMended {
			continue
		}
		for i := 1; i < len(word)-1; i++ {
			slip := word[:i] + word[i+1:]
			// The commoner word takes a slip that two share, and the alphabet breaks a tie, whatever the map's order.
			if rival, taken := s.short[slip]; !taken || count > uses[rival] || count == uses[rival] && word < rival {
				s.short[slip] = word
			}
		}
	}
	return s
}

// mend returns the word that typed was probably meant to be, or typed itself.
func (s speller) mend(typed string) string {
	if len(typed) < shortestMended {
		return typed
	}
	for i := 1; i < len(typed)-1; i++ {
		if swapped := typed[:i] + typed[i+1:i+2] + typed[i:i+1] + typed[i+2:]; s.uses[swapped] >= fewestUses {
			return swapped
		}
		if single := typed[:i] + typed[i+1:]; typed[i] == typed[i+1] && s.uses[single] >= fewestUses {
			return single
		}
	}
	if word, ok := s.short[typed]; ok {
		return word
	}
	return typed
}

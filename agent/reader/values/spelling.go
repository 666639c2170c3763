package values

import "slices"

// A typo in a short word too often makes another real word. In one of shortestMended letters only a dropped letter or
// two swapped are mended; from shortestFreelyMended on, any one slip is.
const (
	shortestMended       = 5
	shortestFreelyMended = 6
	shortestStem         = 4
)

// guess returns the senses of a word that is not listed as it stands: those of its stem, or of the date or count word
// of which it is a misspelling ("tomorow", "nigths").
func (l *lexicon) guess(text string) []sense {
	for size := len(text); size >= shortestStem; size-- {
		if senses := l.stems[text[:size]]; senses != nil {
			return senses
		}
	}
	if len(text) < shortestMended || l.knows(text) {
		return nil
	}
	for _, known := range l.spellable {
		if known[0] == text[0] && withinEdits(text, known, 1) && plausibleSlip(text, known) {
			return mended(l.phrases.next[known].senses)
		}
	}
	return nil
}

// mended marks a misspelt month or weekday as doubtful, since it may well be a name.
func mended(senses []sense) []sense {
	if (term{senses: senses}).is(later, previous, original, searchNoun, amenity) {
		return senses
	}
	return append([]sense{{class: doubtful}}, senses...)
}

// plausibleSlip reports whether a word one edit away from known is likelier a typo than a word of its own.
func plausibleSlip(typed, known string) bool {
	if len(known) >= shortestFreelyMended && len(typed) >= shortestFreelyMended || len(typed) < len(known) {
		return true
	}
	a, b := []byte(typed), []byte(known)
	slices.Sort(a)
	slices.Sort(b)
	return slices.Equal(slices.Compact(a), slices.Compact(b))
}

// withinEdits reports whether at most that many letters added, dropped, changed or swapped turn a into b.
func withinEdits(a, b string, edits int) bool {
	if abs(len(a)-len(b)) > edits {
		return false
	}
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	if a == "" || b == "" {
		return true
	}
	if edits == 0 {
		return false
	}
	edits--
	swapped := len(a) > 1 && len(b) > 1 && a[0] == b[1] && a[1] == b[0]
	return swapped && withinEdits(a[2:], b[2:], edits) ||
		withinEdits(a[1:], b[1:], edits) || withinEdits(a[1:], b, edits) || withinEdits(a, b[1:], edits)
}

package values

// shortestMended is the length below which a typo too often makes another real word.
const shortestMended = 6

// mend returns the senses of the date or count word of which an unknown word is a misspelling: "tomorow", "nigths".
func (l *lexicon) mend(text string) []sense {
	if len(text) < shortestMended || l.knows(text) {
		return nil
	}
	for _, known := range l.spellable {
		if known[0] == text[0] && withinEdits(text, known, 1) {
			return append([]sense{{class: doubtful}}, l.phrases.next[known].senses...)
		}
	}
	return nil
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
	if edits--; edits < 0 {
		return false
	}
	swapped := len(a) > 1 && len(b) > 1 && a[0] == b[1] && a[1] == b[0]
	return swapped && withinEdits(a[2:], b[2:], edits) ||
		withinEdits(a[1:], b[1:], edits) || withinEdits(a[1:], b, edits) || withinEdits(a, b[1:], edits)
}

func abs(n int) int { return max(n, -n) }

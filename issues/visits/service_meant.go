package visits

import (
	"slices"
	"strings"
	"unicode"

	"innkeep/internal/encoder"
	"innkeep/internal/i18n"
)

const (
	// A wish is taken for a service from this score, if no other comes within the margin.
	serviceAlike  = 0.45
	serviceMargin = 0.08

	stemLetters = 5
)

// ServiceMeant returns the service that a guest's words ask for, and whether they single one out.
// An exact name decides. Otherwise a service scores the cosine of its name and the wish, and more
// for each word that they share. Embed may return nil, and then only words count.
func ServiceMeant(services []Service, wish string, embed func(text string) []float32) (Service, bool) {
	wished := longStems(wish)
	var best Service
	var first, second float64
	for _, s := range services {
		if strings.EqualFold(s.Name, wish) {
			return s, true
		}
		score := encoder.Similarity(embed(s.Name), embed(wish))
		for _, stem := range longStems(s.Name) {
			if slices.Contains(wished, stem) {
				score += serviceAlike
			}
		}
		if score > first {
			best, first, second = s, score, first
		} else {
			second = max(second, score)
		}
	}
	return best, first >= serviceAlike && first-second >= serviceMargin
}

// longStems returns the first stemLetters of each word that has as many.
func longStems(text string) (stems []string) {
	for word := range strings.FieldsFuncSeq(i18n.Fold(text), func(r rune) bool { return !unicode.IsLetter(r) }) {
		if letters := []rune(word); len(letters) >= stemLetters {
			stems = append(stems, string(letters[:stemLetters]))
		}
	}
	return stems
}

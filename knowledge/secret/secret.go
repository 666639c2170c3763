// Package secret spots door codes and passwords in text. It errs on the side of seeing one.
package secret

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"innkeep/internal/i18n"
	"innkeep/knowledge/lexicon"
	"innkeep/knowledge/markup"
)

var (
	// harmless are numbers and addresses that are meant to be known: links, phones, dates, times, prices, postcodes.
	harmless = regexp.MustCompile(`(?i)https?://\S+|\S+@\S+\.\pL{2,}|\+\d[\d ().-]{7,}\d|\b0\d{1,4}(?:[ -]\d{2,4}){2,4}\b|` +
		`\b\d{4}-\d\d-\d\d\b|\b\d\d?[:h.]\d\d\b|[€$£] ?\d[\d.,]*|\d[\d.,]* ?(?:[€$£%°]|(?:eur\w*|gbp|usd|k?m|met\w+|[mg]bp?\w*|ghz|v|w)\b)|` +
		`(?:post(?:al)? ?code|zip ?code|c[oó]digo postal|code postal)\W+(?:\pL+\W+)?\w+(?:[ -]\d\w+)?`)
	// keyed is what is typed on a keypad or turned on a dial: 4821, 48-21-07, 4 8 2 1, C1979#.
	keyed = regexp.MustCompile(`[#*]?\b(?:\pL{0,2}\d{3,10}\pL{0,2}|\d{1,3}(?:[ *#–-]\d{1,3}){2,7}|\d{2,4}[ *#–-]\d{2,4})\b[#*]?`)
	// announced is the last word of a clause such as "the password is sunshine", or a line's only word.
	announced = regexp.MustCompile(`(?i)(?:^|[:=|]|\s(?:is|es|est|é|è|ist|lautet))\s*["“„«']?([^\s"“”„«»']{4,}?)["”“»']?(?:[.,;]?\s*$|[,;]\s|\s\(|\s(?:and|y|e|et|und)\s)`)

	// locks are the topics beside which a number is likely to open something.
	locks     = []lexicon.Topic{lexicon.Secret, lexicon.Entry, lexicon.Keys, lexicon.Safe, lexicon.SpareKey, lexicon.Alarm}
	emergency = []string{"112", "911", "999"}
)

// Find lists what looks like a code or a password in a section, each once.
func Find(title, body string, language i18n.Language) []string {
	var found []string
	heading := lexicon.Read(title, language)
	var before lexicon.Terms // a code often follows the sentence or line that names it
	for _, sentence := range append([]string{title}, markup.Sentences(markup.Plain(body))...) {
		sentence = harmless.ReplaceAllString(sentence, " … ")
		own := lexicon.Read(sentence, language)
		if slices.ContainsFunc(locks, slices.Concat(own, before, heading).Name) {
			found = append(found, keyed.FindAllString(sentence, -1)...)
		}
		if own.Name(lexicon.Secret) || before.Name(lexicon.Secret) && len(strings.Fields(sentence)) == 1 {
			found = append(found, passwords(sentence, language)...)
		} else if own.Name(lexicon.WiFi) || heading.Name(lexicon.WiFi) {
			found = append(found, madeUpWords(sentence)...)
		}
		before = own
	}
	found = slices.DeleteFunc(found, func(code string) bool { return slices.Contains(emergency, code) })
	slices.Sort(found)
	return slices.Compact(found)
}

func passwords(sentence string, language i18n.Language) []string {
	found := madeUpWords(sentence)
	for _, match := range announced.FindAllStringSubmatch(sentence, -1) {
		if terms := lexicon.Read(match[1], language); len(terms) > 0 && !terms.Name(lexicon.Secret) {
			found = append(found, match[1])
		}
	}
	return found
}

func madeUpWords(sentence string) []string {
	var found []string
	for word := range strings.FieldsSeq(sentence) {
		if word = strings.Trim(word, `.,;:()"'“”„«»`); isMadeUp(word) {
			found = append(found, word)
		}
	}
	return found
}

// isMadeUp reports whether a word is long and mixes letters with digits, as no word of a language does.
func isMadeUp(word string) bool {
	return len(word) >= 8 && strings.ContainsFunc(word, unicode.IsLetter) && strings.ContainsFunc(word, unicode.IsDigit)
}

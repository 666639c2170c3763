package values

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"innkeep/internal/i18n"
)

// A token is the smallest piece of a message. Its text is folded; from and to locate it as typed.
type token struct {
	kind     kind
	text     string
	from, to int
	name     *name // for a properName
}

type kind int

const (
	edge   kind = iota // beyond either end of the message
	word               // letters
	figure             // digits, perhaps in parts: 13, 13:00, 17.05.2027
	mark               // any other character
	email
	link
	reservationCode
	properName // a city's or a home's
)

var (
	emailPattern  = regexp.MustCompile(`[\pL\d_][\pL\d._%+'-]*@[\pL\d-]+(\.[\pL\d-]+)+`)
	linkPattern   = regexp.MustCompile(`(?i)(https?://|www\.)\S+`)
	figurePattern = regexp.MustCompile(`^(\d{4}-\d\d?-\d\d?\b|\d\d?-\d\d?-\d{4}\b|\d+(,\d{2,3}\b)+(\.\d+)?|\d+(\.\d+)+(,\d\d\b)?|\d+(/\d+)+|\d+(:\d\d)*)`)
)

// tokenize cuts text up. Apostrophes, and hyphens between letters, part words as a space does.
func tokenize(text string) []token {
	tokens := make([]token, 0, len(text)/4+1)
	at := 0
	for _, whole := range addresses(text) {
		if whole.from >= at {
			tokens = append(appendTokens(tokens, text[:whole.from], at), whole)
			at = whole.to
		}
	}
	return appendTokens(tokens, text, at)
}

// addresses returns the email addresses in text or, if it has no @, its links. Each is one token.
func addresses(text string) []token {
	pattern, kind := emailPattern, email
	if !strings.Contains(text, "@") {
		if !strings.Contains(text, "://") && !strings.Contains(text, "www.") {
			return nil
		}
		pattern, kind = linkPattern, link
	}
	var found []token
	for _, at := range pattern.FindAllStringIndex(text, -1) {
		found = append(found, token{kind: kind, text: strings.ToLower(text[at[0]:at[1]]), from: at[0], to: at[1]})
	}
	return found
}

func appendTokens(tokens []token, text string, at int) []token {
	for at < len(text) {
		r, size := utf8.DecodeRuneInString(text[at:])
		kind := mark
		switch {
		case isDigit(r):
			kind, size = figure, len(figurePattern.FindString(text[at:]))
		case isSilent(r) || r == '-' && joinsLetters(text, at):
			at += size
			continue
		case isLetter(r):
			kind, size = word, len(text[at:])-len(strings.TrimLeftFunc(text[at:], isLetter))
		}
		tokens = append(tokens, token{kind: kind, text: i18n.Fold(text[at : at+size]), from: at, to: at + size})
		at += size
	}
	return tokens
}

func joinsLetters(text string, hyphen int) bool {
	before, _ := utf8.DecodeLastRuneInString(text[:hyphen])
	after, _ := utf8.DecodeRuneInString(text[hyphen+1:])
	return isLetter(before) && isLetter(after)
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func isLetter(r rune) bool { return r != 'ʼ' && unicode.IsLetter(r) || unicode.Is(unicode.Mn, r) }

// isSilent reports whether a character parts tokens without being one: a space, a quotation mark, Markdown's emphasis.
func isSilent(r rune) bool {
	return r != '\n' && unicode.IsSpace(r) || strings.ContainsRune(`'’‘ʼ´"“”„«»*_`+"`", r) || unicode.Is(unicode.Cf, r)
}

// isRecognised reports whether the token is already known for what it is, so that no phrase of a lexicon takes it in.
func (t token) isRecognised() bool {
	return t.kind == email || t.kind == link || t.kind == reservationCode || t.kind == properName
}

// isMark reports whether the token is one of the characters.
func (t token) isMark(characters string) bool {
	return t.kind == mark && strings.ContainsAny(t.text, characters)
}

// capitalised reports whether the token was typed with a capital first letter.
func (t token) capitalised(text string) bool {
	r, _ := utf8.DecodeRuneInString(text[t.from:t.to])
	return unicode.IsUpper(r)
}

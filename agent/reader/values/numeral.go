package values

import (
	"strconv"
	"strings"
)

const (
	longestNumber       = 6 // digits
	longestAbbreviation = 4 // letters
)

// figureSenses reads "12" and "1,200" as numbers. A date, a time or a decimal has no sense until a rule gives it one.
func figureSenses(text string) []sense {
	parts, separator := figureParts(text)
	if len(parts) == 2 && len(parts[1]) == 3 && (separator == '.' || separator == ',') {
		text = parts[0] + parts[1]
	}
	if n, err := strconv.Atoi(text); err == nil && len(text) <= longestNumber {
		return []sense{{class: number, n: n}}
	}
	return nil
}

// figureParts splits "17.05" into its runs of digits, and returns the first separator too.
func figureParts(text string) (parts []string, separator byte) {
	parts = strings.FieldsFunc(text, func(r rune) bool { return !isDigit(r) })
	if len(parts) > 1 {
		separator = text[len(parts[0])]
	}
	return parts, separator
}

// toInt reads a run of digits. One too long to be a value is -1.
func toInt(digits string) int {
	if n, err := strconv.Atoi(digits); err == nil && len(digits) <= longestNumber {
		return n
	}
	return -1
}

// appendJoined appends t, or joins it to the terms before it where they make one: "10th", "twenty first", "Sept.".
func appendJoined(terms []term, t term, rest []token) []term {
	if len(terms) == 0 {
		return append(terms, t)
	}
	end := len(terms) - 1
	head := terms[end]
	if end > 0 && head.is(and) && isTens(terms[end-1]) && isUnits(t) {
		end--
		head = terms[end]
	}
	senses, ok := joinedSenses(head, t, rest)
	if !ok {
		return append(terms, t)
	}
	head.to, head.senses = t.to, senses
	return append(terms[:end], head)
}

func joinedSenses(head, t term, rest []token) ([]sense, bool) {
	n, touching := head.as(number).n, head.to == t.from
	dot := touching && t.text == "."
	switch {
	case head.kind == figure && head.is(number) && !head.is(ordinal) && touching && t.is(ordinalSuffix):
		if dot { // it may as well end the sentence
			return []sense{{class: ordinal, n: n}, {class: number, n: n}}, true
		}
		return []sense{{class: ordinal, n: n}}, true
	case dot && head.kind == figure && strings.Count(head.text, ".") == 1 && !head.is(number):
		return nil, true
	case dot && head.is(month, weekday, numberSign, atMost) && len(head.text) <= longestAbbreviation:
		return head.senses, len(rest) > 0 && (rest[0].kind != word || head.is(doubtful, numberSign))
	case isTens(head) && isUnits(t) && t.is(ordinal):
		return []sense{{class: ordinal, n: n + t.as(ordinal).n}}, true
	case isTens(head) && isUnits(t):
		return []sense{{class: number, n: n + t.as(number).n}}, true
	case head.kind == word && head.is(number, indefinite) && n < 20 && t.is(hundred):
		return []sense{{class: number, n: max(n, 1) * 100}}, true
	case head.kind == word && n >= 100 && n%100 == 0 && t.kind == word && t.is(number) && t.as(number).n < 100:
		return []sense{{class: number, n: n + t.as(number).n}}, true
	}
	return nil, false
}

func isTens(t term) bool {
	n := t.as(number).n
	return t.kind == word && n%100 >= 20 && n%10 == 0 || t.kind == word && n >= 100 && n%100 == 0
}

func isUnits(t term) bool {
	n := max(t.as(number).n, t.as(ordinal).n)
	return t.kind == word && 1 <= n && n <= 9
}

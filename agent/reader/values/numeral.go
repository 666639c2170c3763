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
	if end > 0 && head.is(and) && (isTens(terms[end-1]) && isUnits(t) || isHundreds(terms[end-1]) && isTens(t)) {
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
	if head.to == t.from {
		if senses, ok := suffixedSenses(head, t, rest); ok {
			return senses, true
		}
	}
	n := head.value(number)
	switch {
	case head.kind != word || t.kind != word:
	case isTens(head) && isUnits(t) && t.is(ordinal):
		return []sense{{class: ordinal, n: n + t.value(ordinal)}}, true
	case isTens(head) && isUnits(t), isHundreds(head) && t.is(number) && t.value(number) < 100:
		return []sense{{class: number, n: n + t.value(number)}}, true
	case head.is(number, indefinite) && n < 20 && t.is(hundred):
		return []sense{{class: number, n: max(n, 1) * 100}}, true
	}
	return nil, false
}

// suffixedSenses reads an ordinal's ending, and a dot that closes a date or an abbreviation rather than a sentence.
func suffixedSenses(head, suffix term, rest []token) ([]sense, bool) {
	n, dot := head.value(number), suffix.text == "."
	cardinal := head.kind == figure && head.is(number) && !head.is(ordinal)
	switch {
	case cardinal && suffix.is(ordinalSuffix) && dot: // it may as well end the sentence
		return []sense{{class: ordinal, n: n}, {class: number, n: n}}, true
	case cardinal && suffix.is(ordinalSuffix):
		return []sense{{class: ordinal, n: n}}, true
	case !dot:
	case head.kind == figure && len(head.senses) == 0:
		return nil, strings.Count(head.text, ".") == 1
	case head.is(month, weekday, numberSign, atMost, title) && len(head.text) <= longestAbbreviation:
		return head.senses, len(rest) > 0 && (rest[0].kind != word || head.is(doubtful, numberSign, title))
	}
	return nil, false
}

func isHundreds(t term) bool { return t.value(number) >= 100 && t.value(number)%100 == 0 }

func isTens(t term) bool {
	n := t.value(number)
	return t.kind == word && n%100 >= 20 && n%10 == 0
}

func isUnits(t term) bool {
	n := t.value(number, ordinal)
	return t.kind == word && 1 <= n && n <= 9
}

func abs(n int) int { return max(n, -n) }

// sign is -1 for a negative number and 1 for any other, zero too.
func sign(n int) int {
	if n < 0 {
		return -1
	}
	return 1
}

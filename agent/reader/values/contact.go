package values

import (
	"slices"
	"strings"
)

const (
	codeDigits                  = 6
	shortestPhone, longestPhone = 9, 15 // digits; one fewer after a +
	shortestCode, longestCode   = 8, 12 // characters of a reservation code, ours or a channel's
)

// joinReservationCodes makes one token of each run of letters and digits that is not a word with a number stuck to it.
func (r *reading) joinReservationCodes(tokens []token) []token {
	joined := tokens[:0]
	for len(tokens) > 0 {
		n := 1
		for n < len(tokens) && isAlphanumeric(tokens[n-1]) && isAlphanumeric(tokens[n]) && tokens[n-1].to == tokens[n].from {
			n++
		}
		if run := tokens[:n]; r.isReservationCode(run) {
			first, end := run[0].from, run[n-1].to
			joined = append(joined, token{kind: reservationCode, text: strings.ToUpper(r.text[first:end]), from: first, to: end})
		} else {
			joined = append(joined, run...)
		}
		tokens = tokens[n:]
	}
	return joined
}

func isAlphanumeric(t token) bool {
	return t.kind == word || t.kind == figure && !strings.ContainsAny(t.text, ".,:/-")
}

func (r *reading) isReservationCode(run []token) bool {
	size := run[len(run)-1].to - run[0].from
	if len(run) < 2 || size < shortestCode || size > longestCode {
		return false
	}
	typed := r.text[run[0].from:run[len(run)-1].to]
	if strings.ContainsFunc(typed, func(c rune) bool { return c > 'z' }) {
		return false
	}
	words := slices.DeleteFunc(slices.Clone(run), func(t token) bool { return t.kind != word })
	worded := slices.ContainsFunc(words, func(t token) bool { return len(t.text) > 2 }) &&
		!slices.ContainsFunc(words, func(t token) bool { return !r.lexicon.knows(t.text) })
	return !worded && (run[0].kind == word || typed == strings.ToUpper(typed))
}

// readContacts reads the email address, the reservation code, the phone number and the mailed code. Of two addresses
// the last counts, as in "not a@example.com, b@example.com", unless it is the one turned down.
func (r *reading) readContacts() {
	for i := 0; i < len(r.terms); i++ {
		switch t := r.at(i); {
		case t.kind == email && !r.rejected(i, i+1):
			r.found.Email = t.text
		case t.kind == reservationCode && !r.rejected(i, i+1):
			r.found.ReservationCode = t.text
		case t.kind == figure:
			i = r.readDigits(i) - 1
		}
	}
}

// readDigits reads the groups of digits that start at first as a phone number or a code, and returns where they end.
func (r *reading) readDigits(first int) int {
	digits, groups, end := r.digitGroups(first)
	plus := r.at(first-1).text == "+" || r.at(first-1).text == "(" && r.at(first-2).text == "+"
	switch {
	case plus && len(digits) >= shortestPhone-1 && len(digits) <= longestPhone:
		r.found.Phone = "+" + digits
	case len(r.at(first).text) == codeDigits && r.is(first, number) && !strings.ContainsAny(r.at(first).text, ".,") && len(digits) < shortestPhone:
		if r.is(first-1, currency) || r.is(first+1, currency) {
			return end
		}
		r.found.Code, end = r.at(first).text, first+1
	case len(digits) >= shortestPhone && len(digits) <= longestPhone && !r.is(end, month):
		r.found.Phone = digits
	case len(digits) == codeDigits && (r.Expect == ExpectCode || groups == 2 && len(r.at(first).text) == 3 && end-first == len(r.terms)):
		r.found.Code = digits
	default:
		return max(end, first+1)
	}
	r.use(first, end)
	return end
}

// digitGroups gathers digits that only spaces, dashes and brackets part. A date is no such group.
func (r *reading) digitGroups(first int) (digits string, groups, end int) {
	end = first
	for i := first; i-end <= 2 && len(digits) <= longestPhone; i++ {
		t := r.at(i)
		if t.kind == mark && strings.Contains("-()", t.text) {
			continue
		}
		parts, separator := figureParts(t.text)
		dotted := separator == '.' && (len(parts) > 3 || len(parts) == 3 && len(parts[1]) > 2)
		slashed := separator == '/' && len(parts) == 2 && len(parts[1]) > 4
		if t.kind != figure || len(parts) > 1 && !dotted && !slashed || t.is(ordinal) && len(t.text) <= 2 && groups < 3 {
			break
		}
		digits, groups, end = digits+strings.Join(parts, ""), groups+1, i+1
	}
	return digits, groups, end
}

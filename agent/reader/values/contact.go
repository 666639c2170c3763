package values

import "strings"

const (
	codeDigits                  = 6
	shortestPhone, longestPhone = 9, 15 // digits; one fewer after a +
)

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
	digits, end := r.digitGroups(first)
	plus := r.at(first-1).text == "+" || r.at(first-1).text == "(" && r.at(first-2).text == "+"
	opening := r.at(first).text
	switch {
	case len(digits) > longestPhone, r.is(first-1, currency), r.is(end, currency, month):
		return max(end, first+1)
	case plus && len(digits) >= shortestPhone-1:
		r.found.Phone = "+" + digits
	case len(digits) >= shortestPhone:
		r.found.Phone = digits
	case len(opening) == codeDigits && strings.HasPrefix(digits, opening):
		r.found.Code, end = opening, first+1
	case len(digits) == codeDigits && (r.Expect == ExpectCode || len(opening) == codeDigits/2 && len(r.terms) == 2):
		r.found.Code = digits // "123 456"
	default:
		return max(end, first+1)
	}
	r.use(first, end)
	return end
}

// digitGroups gathers digits that only spaces, dashes and brackets part.
func (r *reading) digitGroups(first int) (digits string, end int) {
	const longestGap = 2 // marks
	end = first
	for i := first; i-end <= longestGap && len(digits) <= longestPhone; i++ {
		t := r.at(i)
		if t.isMark("-()") {
			continue
		}
		if !isDigitGroup(*t) || t.is(ordinal) && !t.is(number) {
			break
		}
		digits, end = digits+digitsOf(t.text), i+1
	}
	return digits, end
}

// isDigitGroup reports whether a term can be part of a phone number, as 06.12.34.56.78 can and 17.05.2027 cannot.
func isDigitGroup(t term) bool {
	switch parts, separator := figureParts(t.text); {
	case t.kind != figure:
		return false
	case separator == '.':
		return len(parts) > 3 || len(parts) == 3 && len(parts[1]) > 2
	case separator == '/':
		return len(parts) == 2 && len(parts[1]) > 4
	default:
		return separator == 0
	}
}

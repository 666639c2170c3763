package mail

import (
	netmail "net/mail"
	"strings"

	"innkeep/internal/problem"
)

const maxAddressLength = 254 // RFC 5321

// ParseAddress returns the bare, lower-cased address in text, which may also
// be written "Ana <ana@example.com>". Anything else is problem.Invalid.
func ParseAddress(text string) (string, error) {
	text = strings.TrimSpace(text)
	if text == "" {
		return "", problem.Invalid("The email address is missing.")
	}
	if len(text) > maxAddressLength {
		return "", problem.Invalid("An email address has at most %d characters.", maxAddressLength)
	}
	parsed, err := netmail.ParseAddress(text)
	if err != nil || !deliverable(parsed.Address) {
		return "", problem.Invalid("%q is not an email address.", text)
	}
	return strings.ToLower(parsed.Address), nil
}

// deliverable refuses what the RFC allows but no guest has: a quoted local
// part, an IP literal, a domain with no dot.
func deliverable(address string) bool {
	local, domain, _ := strings.Cut(address, "@")
	return !strings.ContainsAny(local+domain, " \t\"(),:;<>@[\\]") && strings.Contains(domain, ".")
}

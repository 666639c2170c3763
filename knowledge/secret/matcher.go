package secret

import (
	"regexp"
	"slices"
	"strings"
)

// never is a pattern that matches nothing, where an empty one would match everywhere.
const never = `[^\s\S]`

// Matcher finds known secrets, whatever their case, and whatever some further patterns match.
// The longest secret is tried first, so that one which contains another is found whole.
func Matcher(known []string, patterns ...string) *regexp.Regexp {
	quoted := []string{never}
	for _, secret := range slices.SortedFunc(slices.Values(known), func(a, b string) int { return len(b) - len(a) }) {
		if secret != "" {
			quoted = append(quoted, regexp.QuoteMeta(secret))
		}
	}
	return regexp.MustCompile("(?i)" + strings.Join(append(quoted, patterns...), "|"))
}

package money

import (
	"regexp"
	"strconv"
	"strings"

	"innkeep/internal/problem"
)

var percentage = regexp.MustCompile(`^(\d{1,3})(?:[.,](\d{1,2}))? ?%?$`)

// ParsePercent reads a percentage such as "6.5" as the basis points that [Amount.Share] takes.
func ParsePercent(text string) (int, error) {
	parts := percentage.FindStringSubmatch(strings.TrimSpace(text))
	if parts == nil {
		return 0, problem.Invalid("%q is not a percentage; write it as 6.5", text)
	}
	whole, fraction := parts[1], parts[2]
	return strconv.Atoi(whole + fraction + strings.Repeat("0", 2-len(fraction)))
}

// Percent writes basis points as a percentage without its sign: "6.5".
func Percent(basisPoints int) string {
	return strconv.FormatFloat(float64(basisPoints)/100, 'f', -1, 64)
}

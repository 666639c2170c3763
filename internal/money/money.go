// Package money counts in whole minor units of a currency, never in floats.
package money

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/bojanz/currency"

	"innkeep/internal/problem"
)

// Amount is a sum of money. Arithmetic assumes one currency, as every sum at one
// property has; the zero Amount takes the currency of whatever it is added to.
type Amount struct {
	Minor    int64  `json:"minor"`
	Currency string `json:"currency"`
}

// The twelve digits keep any price times any length of stay far inside an int64.
var decimal = regexp.MustCompile(`^(-?\d{1,12})(?:\.(\d+))?$`)

// Parse reads a plain decimal such as "460" or "460.00". It refuses a fraction of a minor unit.
func Parse(text, code string) (Amount, error) {
	if !IsCurrency(code) {
		return Amount{}, problem.Invalid("%q is not a currency; use a code such as EUR", code)
	}
	parts := decimal.FindStringSubmatch(strings.TrimSpace(text))
	if parts == nil {
		return Amount{}, problem.Invalid("%q is not an amount; write it as 120.00", text)
	}
	fraction, digits := strings.TrimRight(parts[2], "0"), Digits(code)
	if len(fraction) > digits {
		return Amount{}, problem.Invalid("%q has more decimals than %s has", text, code)
	}
	minor, err := strconv.ParseInt(parts[1]+fraction+strings.Repeat("0", digits-len(fraction)), 10, 64)
	return Amount{minor, code}, err
}

// IsCurrency reports whether code is an ISO 4217 code, in capitals.
func IsCurrency(code string) bool { return code != "" && currency.IsValid(code) }

// Digits returns how many decimals a currency has.
func Digits(code string) int {
	digits, _ := currency.GetDigits(code)
	return int(digits)
}

// Decimal writes the amount without its currency: "460.00".
func (a Amount) Decimal() string {
	sign, digits := "", Digits(a.Currency)
	if a.Minor < 0 {
		sign = "-"
	}
	text := fmt.Sprintf("%0*d", digits+1, a.Abs().Minor)
	if digits == 0 {
		return sign + text
	}
	return sign + text[:len(text)-digits] + "." + text[len(text)-digits:]
}

func (a Amount) String() string { return a.Decimal() + " " + a.Currency }

// Add returns a + b.
func (a Amount) Add(b Amount) Amount {
	if a.Currency == "" {
		a.Currency = b.Currency
	}
	a.Minor += b.Minor
	return a
}

// Sub returns a - b.
func (a Amount) Sub(b Amount) Amount { return a.Add(b.Times(-1)) }

// Times returns n times a.
func (a Amount) Times(n int) Amount { return Amount{a.Minor * int64(n), a.Currency} }

// Abs returns a without its sign.
func (a Amount) Abs() Amount { return Amount{max(a.Minor, -a.Minor), a.Currency} }

// Share returns a share of a, in hundredths of a percent, rounding halves away from zero.
func (a Amount) Share(basisPoints int) Amount {
	const whole = 10_000
	size, points := a.Abs().Minor, int64(basisPoints)
	// Dividing first, and the remainder apart, keeps the product inside an int64.
	minor := size/whole*points + (size%whole*points+whole/2)/whole
	if a.Minor < 0 {
		minor = -minor
	}
	return Amount{minor, a.Currency}
}

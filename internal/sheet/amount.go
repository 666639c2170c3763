package sheet

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/bojanz/currency"
	"golang.org/x/text/width"

	"innkeep/internal/money"
)

const (
	// maxMinor keeps sums of amounts far from overflow.
	maxMinor = 1e13
	// longestNumber is more characters than a spreadsheet writes for any number.
	longestNumber = 30
)

var (
	errAmount = errors.New("is not an amount of money")

	// signs gives the currencies that a sign may stand for. The first applies unless
	// the expected currency is among them; "" means that there is no usual one.
	signs = map[string][]string{
		"€": {"EUR"}, "EURO": {"EUR"}, "EUROS": {"EUR"}, "£": {"GBP"}, "¥": {"JPY", "CNY"}, "円": {"JPY"},
		"$":   {"USD", "CAD", "AUD", "NZD", "MXN", "ARS", "CLP", "COP", "SGD", "HKD", "UYU", "DOP", "BRL", "TWD"},
		"US$": {"USD"}, "$US": {"USD"}, "CA$": {"CAD"}, "C$": {"CAD"}, "$CA": {"CAD"}, "A$": {"AUD"}, "AU$": {"AUD"},
		"NZ$": {"NZD"}, "MX$": {"MXN"}, "HK$": {"HKD"}, "S$": {"SGD"}, "R$": {"BRL"}, "R": {"ZAR"}, "FR": {"CHF"},
		"KR": {"", "SEK", "NOK", "DKK", "ISK"}, "ZŁ": {"PLN"}, "KČ": {"CZK"}, "FT": {"HUF"}, "LEI": {"RON"},
		"₹": {"INR"}, "₩": {"KRW"}, "฿": {"THB"}, "₺": {"TRY"}, "₪": {"ILS"}, "₱": {"PHP"}, "RP": {"IDR"}, "RM": {"MYR"},
	}
)

// Currency reads a code or a sign, such as "eur" or "€". A sign that several
// currencies share stands for expected, if that is one of them.
func Currency(cell, expected string) (string, error) {
	text := strings.ToUpper(strings.Trim(width.Fold.String(cell), " ."))
	if code := strings.Trim(text, "$€£¥ "); money.IsCurrency(code) {
		return code, nil
	}
	switch candidates := signs[strings.ReplaceAll(text, " ", "")]; {
	case expected != "" && slices.Contains(candidates, expected):
		return expected, nil
	case len(candidates) == 1, len(candidates) > 1 && expected != "" && candidates[0] != "":
		return candidates[0], nil
	}
	return "", errors.New("is not a currency code such as EUR or USD")
}

// Amount reads money such as "€1,484.10", "2 124,30 €" or "395 EUR", rounded to the
// currency's smallest unit. A cell that names no currency is in expected. The
// error completes a sentence about the cell.
func (t *Table) Amount(cell, expected string) (money.Amount, error) {
	before, digits, after, ok := splitFigure(cell)
	if !ok {
		return money.Amount{}, errAmount
	}
	sign, negative := cutMinus(before + after)
	code := expected
	if sign != "" {
		var err error
		if code, err = Currency(sign, expected); err != nil {
			return money.Amount{}, errAmount
		}
	}
	number, err := t.amountDigits(digits, code, after == code)
	if err != nil {
		return money.Amount{}, err
	}
	parsed, err := currency.NewAmount(number, code)
	if err != nil {
		return money.Amount{}, errAmount
	}
	minor, err := parsed.Round().Int64()
	if err != nil || minor > maxMinor || len(number) > longestNumber {
		return money.Amount{}, errors.New("is too large an amount")
	}
	if negative {
		minor = -minor
	}
	return money.Amount{Minor: minor, Currency: code}, nil
}

// cutMinus removes a minus sign or an accountant's brackets from around a currency's sign.
func cutMinus(affixes string) (sign string, negative bool) {
	return strings.Trim(affixes, "-−() "), strings.ContainsAny(affixes, "-−(")
}

// amountDigits settles "1.245" and "1,245". Prices seldom have a third decimal, so the mark
// sets off thousands unless the file uses it for decimals elsewhere. Booking.com does write
// thousandths, always with a point and followed by the currency's code.
func (t *Table) amountDigits(digits, code string, codeFollows bool) (string, error) {
	number, ok := plain(digits)
	if !ok {
		return "", errAmount
	}
	if !eitherWay.MatchString(digits) {
		return number, nil
	}
	// Whether the file's other cells put this mark before decimals, and whether they put the other one there.
	point := strings.Contains(digits, ".")
	sameIsDecimal, otherIsDecimal := t.marks.comma, t.marks.point
	if point {
		sameIsDecimal, otherIsDecimal = t.marks.point, t.marks.comma
	}
	decimals, asThousands := money.Digits(code), ungroup.Replace(digits)
	mayHaveThousandths := decimals == 3 || (point && (codeFollows || t.workbook))
	switch {
	case decimals == 0:
		return asThousands, nil
	case !sameIsDecimal && (otherIsDecimal || !mayHaveThousandths):
		return asThousands, nil
	case sameIsDecimal && !otherIsDecimal && mayHaveThousandths:
		return number, nil
	case point && t.workbook && !otherIsDecimal: // A workbook stores every number with a decimal point.
		return number, nil
	}
	whole := digits[:strings.IndexAny(digits, ".,")]
	return "", fmt.Errorf("may be %s or about %s; write it without a thousands mark or with two decimals", asThousands, whole)
}

package i18n

import (
	"strings"

	"innkeep/internal/money"
)

// ShortMoney is Money without decimals that are all zero: "€92", but "€92.50".
func (p Printer) ShortMoney(a money.Amount) string {
	text, zeros := p.Money(a), strings.Repeat("0", money.Digits(a.Currency))
	if zeros == "" || !strings.HasSuffix(a.Decimal(), "."+zeros) {
		return text
	}
	point := strings.LastIndex(text, zeros) - 1
	if point < 0 {
		return text
	}
	return text[:point] + text[point+1+len(zeros):]
}

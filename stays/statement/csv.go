package statement

import (
	"fmt"
	"strconv"

	"innkeep/internal/money"
	"innkeep/internal/sheet"
)

// WriteCSV writes a row for each home and currency. A sum with an unknown term is written
// as words, so that a spreadsheet cannot take it for the whole.
func (s Statement) WriteCSV(out *sheet.Writer) error {
	header := []string{"month", "owner", "home", "currency", "nights"}
	for _, source := range s.Sources {
		header = append(header, "revenue_"+string(source))
	}
	if err := out.Write(append(header, "revenue", "tax", "unpaid", "repairs")...); err != nil {
		return err
	}
	for _, owner := range s.Owners {
		for _, line := range owner.Lines {
			row := []string{s.Month.CheckIn.String()[:len("2027-05")], owner.Name, line.Home.Name, line.Currency, strconv.Itoa(line.Nights)}
			for _, sum := range s.Sums(line) {
				row = append(row, sum.text(line.Currency))
			}
			if err := out.Write(row...); err != nil {
				return err
			}
		}
	}
	return out.Flush()
}

// Sums returns a line's money in the order of the columns: each source, revenue, tax, unpaid, repairs.
func (s Statement) Sums(line *Line) []Sum {
	var sums []Sum
	for _, source := range s.Sources {
		sums = append(sums, line.BySource[source])
	}
	return append(sums, line.Revenue, line.Tax, line.Unpaid, line.Repairs)
}

func (s Sum) text(currency string) string {
	known := money.Amount{Minor: s.Minor, Currency: currency}.Decimal()
	switch {
	case s.Unknown == 0:
		return known
	case s.Minor == 0:
		return "unknown"
	}
	return fmt.Sprintf("%s and %d unknown", known, s.Unknown)
}

package card

import (
	"innkeep/internal/i18n"
	"innkeep/internal/money"
	"innkeep/stays"
)

// Row is a label and its value.
type Row struct {
	Label, Value string
	Strong       bool // it stands out: the sum that matters, or what is new
}

// QuoteRows returns a quote's lines and its total.
func QuoteRows(p i18n.Printer, quote stays.Quote) []Row {
	rows := make([]Row, 0, len(quote.Lines)+1)
	for _, line := range quote.Lines {
		label := p.T("line."+string(line.Kind), "Count", line.Count, "Nights", p.N("nights", line.Count), "Unit", p.Money(quote.UnitOf(line)))
		rows = append(rows, Row{Label: label, Value: p.Money(quote.AmountOf(line))})
	}
	return append(rows, Row{p.T("line.total"), p.Money(quote.Total), true})
}

func rowsText(rows []Row) string {
	lines := make([]string, len(rows))
	for i, row := range rows {
		lines[i] = row.Label + ": " + row.Value
	}
	return join("\n", lines...)
}

func balance(p i18n.Printer, owed money.Amount) Row {
	if owed.Minor < 0 {
		return Row{p.T("stay.refund"), p.Money(owed.Abs()), true}
	}
	return Row{p.T("stay.due"), p.Money(owed), true}
}

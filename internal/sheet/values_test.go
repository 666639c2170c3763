package sheet

import (
	"testing"
)

func TestDate(t *testing.T) {
	for _, cell := range []string{
		"2027-03-09", "2027/3/9", "20270309", "2027-03-09T15:00:00+01:00", "2027-03-09 15:00", "9/3/2027", "09-03-27", "9. 3. 2027",
		"9/3/2027 3:00 PM", "9 Mar 2027", "09-Mar-27", "March 9th, 2027", "mar. 9 mars 2027", "9 de março de 2027", "Di., 9. März 2027",
		"46455", "46455.625", "２０２７-０３-０９",
	} {
		if got, err := new(Table).Date(cell, DayFirst); err != nil || got.String() != "2027-03-09" {
			t.Errorf("Date(%q) = %v, %v", cell, got, err)
		}
	}
	for cell, want := range map[string]string{"9/3/2027": "2027-09-03", "9.3.2027": "2027-03-09", "mar. 6 juil. 2027": "2027-07-06"} {
		if got, _ := new(Table).Date(cell, MonthFirst); got.String() != want {
			t.Errorf("Date(%q) month first = %v, want %s", cell, got, want)
		}
	}
	if got, _ := (&Table{epoch1904: true}).Date("44993", DayFirst); got.String() != "2027-03-09" {
		t.Errorf("a 1904 workbook's date = %v", got)
	}
	for _, cell := range []string{"", "soon", "31/2/2027", "9/3", "9 jui 2027", "9999-12-31", "12", "########"} {
		if got, err := new(Table).Date(cell, DayFirst); err == nil {
			t.Errorf("Date(%q) = %v, want a refusal", cell, got)
		}
	}
}

func TestAmount(t *testing.T) {
	points, commas := Table{marks: decimalMarks{point: true}}, Table{marks: decimalMarks{comma: true}}
	for _, c := range []struct {
		table          Table
		cell, in, want string
	}{
		{cell: "€1,484.10", in: "GBP", want: "1484.10 EUR"},
		{cell: "2 124,30 €", in: "EUR", want: "2124.30 EUR"},
		{cell: "R$ 1.498,65", in: "EUR", want: "1498.65 BRL"},
		{cell: "CHF 1'250.–", in: "EUR", want: "1250.00 CHF"},
		{cell: "$310.5", in: "CAD", want: "310.50 CAD"},
		{cell: "$310.50 MXN", in: "EUR", want: "310.50 MXN"},
		{cell: "₹1,25,000", in: "INR", want: "125000.00 INR"},
		{cell: "-€9.45", in: "EUR", want: "-9.45 EUR"},
		{cell: "1.4E+02", in: "EUR", want: "140.00 EUR"},
		{cell: "446.19999999999999", in: "EUR", want: "446.20 EUR"},
		{cell: "1,250", in: "EUR", want: "1250.00 EUR"},
		{table: points, cell: "¥12.000", in: "JPY", want: "12000 JPY"},
		{table: commas, cell: "1.250 EUR", in: "EUR", want: "1250.00 EUR"},
		{table: points, cell: "365.525 EUR", in: "EUR", want: "365.53 EUR"},
		{table: Table{workbook: true}, cell: "99.125", in: "EUR", want: "99.13 EUR"},
		{table: points, cell: "1.250", in: "EUR"},
		{cell: "1.250 EUR", in: "EUR"},
		{cell: "cheap", in: "EUR"}, {cell: "about 80", in: "EUR"}, {cell: "80-90", in: "EUR"},
		{cell: "1,2,3", in: "EUR"}, {cell: "80 90", in: "EUR"}, {cell: "1E99", in: "EUR"}, {cell: ".5", in: "EUR"},
	} {
		got := ""
		if amount, err := c.table.Amount(c.cell, c.in); err == nil {
			got = amount.Decimal() + " " + amount.Currency
		}
		if got != c.want {
			t.Errorf("Amount(%q) = %q, want %q", c.cell, got, c.want)
		}
	}
}

func TestCount(t *testing.T) {
	for cell, want := range map[string]int{"4": 4, "4.0": 4, "4 nights": 4, "４": 4, "4.5": 0, "-4": 0, "0": 0, "101": 0, "4-6": 0, "1.000": 0, "many": 0} {
		if got, err := Count(cell, 1, 100); got != want || (err == nil) != (want > 0) {
			t.Errorf("Count(%q) = %d, %v", cell, got, err)
		}
	}
}

func TestBasisPoints(t *testing.T) {
	if got, _ := new(Table).BasisPoints("7,5 %"); got != 750 {
		t.Errorf("7,5 %% = %d", got)
	}
	if got, _ := (&Table{workbook: true}).BasisPoints("0.06"); got != 600 {
		t.Errorf("a workbook's 6%% = %d", got)
	}
}

func TestIdentifier(t *testing.T) {
	for cell, want := range map[string]string{
		"HM12AB": "HM12AB", "12E45": "12E45", "7310582946.0": "7310582946", "7,310,582,946": "7310582946",
		"7.310582946E+09": "7310582946", "7.31058294E9": "7310582940", "7,31E+09": "",
	} {
		if got, _ := Identifier(cell); got != want {
			t.Errorf("Identifier(%q) = %q, want %q", cell, got, want)
		}
	}
}

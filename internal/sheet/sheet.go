// Package sheet reads tables from CSV and .xlsx files as people really save
// them, and writes CSV that is safe to open in a spreadsheet.
//
// A file is recognised by its content. What cannot be read with certainty is
// refused with a problem.Invalid that names the cause; nothing is guessed.
package sheet

import (
	"bytes"
	"slices"

	"innkeep/internal/charset"
	"innkeep/internal/problem"
)

// Limits on one file. Beyond them Read answers problem.TooLarge.
const (
	MaxBytes = 20 << 20
	MaxRows  = 100_000

	maxColumns = 256
	maxCells   = 4_000_000
)

// Table is a header and the rows under it, without titles, empty rows or repeats of the header.
type Table struct {
	Header Row
	Rows   []Row
	// Unread names the workbook's other worksheets that hold something.
	Unread []string

	workbook  bool // the cells are a workbook's raw values, not text as it is shown
	epoch1904 bool // the workbook counts days from 1904, as old Macs did
	marks     decimalMarks
}

// Row is one row of cleaned cells. Number is the one a spreadsheet shows beside it.
type Row struct {
	Number int
	Cells  []string
}

// Cell returns the text in a column, or "" where the row has none.
func (r Row) Cell(column int) string {
	if column < 0 || column >= len(r.Cells) {
		return ""
	}
	return r.Cells[column]
}

// filled counts the cells that hold something.
func (r Row) filled() int {
	count := 0
	for _, cell := range r.Cells {
		if cell != "" {
			count++
		}
	}
	return count
}

// Known reports whether a text is a column heading that the caller expects.
// The header is the row near the top with the most of them.
type Known func(heading string) bool

// Read finds the table in a CSV or .xlsx file.
func Read(data []byte, known Known) (*Table, error) {
	if len(data) > MaxBytes {
		return nil, problem.TooLarge("The file is larger than %d MB. Split it into smaller files.", MaxBytes>>20)
	}
	table, err := readByContent(data, known)
	if err != nil {
		return nil, err
	}
	if len(table.Rows) > MaxRows {
		return nil, errTooManyRows
	}
	table.marks = findDecimalMarks(table.Rows)
	return table, nil
}

var (
	errEmpty       = problem.Invalid("The file is empty.")
	errTooManyRows = problem.TooLarge("The file has more than 100,000 rows. Split it into smaller files.")
)

func readByContent(data []byte, known Known) (*Table, error) {
	switch {
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		return readWorkbook(data, known)
	case bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		return nil, problem.Invalid("The file is an old Excel workbook (.xls) or has a password. Open it and save it as .xlsx or CSV, with no password.")
	case bytes.HasPrefix(data, []byte("%PDF")):
		return nil, problem.Invalid("The file is a PDF. Export the table as .xlsx or CSV.")
	}
	text, err := charset.Decode(data)
	if err != nil {
		return nil, problem.Invalid(`The file is not text in a known encoding. Save it as "CSV UTF-8" or .xlsx.`)
	}
	return readDelimited(text, known)
}

// grid collects a file's non-empty rows within the limits.
type grid struct {
	rows  []Row
	cells int
}

func (g *grid) add(number int, cells []string) error {
	used := 0
	for i, cell := range cells {
		if cells[i] = clean(cell); cells[i] != "" {
			used = i + 1
		}
	}
	if used == 0 {
		return nil
	}
	if used > maxColumns {
		return problem.TooLarge("Row %d has more than %d columns.", number, maxColumns)
	}
	row := Row{Number: number, Cells: slices.Clone(cells[:min(len(cells), maxColumns)])}
	if g.cells += len(row.Cells); g.cells > maxCells {
		return problem.TooLarge("The file has more than 4,000,000 cells. Remove unused columns, or split it.")
	}
	if len(g.rows) >= MaxRows+headerSearchRows {
		return errTooManyRows
	}
	g.rows = append(g.rows, row)
	return nil
}

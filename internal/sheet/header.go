package sheet

import (
	"slices"
	"strings"
)

// headerSearchRows is how far down titles and notes may push the header.
const headerSearchRows = 30

// findHeader returns the index of the header among rows and how many known
// headings it has. With fewer than two known anywhere, it is the first of the
// fullest rows.
func findHeader(rows []Row, known Known) (index, matches int) {
	fullest := 0
	for i, row := range rows[:min(len(rows), headerSearchRows)] {
		if n := countKnown(row, known); n > matches {
			index, matches = i, n
		}
		if row.filled() > rows[fullest].filled() {
			fullest = i
		}
	}
	if matches < 2 {
		return fullest, 0
	}
	return index, matches
}

func countKnown(row Row, known Known) int {
	seen := map[string]bool{}
	for _, cell := range row.Cells {
		if cell != "" && known(cell) {
			seen[cell] = true
		}
	}
	return len(seen)
}

// tableOf cuts rows at their header. Exports pasted one under another repeat it.
func tableOf(rows []Row, known Known) (*Table, error) {
	if len(rows) == 0 {
		return nil, errEmpty
	}
	index, _ := findHeader(rows, known)
	header := rows[index]
	body := slices.DeleteFunc(rows[index+1:], func(row Row) bool {
		return slices.EqualFunc(row.Cells, header.Cells, strings.EqualFold)
	})
	return &Table{Header: header, Rows: body}, nil
}

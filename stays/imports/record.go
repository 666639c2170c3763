package imports

import (
	"slices"
	"strings"

	"innkeep/internal/money"
	"innkeep/internal/sheet"
)

var cellWords = loadVocabulary("cells")

// means reports whether a whole cell is a word with some meaning in words/cells.txt.
func means(cell, meaning string) bool { return cellWords.phrases[squash(cell)].key == meaning }

// record reads one row's cells by their meaning. A cell that cannot be read adds a fault to the
// report and gives the zero value, so that one pass finds every fault.
type record struct {
	file   *file
	row    sheet.Row
	faulty bool
}

// records returns the rows that hold data, without totals and remarks.
func (f *file) records() []*record {
	records := make([]*record, 0, len(f.Table.Rows))
	for _, row := range f.Table.Rows {
		if f.isRemark(row) {
			f.Skipped++
			f.note("Row %d was left out as a total or a remark.", row.Number)
		} else {
			records = append(records, &record{file: f, row: row})
		}
	}
	return records
}

// isRemark recognises a sentence on a row of its own, and a row of sums with or without its label.
func (f *file) isRemark(row sheet.Row) bool {
	filled := slices.DeleteFunc(slices.Clone(row.Cells), func(cell string) bool { return cell == "" })
	first := words(filled[0])
	if len(filled) == 1 {
		return len(first) == 0 || strings.Contains(filled[0], " ") || means(filled[0], "total")
	}
	isSum := func(cell string) bool {
		_, err := f.Amount(cell, "EUR")
		return err == nil || isBlank(cell)
	}
	labelled := slices.ContainsFunc(first, func(word string) bool { return means(word, "total") })
	isLast := row.Number == f.Table.Rows[len(f.Table.Rows)-1].Number
	return (labelled || isLast && row.Cell(0) == "" && isSum(filled[0])) &&
		!slices.ContainsFunc(filled[1:], func(cell string) bool { return !isSum(cell) })
}

// isBlank recognises the ways of writing that a value is missing, such as "-" and "N/A".
func isBlank(cell string) bool {
	return strings.Trim(cell, "-–—") == "" || len(cell) <= len("#N/A") && means(cell, "blank")
}

func (r *record) text(meaning string) string {
	if i, ok := r.file.position[meaning]; ok {
		return r.row.Cell(i)
	}
	return ""
}

// value is like text, but gives "" for a cell that stands for no value, such as "N/A".
func (r *record) value(meaning string) string {
	if cell := r.text(meaning); !isBlank(cell) {
		return cell
	}
	return ""
}

func (r *record) fail(meaning, format string, args ...any) {
	r.faulty = true
	r.file.fault(r.row.Number, r.file.heading(meaning), format, args...)
}

func (r *record) require(meanings ...string) {
	for _, meaning := range meanings {
		if cell := r.text(meaning); cell == "" {
			r.fail(meaning, "it is empty")
		} else if isBlank(cell) {
			r.fail(meaning, "%q stands for no value, and one is needed", cell)
		}
	}
}

// parse reads a cell with a function whose error completes a sentence about the cell.
func parse[T any](r *record, meaning string, read func(cell string) (T, error)) (value T, given bool) {
	cell := r.value(meaning)
	if cell == "" {
		return value, false
	}
	value, err := read(cell)
	if err != nil {
		r.fail(meaning, "%.60q %v", cell, err)
	}
	return value, err == nil
}

func (r *record) count(meaning string, most int) (int, bool) {
	return parse(r, meaning, func(cell string) (int, error) { return sheet.Count(cell, 0, most) })
}

func (r *record) amount(meaning, currency string) (money.Amount, bool) {
	return parse(r, meaning, func(cell string) (money.Amount, error) { return r.file.Amount(cell, currency) })
}

package imports

import (
	"slices"
	"strings"

	"innkeep/internal/sheet"
)

// Ignored is the meaning of a column that is not imported.
const Ignored = "ignored"

// Column is a heading of the file and what it was taken to mean.
type Column struct {
	Heading string
	Meaning string // the key of a [Term], or Ignored
	Example string
}

// file is a table whose columns have been given their meanings.
type file struct {
	*sheet.Table
	*Report
	headings vocabulary
	position map[string]int // by meaning
	unknown  []int          // the columns whose heading means nothing
}

// open finds the table in data. The corrections, by squashed heading, overrule the vocabulary.
func open(data []byte, headings vocabulary, corrections map[string]string) (*file, error) {
	meaningOf := func(heading string) (sense, bool) {
		if key, ok := corrections[squash(heading)]; ok {
			return sense{key: key, rank: -1}, true // ahead of every phrase
		}
		return headings.find(heading)
	}
	table, err := sheet.Read(data, func(heading string) bool { _, ok := meaningOf(heading); return ok })
	if err != nil {
		return nil, err
	}
	f := &file{Table: table, Report: &Report{}, headings: headings, position: map[string]int{}}
	ranks := map[string]int{}
	for i, heading := range table.Header.Cells {
		found, ok := meaningOf(heading)
		if !ok && heading != "" {
			f.unknown = append(f.unknown, i)
		}
		if !ok || found.key == Ignored {
			continue
		}
		switch rank, taken := ranks[found.key]; {
		case !taken || found.rank < rank:
			f.position[found.key], ranks[found.key] = i, found.rank
		case found.rank == rank && !f.sameColumns(i, f.position[found.key]):
			f.fault(table.Header.Number, heading, "two columns give %q; remove or ignore one", headings.label(found.key))
		}
	}
	if len(table.Unread) > 0 {
		f.note("Only one worksheet is read. Left out: %s.", strings.Join(table.Unread, ", "))
	}
	return f, nil
}

func (f *file) sameColumns(a, b int) bool {
	return !slices.ContainsFunc(f.Table.Rows, func(row sheet.Row) bool { return row.Cell(a) != row.Cell(b) })
}

func (f *file) describeColumns() {
	meanings := map[int]string{}
	for key, i := range f.position {
		meanings[i] = key
	}
	for i, heading := range f.Header.Cells {
		if heading == "" {
			continue
		}
		column := Column{Heading: heading, Meaning: Ignored}
		if key, ok := meanings[i]; ok {
			column.Meaning = key
		}
		if first := slices.IndexFunc(f.Table.Rows, func(row sheet.Row) bool { return row.Cell(i) != "" }); first >= 0 {
			column.Example = f.Table.Rows[first].Cell(i)
		}
		f.Columns = append(f.Columns, column)
	}
}

func (f *file) has(meaning string) bool {
	_, ok := f.position[meaning]
	return ok
}

// heading returns what the file calls a column, or its meaning if the file lacks it.
func (f *file) heading(meaning string) string {
	if i, ok := f.position[meaning]; ok {
		return f.Header.Cell(i)
	}
	return meaning
}

// require refuses a file that lacks some columns, or has any other fault so far.
func (f *file) require(meanings ...string) error {
	if missing := slices.DeleteFunc(slices.Clone(meanings), f.has); len(missing) > 0 {
		f.fault(f.Header.Number, "", "the header has no column for %s", strings.Join(missing, ", "))
	}
	return f.refusal()
}

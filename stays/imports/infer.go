package imports

import (
	"slices"
	"strings"

	"innkeep/internal/sheet"
)

// layouts are the first columns of Airbnb's, Booking.com's and Vrbo's exports, whose order is the same in every language.
// A "-" is a column that is not imported.
var layouts = [][]string{
	strings.Fields("code status guest phone adults children - check_in check_out nights booked_on listing earnings"),
	strings.Fields("code booked_by guest check_in check_out booked_on status - guests adults children"),
	strings.Fields("code - listing booked_on email guest phone check_in check_out nights adults children status source"),
}

// inferColumns gives a meaning to unknown headings of an export, from their place or their cells.
// Channels reword their translations often.
func (f *file) inferColumns(l listings) {
	for _, layout := range layouts {
		if f.follows(layout) {
			for i, meaning := range layout {
				f.infer(meaning, func(column int) bool { return column == i })
			}
		}
	}
	if !f.has("unit") {
		f.infer("listing", f.filledWith(func(cell string) bool {
			homes, unknown := l.resolve(cell, "")
			return len(homes) > 0 && len(unknown) == 0
		}))
	}
	f.infer("code", func(column int) bool {
		return column == 0 && f.filledWith(func(cell string) bool { return channelOfCode(cell) != "" })(column)
	})
	// "Guest(s)" and its translations head names as often as numbers.
	if column, ok := f.position["guests"]; ok && !f.has("guest") &&
		f.filledWith(func(cell string) bool { return !strings.ContainsAny(cell, "0123456789") && !isBlank(cell) })(column) {
		f.position["guest"] = column
		delete(f.position, "guests")
	}
}

// follows reports whether most of a layout's columns were recognised, and each in its place.
func (f *file) follows(layout []string) bool {
	placed := 0
	for i, meaning := range layout {
		if column, ok := f.position[meaning]; ok && column == i {
			placed++
		} else if ok && column < len(layout) {
			return false
		}
	}
	return 2*placed > len(layout)
}

func (f *file) infer(meaning string, fits func(column int) bool) {
	if meaning == "-" || f.has(meaning) {
		return
	}
	if i := slices.IndexFunc(f.unknown, fits); i >= 0 {
		f.position[meaning] = f.unknown[i]
		f.note("The column %q was read as %q.", f.heading(meaning), f.headings.label(meaning))
		f.unknown = slices.Delete(f.unknown, i, i+1)
	}
}

// filledWith returns a test of whether a column's first cells are all of one kind.
func (f *file) filledWith(kind func(cell string) bool) func(column int) bool {
	sample := f.Table.Rows[:min(len(f.Table.Rows), 200)]
	sample = slices.DeleteFunc(slices.Clone(sample), f.isRemark)
	return func(column int) bool {
		return slices.ContainsFunc(sample, func(row sheet.Row) bool { return row.Cell(column) != "" }) &&
			!slices.ContainsFunc(sample, func(row sheet.Row) bool { return row.Cell(column) != "" && !kind(row.Cell(column)) })
	}
}

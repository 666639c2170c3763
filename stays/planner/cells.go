package planner

import "innkeep/stays"

// Cell is a stretch of a row: one free night, or as much of an entry as the window holds.
type Cell struct {
	stays.Nights
	Entry *Entry // nil for a free night
}

// Cells covers a window's nights exactly once, given entries in order of their first night.
func Cells(entries []Entry, window stays.Nights) []Cell {
	var cells []Cell
	for night := window.CheckIn; night.Before(window.CheckOut); night = cells[len(cells)-1].CheckOut {
		for len(entries) > 0 && !entries[0].CheckOut.After(night) {
			entries = entries[1:]
		}
		cell := Cell{Nights: stays.Nights{CheckIn: night, CheckOut: night.AddDays(1)}}
		if len(entries) > 0 && entries[0].Contains(night) {
			cell.Entry, cell.CheckOut = &entries[0], entries[0].CheckOut
			if cell.CheckOut.After(window.CheckOut) {
				cell.CheckOut = window.CheckOut
			}
		}
		cells = append(cells, cell)
	}
	return cells
}

package planner_test

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"innkeep/stays"
	"innkeep/stays/planner"
	"innkeep/stays/staystest"
)

func TestCellsCoverTheWindowOnce(t *testing.T) {
	var row planner.Row
	for _, dates := range [][2]string{{"06-20", "06-22"}, {"06-28", "07-03"}, {"07-03", "07-04"}, {"07-06", "08-01"}} {
		nights := staystest.Nights("2027-"+dates[0], "2027-"+dates[1])
		row.Entries = append(row.Entries, planner.Entry{Entry: stays.Entry{Nights: nights}})
	}
	var got []string
	for _, cell := range planner.Cells(row.Entries, staystest.Nights("2027-07-01", "2027-07-09")) {
		got = append(got, fmt.Sprintf("%d+%d taken=%t", cell.CheckIn.Day, cell.Count(), cell.Entry != nil))
	}
	want := []string{"1+2 taken=true", "3+1 taken=true", "4+1 taken=false", "5+1 taken=false", "6+3 taken=true"}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

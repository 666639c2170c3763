package sheet

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/width"
)

var (
	errNumber = errors.New("is not a number")

	// figure splits a cell into what stands before its digits, the digits with their marks, and what follows.
	figure      = regexp.MustCompile(`^(\D*?)\s*(\d(?:[\d.,'’ ]*\d)?(?:[eE][-+]?\d\d?)?)(?:[.,][-–])?\s*(\D*)$`)
	plainNumber = regexp.MustCompile(`^\d+(\.\d+)?([eE][-+]?\d+)?$`)
	grouped     = regexp.MustCompile(`^\d{1,3}([., '’]\d\d)*([., '’]\d{3})+$`)
	// eitherWay is a number whose one mark may set off thousands or decimals.
	eitherWay = regexp.MustCompile(`^[1-9]\d{0,2}[.,]\d{3}$`)
	ungroup   = strings.NewReplacer(".", "", ",", "", " ", "", "'", "", "’", "")
)

// decimalMarks records which marks a file plainly uses before decimals.
type decimalMarks struct{ point, comma bool }

func findDecimalMarks(rows []Row) decimalMarks {
	const sampleRows = 500
	var marks decimalMarks
	for _, row := range rows[:min(len(rows), sampleRows)] {
		for _, cell := range row.Cells {
			parts := figure.FindStringSubmatch(cell)
			if parts == nil {
				continue
			}
			affixes, digits := parts[1]+parts[3], parts[2]
			if len(affixes) > len("US$ ") || eitherWay.MatchString(digits) {
				continue // It is text with a number in it, or settles nothing.
			}
			if number, ok := plain(digits); ok && strings.Contains(number, ".") {
				comma := digits[strings.LastIndexAny(digits, ".,")] == ','
				marks.comma, marks.point = marks.comma || comma, marks.point || !comma
			}
		}
	}
	return marks
}

// plain rewrites digits such as "1.234,50" as "1234.50". A lone mark counts as the decimal one.
func plain(digits string) (string, bool) {
	whole, fraction := digits, ""
	if i := strings.LastIndexAny(digits, ".,"); i >= 0 && strings.Count(digits, digits[i:i+1]) == 1 {
		whole, fraction = digits[:i], "."+digits[i+1:]
	}
	if grouped.MatchString(whole) {
		whole = ungroup.Replace(whole)
	}
	return whole + fraction, plainNumber.MatchString(whole + fraction)
}

func splitFigure(cell string) (before, digits, after string, ok bool) {
	parts := figure.FindStringSubmatch(width.Narrow.String(cell))
	if parts == nil {
		return "", "", "", false
	}
	return parts[1], parts[2], parts[3], true
}

// Count reads a whole number from least to most, such as "4", "4.0" or "4 nights".
// Its error completes a sentence about the cell.
func Count(cell string, least, most int) (int, error) {
	if n, err := strconv.Atoi(cell); err == nil && n >= least && n <= most {
		return n, nil
	}
	before, digits, _, ok := splitFigure(cell)
	value, err := decimal(digits)
	if !ok || before != "" || err != nil || eitherWay.MatchString(digits) ||
		value != math.Trunc(value) || value < float64(least) || value > float64(most) {
		return 0, fmt.Errorf("is not a whole number from %d to %d", least, most)
	}
	return int(value), nil
}

// BasisPoints reads a percentage such as "6" or "7,5 %" in hundredths of a percent.
func (t *Table) BasisPoints(cell string) (int, error) {
	before, digits, after, ok := splitFigure(cell)
	percent, err := decimal(digits)
	if t.workbook && after == "" && percent < 1 {
		percent *= 100 // a cell formatted as a percentage holds its fraction
	}
	if !ok || err != nil || before != "" || (after != "" && after != "%") || percent > 100 {
		return 0, errors.New("is not a percentage from 0 to 100")
	}
	return int(math.Round(percent * 100)), nil
}

func decimal(digits string) (float64, error) {
	number, ok := plain(digits)
	if !ok {
		return 0, errNumber
	}
	return strconv.ParseFloat(number, 64)
}

var (
	withDecimals = regexp.MustCompile(`^\d+[.,]0+$`)
	scientific   = regexp.MustCompile(`^\d(?:[.,](\d+))?[eE]\+(\d\d)$|^\d[.,](\d+)[eE](\d\d?)$`)
)

// Identifier restores a long number, such as a booking's, that a spreadsheet
// reformatted. It fails if digits were lost, as in "4.81E+09".
func Identifier(cell string) (string, error) {
	cell = width.Narrow.String(cell)
	switch parts := scientific.FindStringSubmatch(cell); {
	case parts != nil:
		decimals, exponent := parts[1]+parts[3], atoi(parts[2]+parts[4])
		// One missing digit is a dropped final zero; a spreadsheet's rounding drops more.
		if len(decimals) < exponent-1 || len(decimals) > exponent {
			return "", errors.New("was shortened by a spreadsheet and has lost digits; format the column as text and export it again")
		}
		return cell[:1] + decimals + strings.Repeat("0", exponent-len(decimals)), nil
	case grouped.MatchString(cell):
		return ungroup.Replace(cell), nil
	case withDecimals.MatchString(cell):
		return cell[:strings.IndexAny(cell, ".,")], nil
	}
	return cell, nil
}

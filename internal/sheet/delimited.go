package sheet

import (
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"strings"

	"innkeep/internal/problem"
)

const (
	separators = ",;\t|"
	// sampleBytes is how much of a file is tried with each separator.
	sampleBytes = 32 << 10
)

var (
	lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")
	// excelHint is the first line by which some exports tell Excel their separator.
	excelHint = regexp.MustCompile(`(?i)^"?sep=."?[,;\t]*\n`)
	markup    = regexp.MustCompile(`(?i)^\s*(<!doctype|<html|<\?xml|<table|begin:vcalendar|[{\[]\s*[{"])`)
)

func readDelimited(text string, known Known) (*Table, error) {
	if markup.MatchString(text[:min(len(text), 200)]) {
		return nil, problem.Invalid("The file is a web page, a calendar or other markup, not a table. Export it as .xlsx or CSV.")
	}
	if strings.Contains(text, "\r") {
		text = lineEnds.Replace(text)
	}
	text = text[len(excelHint.FindString(text)):]
	rows, err := splitRows(text, chooseSeparator(text, known))
	if err != nil {
		return nil, err
	}
	if packed, ok := packedText(rows); ok {
		if rows, err = splitRows(packed, chooseSeparator(packed, known)); err != nil {
			return nil, err
		}
	}
	table, err := tableOf(rows, known)
	if err != nil {
		return nil, err
	}
	return table, checkWidths(table)
}

// chooseSeparator prefers the one that reveals the most known headings, and
// then the one that gives the most rows as wide as the header.
func chooseSeparator(text string, known Known) rune {
	best, bestMatches, bestAligned := ',', 0, 0
	for _, separator := range separators {
		// A sample may end inside a quotation, so the rows read until then are used.
		rows, _ := splitRows(text[:min(len(text), sampleBytes)], separator)
		if len(rows) == 0 {
			continue
		}
		header, matches := findHeader(rows, known)
		aligned := 0
		for _, row := range rows[header:] {
			if len(row.Cells) > 1 && len(row.Cells) == len(rows[header].Cells) {
				aligned++
			}
		}
		if matches > bestMatches || (matches == bestMatches && aligned > bestAligned) {
			best, bestMatches, bestAligned = separator, matches, aligned
		}
	}
	return best
}

// splitRows also returns the rows that precede an error.
func splitRows(text string, separator rune) ([]Row, error) {
	if err := checkLineWidths(text, separator); err != nil {
		return nil, err
	}
	reader := newCSVReader(text, separator)
	reader.LazyQuotes = true
	var found grid
	for number := 1; ; number++ {
		start := reader.InputOffset()
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return found.rows, nil
		}
		source := text[start:reader.InputOffset()]
		record := strings.TrimLeft(source, "\n")
		number += len(source) - len(record) // The reader skips empty lines, which a spreadsheet numbers.
		// An open quotation runs on over the next lines, or to the end of the file.
		runsOn := strings.Count(record, "\n") > 1 || int(reader.InputOffset()) == len(text)
		if err != nil || (runsOn && hasOpenQuote(record, separator)) {
			return found.rows, problem.Invalid("Row %d has a quotation mark that is not closed where its cell ends. The file may be cut off.", number)
		}
		if err := found.add(number, cells); err != nil {
			return found.rows, err
		}
	}
}

// checkLineWidths stops a line of millions of separators before it is split in memory.
func checkLineWidths(text string, separator rune) error {
	const widestWorksheet = 16_384
	for line := range strings.Lines(text) {
		if len(line) > widestWorksheet && strings.Count(line, string(separator)) > widestWorksheet {
			return problem.TooLarge("A row has more than %d columns.", maxColumns)
		}
	}
	return nil
}

func newCSVReader(text string, separator rune) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma = separator
	reader.FieldsPerRecord = -1
	reader.TrimLeadingSpace = separator != '\t'
	reader.ReuseRecord = true
	return reader
}

// hasOpenQuote catches what lenient reading hides: a quotation that swallowed the rows after it.
func hasOpenQuote(record string, separator rune) bool {
	_, err := newCSVReader(record, separator).Read()
	return errors.Is(err, csv.ErrQuote)
}

// checkWidths refuses a row whose cells were pushed right by an unquoted separator.
func checkWidths(table *Table) error {
	width := len(table.Header.Cells)
	for _, row := range table.Rows {
		if len(row.Cells) > width && (Row{Cells: row.Cells[width:]}).filled() > 0 {
			return problem.Invalid("Row %d has %d cells but the header has %d. Put quotation marks around a cell that contains the separator.",
				row.Number, len(row.Cells), width)
		}
	}
	return nil
}

// packedText returns the CSV held in the first column, when every row has only
// that cell. Excel leaves a file so after opening it with the wrong separator.
func packedText(rows []Row) (string, bool) {
	var text strings.Builder
	line := 1
	for _, row := range rows {
		if row.filled() != 1 || row.Cells[0] == "" {
			return "", false
		}
		text.WriteString(strings.Repeat("\n", max(row.Number-line, 0)))
		text.WriteString(row.Cells[0])
		line = row.Number
	}
	return text.String(), strings.ContainsAny(text.String(), separators)
}

package sheet

import (
	"archive/zip"
	"bytes"
	"errors"

	"github.com/xuri/excelize/v2"

	"innkeep/internal/problem"
)

const (
	// maxUnpackedBytes leaves room for MaxRows of a wide export, and stops an archive that inflates without end.
	maxUnpackedBytes = 256 << 20
	// inMemoryBytes is the size above which excelize keeps a part in a temporary file.
	inMemoryBytes    = 4 << 20
	lastWorksheetRow = 1 << 20
)

var errWorkbook = problem.Invalid("The file is not a readable .xlsx workbook. It may be damaged, or in another format such as .ods or .numbers: save it as .xlsx or CSV.")

// readWorkbook reads the visible worksheet with the most known headings.
func readWorkbook(data []byte, known Known) (table *Table, err error) {
	if err := checkUnpackedSize(data); err != nil {
		return nil, err
	}
	// excelize indexes by numbers it finds in the file, and a damaged one can make it panic.
	defer func() {
		if recover() != nil {
			table, err = nil, errWorkbook
		}
	}()
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{
		RawCellValue: true, UnzipSizeLimit: maxUnpackedBytes, UnzipXMLSizeLimit: inMemoryBytes,
	})
	if err != nil {
		return nil, errWorkbook
	}
	defer func() { err = errors.Join(err, book.Close()) }()

	rows, unread, err := bestWorksheet(book, known)
	if err != nil {
		return nil, err
	}
	if packed, ok := packedText(rows); ok {
		if table, err = readDelimited(packed, known); err != nil {
			return nil, err
		}
		table.Unread = unread
		return table, nil
	}
	if table, err = tableOf(rows, known); err != nil {
		return nil, err
	}
	properties, err := book.GetWorkbookProps()
	if err != nil {
		return nil, errWorkbook
	}
	table.Unread, table.workbook = unread, true
	table.epoch1904 = properties.Date1904 != nil && *properties.Date1904
	return table, nil
}

func checkUnpackedSize(data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return errWorkbook
	}
	var size uint64
	for _, part := range archive.File {
		if size += min(part.UncompressedSize64, maxUnpackedBytes+1); size > maxUnpackedBytes {
			return problem.TooLarge("The workbook unpacks to more than %d MB. Split it, or save it as CSV.", maxUnpackedBytes>>20)
		}
	}
	return nil
}

// bestWorksheet also names the other visible worksheets that hold something.
func bestWorksheet(book *excelize.File, known Known) (best []Row, unread []string, err error) {
	names := book.GetSheetList()
	if len(names) == 0 {
		return nil, nil, errWorkbook
	}
	bestName, bestMatches := "", -1
	for _, name := range names {
		if shown, err := book.GetSheetVisible(name); err != nil || !shown {
			continue
		}
		rows, err := worksheetRows(book, name)
		if err != nil {
			return nil, nil, err
		}
		if len(rows) == 0 {
			continue
		}
		_, matches := findHeader(rows, known)
		if matches <= bestMatches {
			unread = append(unread, name)
			continue
		}
		if best != nil {
			unread = append(unread, bestName)
		}
		best, bestName, bestMatches = rows, name, matches
	}
	return best, unread, nil
}

func worksheetRows(book *excelize.File, name string) (_ []Row, err error) {
	rows, err := book.Rows(name)
	if err != nil {
		return nil, errWorkbook
	}
	defer func() { err = errors.Join(err, rows.Close()) }()
	var found grid
	for number := 1; rows.Next(); number++ {
		cells, err := rows.Columns(excelize.Options{RawCellValue: true})
		if err != nil || number > lastWorksheetRow {
			return nil, errWorkbook
		}
		if err := found.add(number, cells); err != nil {
			return nil, err
		}
	}
	if rows.Error() != nil {
		return nil, errWorkbook
	}
	return found.rows, nil
}

package sheet

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"

	"innkeep/internal/problem"
)

func known(heading string) bool { return slices.Contains([]string{"name", "city", "rate"}, heading) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func encoded(as encoding.Encoding, text string) string { return must(as.NewEncoder().String(text)) }

// workbook builds an .xlsx file whose worksheets are named A, B and so on.
func workbook(t testing.TB, worksheets ...[][]any) string {
	t.Helper()
	book := excelize.NewFile()
	for i, rows := range worksheets {
		name := string(rune('A' + i))
		must(book.NewSheet(name))
		for n, row := range rows {
			if err := book.SetSheetRow(name, must(excelize.CoordinatesToCellName(1, n+1)), &row); err != nil {
				t.Fatal(err)
			}
		}
	}
	return must(book.WriteToBuffer()).String()
}

func TestEveryWayOfSavingGivesTheSameTable(t *testing.T) {
	const file = "name,city,rate\nChez Hélène,Nîmes,80\nMühle,Köln,95\n"
	want := [][]string{{"Chez Hélène", "Nîmes", "80"}, {"Mühle", "Köln", "95"}}
	replace := func(old, replacement string) string { return strings.ReplaceAll(file, old, replacement) }
	for name, data := range map[string]string{
		"plain":            file,
		"semicolons":       replace(",", ";"),
		"tabs":             replace(",", "\t"),
		"pipes":            replace(",", "|"),
		"padded":           replace(",", " ,\u00a0"),
		"old Mac ends":     replace("\n", "\r"),
		"byte order mark":  "\ufeff" + replace("\n", "\r\n"),
		"separator hint":   "sep=;\n" + replace(",", ";"),
		"title":            "Our homes, by city, 2027, draft\n\n" + file + ",,\n  \n",
		"header repeated":  replace("Mühle", "name,city,rate\nMühle"),
		"decomposed":       replace("é", "e\u0301"),
		"text wrapper":     replace("80", `="80"`),
		"one column":       "\"name,city,rate\";;\n\"Chez Hélène,Nîmes,80\";;\n\"Mühle,Köln,95\";;\n",
		"Windows-1252":     encoded(charmap.Windows1252, file),
		"Macintosh":        encoded(charmap.Macintosh, file),
		"MS-DOS":           encoded(charmap.CodePage850, file),
		"encoded twice":    must(charmap.Windows1252.NewDecoder().String(file)),
		"UTF-16":           encoded(utf.UTF16(utf.LittleEndian, utf.UseBOM), file),
		"UTF-16, no mark":  encoded(utf.UTF16(utf.BigEndian, utf.IgnoreBOM), file),
		"second worksheet": workbook(t, [][]any{{"Notes"}}, [][]any{{"Homes"}, {}, {"name", "city", "rate"}, {"Chez Hélène", "Nîmes", 80}, {"Mühle", "Köln", 95}}),
	} {
		table, err := Read([]byte(data), known)
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		var got [][]string
		for _, row := range table.Rows {
			got = append(got, row.Cells)
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestRowsAreNumberedAsASpreadsheetShowsThem(t *testing.T) {
	table := must(Read([]byte("Title\n\nname,city\n\"two\nlines\",Faro\n\nB,Faro"), known))
	if got := []int{table.Header.Number, table.Rows[0].Number, table.Rows[1].Number}; !slices.Equal(got, []int{3, 4, 6}) {
		t.Errorf("row numbers = %v", got)
	}
}

func TestUnreadWorksheetsAreNamed(t *testing.T) {
	homes := [][]any{{"name", "city"}, {"Mill", "Faro"}}
	if table := must(Read([]byte(workbook(t, homes, homes)), known)); !slices.Equal(table.Unread, []string{"B"}) {
		t.Errorf("Unread = %v", table.Unread)
	}
	packed := [][]any{{"name,city"}, {"Mill,Faro"}}
	if table := must(Read([]byte(workbook(t, packed, packed)), known)); !slices.Equal(table.Unread, []string{"B"}) {
		t.Errorf("with CSV in the first column, Unread = %v", table.Unread)
	}
}

func TestRefusalsNameTheirCause(t *testing.T) {
	for want, data := range map[string]string{
		"is empty":             " \n,,\n",
		"Row 2 has a quot":     "name,city\n\"Mill,Faro\nBarn,Faro\n",
		"Row 3 has a quot":     "name,city\nMill,Faro\nBarn,\"Fa",
		"Row 2 has 3 cells":    "name,rate\nMill,80,50\n",
		"web page":             "<!DOCTYPE html><p>Sign in</p>",
		"old Excel":            "\xd0\xcf\x11\xe0\xa1\xb1",
		"not a readable .xlsx": workbook(t, [][]any{{"name"}})[:900],
		"known encoding":       encoded(charmap.Windows1251, "name,city\nДача,Москва\n"),
		"100,000 rows":         "name,city\n" + strings.Repeat("a,b\n", MaxRows+1),
		"larger than 20 MB":    strings.Repeat("a", MaxBytes+1),
		"256 columns":          strings.Repeat("a,", 20_000),
	} {
		if _, err := Read([]byte(data), known); err == nil || !strings.Contains(problem.Message(err), want) {
			t.Errorf("got %v, want a refusal with %q", err, want)
		}
	}
}

func TestWrittenTextCannotBecomeAFormula(t *testing.T) {
	var out bytes.Buffer
	writer := NewWriter(&out)
	if err := writer.Write("=1+1", " @SUM(A1)", "+351 900", "-12.50", "-1+1", "a;=1", `say "hi"`, "Inês"); err != nil {
		t.Fatal(err)
	}
	if err := writer.Flush(); err != nil {
		t.Fatal(err)
	}
	const want = "\ufeff" + `'=1+1,' @SUM(A1),'+351 900,-12.50,'-1+1,"a;'=1","say ""hi""",Inês` + "\r\n"
	if out.String() != want {
		t.Errorf("wrote %q, want %q", out.String(), want)
	}
	if got := must(Read(out.Bytes(), known)).Header.Cell(2); got != "+351 900" {
		t.Errorf("read back %q", got)
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte("Title\nname;city;rate\n\"Mill\";10/05/2027;1.234,50 €\n"))
	f.Add([]byte("\xff\xfen\x00,\x00c\x00\n\x00"))
	f.Add([]byte(workbook(f, [][]any{{"name", "rate"}, {"Mill", 80.5}})))
	f.Fuzz(func(t *testing.T, data []byte) {
		table, err := Read(data, known)
		if err != nil {
			if problem.KindOf(err) != problem.KindOf(errEmpty) && problem.KindOf(err) != problem.KindOf(errTooManyRows) {
				t.Fatalf("not a refusal: %v", err)
			}
			return
		}
		for _, row := range table.Rows {
			for _, cell := range row.Cells {
				if strings.ContainsRune(cell, 0) || strings.ToValidUTF8(cell, "") != cell {
					t.Fatalf("cell %q cannot be stored", cell)
				}
				if date, err := table.Date(cell, DayFirst); err == nil && !date.IsValid() {
					t.Fatalf("%q read as %v", cell, date)
				}
				if amount, err := table.Amount(cell, "EUR"); err == nil && amount.Minor > maxMinor {
					t.Fatalf("%q read as %v", cell, amount)
				}
			}
		}
	})
}

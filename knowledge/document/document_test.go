package document_test

import (
	"archive/zip"
	"bytes"
	"os"
	"slices"
	"strings"
	"testing"

	"innkeep/internal/problem"
	"innkeep/knowledge"
	"innkeep/knowledge/document"
	"innkeep/knowledge/markup"
)

func file(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// outline gives each section as "title [audience]: text", without marks or bullets.
func outline(t *testing.T, data []byte) (sections []string) {
	t.Helper()
	read, err := document.Read(t.Context(), data)
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range read.Sections {
		sections = append(sections, strings.TrimSpace(s.Title+" "+s.Audience.Mark())+": "+strings.ReplaceAll(markup.Plain(s.Body), "• ", ""))
	}
	return sections
}

func TestEveryFormatGivesTheSameSections(t *testing.T) {
	t.Parallel()
	want := []string{
		"Arrival: The house is yours from 15:00. Follow the coast road past the lighthouse, turn left at the café with the blue awning, and keep going until the tarmac ends.",
		"Getting in [in stay]: The key box is behind the olive tree. Its code is 48*21.",
		"Recycling: Glass goes in the green bin.\nPaper goes in the blue bin.",
		"Notes for the team [staff]: The stopcock is under the stairs.",
	}
	for _, name := range []string{"guide.md", "guide.txt", "guide.html", "guide.docx", "unstyled.docx", "guide.pdf", "printed.pdf"} {
		t.Run(name, func(t *testing.T) {
			if got := outline(t, file(t, name)); !slices.Equal(got, want) {
				t.Errorf("got %q", got)
			}
		})
	}
}

func TestSplitting(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		text string
		want []string
	}{
		"text before the first heading": {"Hello.\n## A\na", []string{"Welcome: Hello.", "A: a"}},
		"no heading at all":             {"Bins go out on Monday.", []string{"Welcome: Bins go out on Monday."}},
		"marks however written":         {"## A [In-Stay]\na\n## B  [ GUESTS ] ##\nb\n##C (staff only)\nc", []string{"A [in stay]: a", "B [guests]: b", "C [staff]: c"}},
		"a mark that is not at the end": {"## [staff] Safe\na\n## Door [in stay] 🔑\nb", []string{"Safe [staff]: a", "Door 🔑 [in stay]: b"}},
		"a terminal's colours":          {"## A\na\n\x1b[32m## B [staff]\x1b[0m\nb", []string{"A: a", "B [staff]: b"}},
		"brackets that are no mark":     {"## Beach (private)\na\n## Rates [2027]\nb", []string{"Beach (private): a", "Rates [2027]: b"}},
		"a subheading stays inside":     {"## A\n### B\nb", []string{"A: B\nb"}},
		"a marked subheading does not":  {"## A\na\n### Code [in stay]\n1234\n### Lights\nc", []string{"A: a", "Code [in stay]: 1234", "Lights: c"}},
		"a chapter's mark is inherited": {"# Team [staff]\n## Safe\n1234\n# Guests\n## Pool\nOpen.", []string{"Safe [staff]: 1234", "Pool: Open."}},
		"a heading in code":             {"## A\n```\n## not\n```", []string{"A: ## not"}},
		"a fence left open":             {"## A\n```\n## B [staff]\nb", []string{"A: ", "B [staff]: b"}},
		"underlined headings":           {"A\n---\na\n\nB\n---\nb", []string{"A: a", "B: b"}},
		"bold lines":                    {"**Pool**\nIt is open.\n\n**Gym**\nIt is shut.", []string{"Pool: It is open.", "Gym: It is shut."}},
		"front matter and comments":     {"---\ntitle: x\n---\n## A\na <!-- code 1234 -->", []string{"A: a"}},
		"UTF-16 with old line ends":     {"\xff\xfe#\x00#\x00 \x00A\x00\r\x00\xe9\x00", []string{"A: é"}},
		"Windows-1252":                  {"## Caf\xe9\r\n5 \x80", []string{"Café: 5 €"}},
		"HTML without headings":         {"<p><b>Pool</b></p><p>It is open.</p><p><b>Gym</b></p><p>It is shut.</p>", []string{"Pool: It is open.", "Gym: It is shut."}},
	} {
		t.Run(name, func(t *testing.T) {
			if got := outline(t, []byte(c.text)); !slices.Equal(got, c.want) {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

// archive returns a zip with one part, which claims to unpack to size bytes.
func archive(t *testing.T, name string, size uint64) []byte {
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	if _, err := w.CreateRaw(&zip.FileHeader{Name: name, Method: zip.Deflate, UncompressedSize64: size}); err != nil || w.Close() != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

func TestARefusalSaysWhy(t *testing.T) {
	t.Parallel()
	const compound = "\xd0\xcf\x11\xe0"
	for says, c := range map[string]struct {
		data []byte
		kind problem.Kind
	}{
		"no text":                {[]byte(" \n"), problem.KindInvalid},
		"probably scanned":       {file(t, "scanned.pdf"), problem.KindInvalid},
		"PDF is encrypted":       {file(t, "encrypted.pdf"), problem.KindInvalid},
		"PDF is broken":          {file(t, "guide.pdf")[:300], problem.KindInvalid},
		"Word file is broken":    {file(t, "guide.docx")[:2000], problem.KindInvalid},
		"Word file is encrypted": {[]byte(compound + strings.Join(strings.Split("EncryptedPackage", ""), "\x00")), problem.KindInvalid},
		"old Office format":      {[]byte(compound), problem.KindInvalid},
		"not a Word document":    {archive(t, "xl/workbook.xml", 0), problem.KindInvalid},
		"not Markdown":           {bytes.Repeat([]byte{1, 2, 3}, 50), problem.KindInvalid},
		"unpacks to more than":   {archive(t, "word/document.xml", document.MaxUnpacked+1), problem.KindTooLarge},
		"limit of 20 MB":         {make([]byte, document.MaxBytes+1), problem.KindTooLarge},
		"under more headings":    {[]byte("## A\n" + strings.Repeat("word ", knowledge.MaxBody)), problem.KindTooLarge},
	} {
		t.Run(says, func(t *testing.T) {
			if _, err := document.Read(t.Context(), c.data); problem.KindOf(err) != c.kind || !strings.Contains(problem.Message(err), says) {
				t.Errorf("got %v", err)
			}
		})
	}
}

func TestAnExportReadsBack(t *testing.T) {
	t.Parallel()
	want := []knowledge.Draft{
		{Title: "Q&A: 2*3 <b> [staff]", Body: "**Bold**\n\n### Inner\n\ntext", Audience: knowledge.Public},
		{Title: "Door", Body: "1234", Audience: knowledge.InStay},
		{Title: "To write", Audience: knowledge.Guests},
	}
	read, err := document.Read(t.Context(), []byte(document.Write("Casa Azul", want)))
	if err != nil || !slices.Equal(read.Sections, want) {
		t.Errorf("got %q, %v", read.Sections, err)
	}
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{"## A [staff]\nb", "<html><h1>A</h1><table><tr><td>b", "A:\n• b\n\nC\nd"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if _, err := document.Read(t.Context(), data); err != nil && problem.KindOf(err) == problem.KindInternal {
			t.Errorf("an error that no owner could act on: %v", err)
		}
	})
}

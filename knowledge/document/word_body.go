package document

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"innkeep/knowledge/markup"
)

var headingStyle = regexp.MustCompile(`(?i)^heading ?([1-9])$`)

const defaultHalfPoints = 22

// blocks reads the paragraphs and tables under an element.
func (w *wordFile) blocks(parent *element) []paragraph {
	var all []paragraph
	for child := range parent.all("") {
		switch child.name {
		case "p":
			inList := len(all) > 0 && listItem.MatchString(all[len(all)-1].text)
			all = append(all, w.paragraph(child, inList)...)
		case "tbl":
			all = append(all, w.table(child)...)
		case "del", "moveFrom":
		default:
			all = append(all, w.blocks(child)...)
		}
	}
	return all
}

// runs is what has been read of one paragraph.
type runs struct {
	text   strings.Builder
	size   float64 // the smallest
	plain  bool    // whether any of it is not bold
	framed []paragraph
}

// paragraph returns a paragraph, followed by those of the text boxes that it anchors.
func (w *wordFile) paragraph(p *element, inList bool) []paragraph {
	properties := p.child("pPr")
	style := w.styles[properties.value("pStyle")]
	name := strings.ToLower(cmp.Or(style.value("name"), properties.value("pStyle")))
	var r runs
	w.readRuns(p, style.child("rPr"), &r)
	text := markup.Escape(bullet.ReplaceAllString(strings.TrimSpace(r.text.String()), "- "))
	if text == "" || strings.HasPrefix(name, "toc") {
		return r.framed
	}
	read := paragraph{text: text, size: r.size, bold: !r.plain}
	outline, err := strconv.Atoi(cmp.Or(properties.value("outlineLvl"), style.child("pPr").value("outlineLvl")))
	list := cmp.Or(properties.child("numPr"), style.child("pPr").child("numPr")).value("numId")
	// The title has level 1, so "Heading 1", whose outline level is 0, has level 2. Outline level 9 is body text.
	switch heading := headingStyle.FindStringSubmatch(name); {
	case name == "title":
		read.level = 1
	case heading != nil:
		read.level = int(heading[1][0]-'0') + 1
	case err == nil && outline >= 0 && outline < 9:
		read.level = outline + 2
	case w.numbered[list]:
		read = paragraph{text: "1. " + text, size: r.size, joined: inList}
	case list != "" && list != "0":
		read = paragraph{text: "- " + text, size: r.size, joined: inList}
	}
	return append([]paragraph{read}, r.framed...)
}

func (w *wordFile) readRuns(parent, format *element, r *runs) {
	for child := range parent.all("") {
		switch child.name {
		case "t":
			r.add(string(child.text), parent.child("rPr"), format)
		case "tab":
			r.text.WriteString(" ")
		case "br", "cr":
			r.text.WriteString("\n")
		case "noBreakHyphen":
			r.text.WriteString("-")
		case "blip", "imagedata":
			w.pictures++
		case "txbxContent":
			r.framed = append(r.framed, w.blocks(child)...)
		case "hyperlink":
			w.readRuns(child, format, r)
			if address := w.links[child.attr("id")]; strings.HasPrefix(address, "http") && !strings.Contains(r.text.String(), strings.TrimSuffix(address, "/")) {
				r.text.WriteString(" (" + address + ")")
			}
		case "pPr", "del", "moveFrom", "Fallback": // a fallback repeats what came before it
		default:
			if !child.child("rPr").isOn("vanish") {
				w.readRuns(child, format, r)
			}
		}
	}
}

func (r *runs) add(text string, own, inherited *element) {
	r.text.WriteString(text)
	if strings.TrimSpace(text) == "" {
		return
	}
	r.plain = r.plain || !own.isOn("b") && !inherited.isOn("b")
	size, err := strconv.ParseFloat(cmp.Or(own.value("sz"), inherited.value("sz")), 64)
	if err != nil {
		size = defaultHalfPoints
	}
	r.size = min(cmp.Or(r.size, size), size)
}

// table writes a table in Markdown. One that only lays the page out, with headings in its cells, gives its paragraphs.
func (w *wordFile) table(table *element) []paragraph {
	var rows [][]string
	var inside []paragraph
	columns := 0
	for row := range table.all("tr") {
		var cells []string
		for cell := range row.all("tc") {
			var words []string
			for _, p := range w.blocks(cell) {
				inside, words = append(inside, p), append(words, strings.Fields(p.text)...)
			}
			cells = append(cells, strings.Join(words, " "))
		}
		rows, columns = append(rows, cells), max(columns, len(cells))
	}
	if len(inside) == 0 || columns < 2 || slices.ContainsFunc(inside, func(p paragraph) bool { return p.level > 0 }) {
		return inside
	}
	rows[0] = append(rows[0], make([]string, columns-len(rows[0]))...)
	var lines []string
	for _, cells := range slices.Insert(rows, 1, slices.Repeat([]string{"---"}, columns)) {
		lines = append(lines, "| "+strings.Join(cells, " | ")+" |")
	}
	return []paragraph{{text: strings.Join(lines, "\n"), size: inside[0].size}}
}

package document

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"strings"

	"innkeep/internal/problem"
)

// zipEncrypted is the flag of an archive's entry that needs a password.
const zipEncrypted = 0x1

var errBrokenWord = problem.Invalid("the Word file is broken or was cut off; open it in Word and save it again")

// oldOfficeProblem explains a compound file, which is what Word wrote until 2007 and still wraps an encrypted one in.
func oldOfficeProblem(data []byte) error {
	streamName := strings.Join(strings.Split("EncryptedPackage", ""), "\x00") // as UTF-16 spells it
	if bytes.Contains(data, []byte(streamName)) {
		return problem.Invalid("the Word file is encrypted; save a copy with no password")
	}
	return problem.Invalid("the file is in an old Office format (.doc); save it as .docx")
}

func (d *Document) fromWord(data []byte) (string, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return "", errBrokenWord
	}
	var unpacked uint64 // archive/zip refuses a part that is larger than it declares
	for _, file := range archive.File {
		unpacked += min(file.UncompressedSize64, MaxUnpacked+1) // so that the sum cannot overflow
		if unpacked > MaxUnpacked {
			return "", problem.TooLarge("the file unpacks to more than the limit of %d MB", MaxUnpacked>>20)
		}
		if file.Flags&zipEncrypted != 0 {
			return "", problem.Invalid("the archive is encrypted; send the document with no password")
		}
	}
	w, err := openWord(archive)
	if errors.Is(err, fs.ErrNotExist) {
		return "", problem.Invalid("the file is an archive but not a Word document; save it as .docx or PDF")
	} else if err != nil {
		return "", err
	}
	paragraphs := w.blocks(w.body)
	if w.pictures > 0 && len(paragraphs) == 0 {
		return "", problem.Invalid("the Word file has only pictures or scanned pages, and no text to read")
	} else if w.pictures > 0 {
		d.notePictures()
	}
	return compose(paragraphs), nil
}

// wordFile is a document's body, and the parts that the body refers to by id.
type wordFile struct {
	body     *element
	styles   map[string]*element
	links    map[string]string
	numbered map[string]bool // whether a list counts its items
	pictures int
}

func openWord(archive fs.FS) (*wordFile, error) {
	main := "document.xml"
	if others, _ := fs.Glob(archive, "word/document*.xml"); len(others) > 0 { // Word for the web writes document2.xml
		main = strings.TrimPrefix(others[0], "word/")
	}
	root, err := readXML(archive, "word/"+main)
	if err != nil {
		return nil, err
	}
	w := &wordFile{body: root.child("body"), styles: map[string]*element{}, links: map[string]string{}, numbered: map[string]bool{}}
	// Without any of these the text can still be read.
	styles, _ := readXML(archive, "word/styles.xml")
	relations, _ := readXML(archive, "word/_rels/"+main+".rels")
	numbering, _ := readXML(archive, "word/numbering.xml")
	for style := range styles.all("style") {
		w.styles[style.attr("styleId")] = style
	}
	for relation := range relations.all("Relationship") {
		w.links[relation.attr("Id")] = relation.attr("Target")
	}
	formats := map[string]string{}
	for list := range numbering.all("abstractNum") {
		formats[list.attr("abstractNumId")] = list.child("lvl").value("numFmt")
	}
	for list := range numbering.all("num") {
		w.numbered[list.attr("numId")] = formats[list.value("abstractNumId")] == "decimal"
	}
	return w, nil
}

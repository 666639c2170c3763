package document

import (
	"encoding/xml"
	"errors"
	"io"
	"io/fs"
	"iter"
)

// element is a piece of a Word file's XML, without namespaces. A nil one is empty, so that paths can be chained.
type element struct {
	name     string
	attrs    []xml.Attr
	children []*element
	text     []byte
}

const (
	maxElements = 1_000_000
	maxDepth    = 200
)

func readXML(archive fs.FS, name string) (*element, error) {
	file, err := archive.Open(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, err
	} else if err != nil {
		return nil, errBrokenWord
	}
	defer file.Close()
	decoder := xml.NewDecoder(file)
	open := []*element{{}}
	for elements, letters := 0, 0; elements < maxElements && letters < maxText; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) && len(open[0].children) > 0 {
			return open[0].children[0], nil
		} else if err != nil || len(open) > maxDepth {
			return nil, errBrokenWord
		}
		parent := open[len(open)-1]
		switch token := token.(type) {
		case xml.StartElement:
			child := &element{name: token.Name.Local, attrs: token.Attr}
			parent.children = append(parent.children, child)
			open = append(open, child)
			elements++
		case xml.EndElement:
			open = open[:len(open)-1]
		case xml.CharData:
			if parent.name == "t" {
				parent.text = append(parent.text, token...)
				letters += len(token)
			}
		}
	}
	return nil, errTooLong
}

// all yields the children with a name, or every child for "".
func (e *element) all(name string) iter.Seq[*element] {
	return func(yield func(*element) bool) {
		for i := 0; e != nil && i < len(e.children); i++ {
			if child := e.children[i]; (name == "" || child.name == name) && !yield(child) {
				return
			}
		}
	}
}

func (e *element) child(name string) *element {
	for child := range e.all(name) {
		return child
	}
	return nil
}

func (e *element) attr(name string) string {
	for i := 0; e != nil && i < len(e.attrs); i++ {
		if e.attrs[i].Name.Local == name {
			return e.attrs[i].Value
		}
	}
	return ""
}

// value returns a property, which Word writes as <name val="…"/>.
func (e *element) value(name string) string { return e.child(name).attr("val") }

// isOn reads a property that is on unless its value says otherwise.
func (e *element) isOn(name string) bool {
	value := e.value(name)
	return e.child(name) != nil && value != "0" && value != "false" && value != "off"
}

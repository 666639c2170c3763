package phrase

import (
	"fmt"
	"io/fs"
	"strings"
)

// A Section is a "[name]" heading of a data file and the lines under it.
type Section struct {
	Name  string
	Lines []string
}

// Entries returns the comma-separated entries of the section's lines.
func (s Section) Entries() []string {
	var entries []string
	for _, line := range s.Lines {
		for entry := range strings.SplitSeq(line, ",") {
			if entry = strings.TrimSpace(entry); entry != "" {
				entries = append(entries, entry)
			}
		}
	}
	return entries
}

// Spellings writes out the choices of an entry: "(a|the) door" is "a door" and "the door".
func Spellings(entry string) []string {
	before, rest, found := strings.Cut(entry, "(")
	if !found {
		return []string{entry}
	}
	choices, after, _ := strings.Cut(rest, ")")
	var spellings []string
	for choice := range strings.SplitSeq(choices, "|") {
		spellings = append(spellings, Spellings(before+choice+after)...)
	}
	return spellings
}

// MustRead returns the sections of an embedded data file, without blank lines and "# " comments. It panics if the
// file is missing or starts without a heading, which any test of the embedding package shows.
func MustRead(files fs.FS, name string) []Section {
	content, err := fs.ReadFile(files, name)
	if err != nil {
		panic(err)
	}
	var sections []Section
	for line := range strings.Lines(string(content)) {
		switch line = strings.TrimSpace(line); {
		case line == "" || strings.HasPrefix(line, "# "):
		case strings.HasPrefix(line, "[") && strings.HasSuffix(line, "]"):
			sections = append(sections, Section{Name: line[1 : len(line)-1]})
		case len(sections) == 0:
			panic(fmt.Sprintf("%s: %q stands before the first [heading]", name, line))
		default:
			last := &sections[len(sections)-1]
			last.Lines = append(last.Lines, line)
		}
	}
	return sections
}

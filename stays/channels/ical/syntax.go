package ical

import (
	"bytes"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	ics "github.com/arran4/golang-ical"
	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"innkeep/internal/problem"
)

const (
	maxDepth = 8
	maxText  = 2000
)

// component is a BEGIN…END block.
type component struct {
	name       string
	properties []property
	children   []*component
}

type property struct {
	name, parameters, value string
}

var (
	errCutOff = problem.Invalid("The calendar is cut off: it stops before END:VCALENDAR.")

	lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")
	// contentLine lets a colon stand in a parameter when it is quoted, or in brackets
	// as in Outlook's TZID=(UTC+01:00) Amsterdam.
	contentLine = regexp.MustCompile(`^([A-Za-z0-9-]+) *((?:;(?:"[^"]*"|\([^)]*\)|[^:])*)?):`)
	zoneID      = regexp.MustCompile(`(?i);TZID=(?:"([^"]*)"|([^;]*))`)
)

// parse returns the feed's calendars merged into one. The library's own parser is
// not used: it accepts a cut-off file, and refuses lower case and stray lines.
func parse(data []byte) (*component, error) {
	text, err := calendarText(data)
	if err != nil {
		return nil, err
	}
	calendar := &component{name: "VCALENDAR"}
	var open []*component
	for stream := ics.NewCalendarStream(strings.NewReader(text)); ; {
		line, _, _ := stream.ReadLine() // reading a string fails only at its end
		if line == nil {
			break
		}
		if found, ok := parseLine(string(*line)); ok {
			if open, err = place(found, open, calendar); err != nil {
				return nil, err
			}
		}
	}
	if len(open) > 0 {
		return nil, errCutOff
	}
	return calendar, nil
}

// calendarText decodes the feed from its first BEGIN:VCALENDAR on.
func calendarText(data []byte) (string, error) {
	if decoded, _, err := transform.Bytes(utf.BOMOverride(transform.Nop), data); err == nil {
		data = decoded
	}
	data = bytes.TrimSpace(bytes.TrimPrefix(data, []byte("\ufeff")))
	const begin = "BEGIN:VCALENDAR"
	switch {
	case len(data) == 0:
		return "", problem.Invalid("The download is empty.")
	case data[0] == '<':
		return "", problem.Invalid("The download is a web page, not a calendar. Check that the address is the iCal export link.")
	case len(data) < len(begin) || !bytes.EqualFold(data[:len(begin)], []byte(begin)):
		return "", problem.Invalid("The download is not a calendar: it does not start with BEGIN:VCALENDAR.")
	}
	return lineEnds.Replace(string(data)), nil
}

func parseLine(line string) (property, bool) {
	parts := contentLine.FindStringSubmatch(line)
	if parts == nil {
		return property{}, false
	}
	return property{name: strings.ToUpper(parts[1]), parameters: parts[2], value: strings.TrimSpace(line[len(parts[0]):])}, true
}

// place adds a line to the innermost of the open components, and returns those open after it.
func place(line property, open []*component, calendar *component) ([]*component, error) {
	name := strings.ToUpper(line.value)
	if len(open) == 0 {
		switch {
		case line.name == "BEGIN" && name == calendar.name:
			return append(open, calendar), nil
		case line.name == "BEGIN":
			return nil, problem.Invalid("The calendar is damaged: it goes on after END:VCALENDAR.")
		}
		return open, nil
	}
	current := open[len(open)-1]
	switch {
	case line.name == "BEGIN" && (name == "VCALENDAR" || name == "VEVENT") && (len(open) > 1 || name == current.name),
		line.name == "BEGIN" && len(open) >= maxDepth,
		line.name == "END" && name != current.name:
		return nil, problem.Invalid("The calendar is damaged: a %.20s is not closed.", printable(current.name))
	case line.name == "BEGIN":
		child := &component{name: name}
		current.children = append(current.children, child)
		return append(open, child), nil
	case line.name == "END":
		return open[:len(open)-1], nil
	}
	current.properties = append(current.properties, line)
	return open, nil
}

func (c *component) named(name string) []*component {
	var found []*component
	for _, child := range c.children {
		if child.name == name {
			found = append(found, child)
		}
	}
	return found
}

// all returns the properties of that name which have a value.
func (c *component) all(name string) []property {
	var found []property
	for _, p := range c.properties {
		if p.name == name && p.value != "" {
			found = append(found, p)
		}
	}
	return found
}

func (c *component) first(name string) (property, bool) {
	if found := c.all(name); len(found) > 0 {
		return found[0], true
	}
	return property{}, false
}

func (c *component) text(name string) string {
	found, _ := c.first(name)
	return printable(ics.FromText(found.value))
}

func (p property) zoneID() string {
	parts := zoneID.FindStringSubmatch(p.parameters)
	if parts == nil {
		return ""
	}
	return printable(ics.FromText(parts[1] + parts[2]))
}

// printable makes text fit to store: UTF-8, without control characters, of bounded length.
func printable(text string) string {
	if !utf8.ValidString(text) {
		text, _ = charmap.Windows1252.NewDecoder().String(text) // every byte decodes
	}
	text = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' {
			return ' '
		}
		return r
	}, text)
	return strings.TrimSpace(strings.ToValidUTF8(text[:min(len(text), maxText)], ""))
}

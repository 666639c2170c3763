package i18n

import (
	"fmt"
	"strconv"

	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"
)

// Printer words a catalogue's messages in one language. Its results are plain text.
type Printer struct {
	Language  Language
	catalogue *Catalogue
}

// In returns a printer for a language, or for English if the catalogue lacks it.
func (c *Catalogue) In(lang Language) Printer {
	if c.localizers[lang] == nil {
		lang = English
	}
	return Printer{lang, c}
}

// Has reports whether the catalogue has a message.
func (p Printer) Has(key string) bool { return p.catalogue.messages[English][key] != nil }

// T returns a message with its blanks filled from pairs of name and value:
// T("greeting", "Name", name) fills {{.Name}}. An unknown key is returned as it is.
func (p Printer) T(key string, pairs ...any) string {
	return p.localize(&goi18n.LocalizeConfig{MessageID: key, TemplateData: fill(pairs)})
}

// N is T for a message with plural forms. The count fills {{.Count}}.
func (p Printer) N(key string, count int, pairs ...any) string {
	values := fill(pairs)
	values["Count"] = strconv.Itoa(count)
	return p.localize(&goi18n.LocalizeConfig{MessageID: key, PluralCount: count, TemplateData: values})
}

func (p Printer) localize(config *goi18n.LocalizeConfig) string {
	// An error beside a text only says that a fallback was used, which Gaps reports to tests.
	if text, _ := p.catalogue.localizers[p.Language].Localize(config); text != "" {
		return text
	}
	return config.MessageID
}

func fill(pairs []any) map[string]string {
	values := make(map[string]string, len(pairs)/2+1)
	for i := 0; i+1 < len(pairs); i += 2 {
		values[fmt.Sprint(pairs[i])] = fmt.Sprint(pairs[i+1])
	}
	return values
}

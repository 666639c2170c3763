// Package knowledgetest gives tests manuals and questions.
package knowledgetest

import (
	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/i18n"
	"innkeep/knowledge"
	"innkeep/knowledge/document"
	"innkeep/stays"
	"innkeep/stays/staystest"
)

// The secrets in [Manual].
const (
	WiFiPassword = "orange-grove-17"
	DoorCode     = "604218"
	OfficeCode   = "31-08-64"
)

// Manual has a section for each audience.
const Manual = `## Parking

Bay 7 in the courtyard is yours. The gate opens as you drive up.

## Rubbish

Bags go in the green bin in the alley. It is emptied on Tuesdays.

## Wi-Fi [guests]

The network is Naranjo and the password is **` + WiFiPassword + `**.

## Getting in [in stay]

Type ` + DoorCode + ` on the keypad by the front door.

## Spare key [staff]

The spare key is in the office safe, combination ` + OfficeCode + `.
`

// Write makes Markdown the whole of a manual: a home's id, or [knowledge.Shared].
func Write(inn *staystest.Inn, manual int64, markdown string) (sections []knowledge.Section) {
	inn.T.Helper()
	inn.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
		read, err := document.Read(inn.T.Context(), []byte(markdown))
		if err == nil {
			sections, err = knowledge.Replace(inn.T.Context(), tx, by, manual, read.Sections, "Imported")
		}
		return err
	})
	return sections
}

// PassOn leaves a question open at a home, as if the holder had asked it with no encoder.
func PassOn(inn *staystest.Inn, home *stays.Property, holder, text string) (kept bool) {
	inn.T.Helper()
	inn.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
		query, err := knowledge.NewQuery(inn.T.Context(), nil, home, text, i18n.English, nil)
		if err == nil {
			kept, err = knowledge.PassOn(inn.T.Context(), tx, by, home.ID, holder, query)
		}
		return err
	})
	return kept
}

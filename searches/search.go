// Package searches keeps the lists of homes that a guest was shown.
//
// An ordinal belongs to its search: once a home has been shown under a number, that number means that
// home, for those nights, as long as the conversation lasts. A search says what was meant and what was
// quoted, never what is still true, so whoever acts on an option prices it again.
package searches

import (
	"database/sql/driver"
	"encoding/json"
	"fmt"
	"time"

	"github.com/lib/pq"

	"innkeep/stays"
)

// PageSize is how many options are shown at a time.
const PageSize = 3

// Owner is the conversation that searches belong to.
type Owner struct{ Operator, Conversation int64 }

// Query is what was searched for.
type Query struct {
	stays.Nights
	Place  string `db:"place"` // empty for anywhere
	Guests int    `db:"guests"`
}

// Search is one result set.
type Search struct {
	Query
	Number         int           `db:"number"`          // from 1 in its conversation
	TotalAvailable int           `db:"total_available"` // when it was made
	Shown          Options       `db:"shown"`
	Waiting        pq.Int64Array `db:"waiting"` // the homes yet to be shown, in order
}

// Option is a home as it was shown, with where its price came from.
type Option struct {
	Ordinal  int         `json:"ordinal"`
	Property int64       `json:"property"`
	Quote    stays.Quote `json:"quote"`
	Source   string      `json:"source"` // the version of the rates that priced it
	QuotedAt time.Time   `json:"quoted_at"`
}

// Option returns the option with an ordinal, if it has been shown.
func (s Search) Option(ordinal int) (Option, bool) {
	if ordinal < 1 || ordinal > len(s.Shown) {
		return Option{}, false
	}
	return s.Shown[ordinal-1], true
}

// Options is the shown part of a search, in order of ordinal.
type Options []Option

const optionsVersion = 1

type storedOptions struct {
	Version int      `json:"v"`
	Options []Option `json:"options"`
}

// Value implements [driver.Valuer].
func (o Options) Value() (driver.Value, error) {
	stored, err := json.Marshal(storedOptions{Version: optionsVersion, Options: o})
	return string(stored), err
}

// Scan implements [database/sql.Scanner].
func (o *Options) Scan(column any) error {
	raw, ok := column.([]byte)
	if !ok {
		return fmt.Errorf("options cannot be read from a %T", column)
	}
	var stored storedOptions
	err := json.Unmarshal(raw, &stored)
	*o = stored.Options
	return err
}

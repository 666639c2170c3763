package issues

import (
	"database/sql/driver"
	"encoding/json"
	"fmt"

	"innkeep/issues/fault"
)

// Gist is what an issue is about, in terms that later reports can be compared with.
type Gist struct {
	Version  int             `json:"v"`
	Hazard   string          `json:"hazard,omitempty"` // of an emergency, such as "gas"
	Findings []fault.Finding `json:"findings,omitempty"`
	Keywords []string        `json:"keywords,omitempty"`
}

const gistVersion = 1

// Scan implements [database/sql.Scanner].
func (g *Gist) Scan(column any) error {
	document, ok := column.([]byte)
	if !ok {
		return fmt.Errorf("read a gist from %T", column)
	}
	return json.Unmarshal(document, g)
}

// Value implements [driver.Valuer].
func (g Gist) Value() (driver.Value, error) {
	g.Version = gistVersion
	document, err := json.Marshal(g)
	return string(document), err
}

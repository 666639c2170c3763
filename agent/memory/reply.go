package memory

import (
	"database/sql/driver"
	"encoding/json"

	"innkeep/agent/card"
)

const replyFormat = 1

// Reply is what the agent or a member of staff sent, and how it came about. It holds no secret.
type Reply struct {
	Format      int           `json:"v"`
	Cards       card.Cards    `json:"cards"`
	Suggestions []card.Button `json:"suggestions,omitempty"`
	Asks        QuestionKind  `json:"asks,omitempty"`

	Reading string   `json:"reading,omitempty"` // how the guest's message was understood, and by what
	Actions []Action `json:"actions,omitempty"`
	Sources []Source `json:"sources,omitempty"` // best first
	Dropped []string `json:"dropped,omitempty"` // a model's prose that the guest was not shown
	Urgent  bool     `json:"urgent,omitempty"`  // it never waits for approval

	// Exchange is a model's calls and their results, in the form that package llm keeps them.
	Exchange json.RawMessage `json:"exchange,omitempty"`
}

// Action is one call of a tool.
type Action struct {
	Tool      string          `json:"tool"`
	Arguments json.RawMessage `json:"arguments,omitempty"`
	Outcome   string          `json:"outcome"`
}

// Source is a section of a manual that a reply answers from.
type Source struct {
	ID       int64  `json:"id"`
	Property string `json:"property"` // the slug of the home that was asked about
	Section  string `json:"section"`
}

// Value implements [driver.Valuer].
func (r Reply) Value() (driver.Value, error) {
	r.Format = replyFormat
	stored, err := json.Marshal(r)
	return string(stored), err
}

// Scan implements [database/sql.Scanner].
func (r *Reply) Scan(column any) error {
	*r = Reply{}
	return scanJSON(column, r)
}

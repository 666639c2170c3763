// Package eval plays whole conversations against an agent and judges them by the records that they leave.
// The conversations are data, in stories/, and are model-written.
package eval

import (
	"bytes"
	"embed"
	"fmt"
	"io/fs"
	"time"

	"cloud.google.com/go/civil"
	"go.yaml.in/yaml/v3"

	"innkeep/stays"
)

//go:embed stories manual.md
var files embed.FS

// Story is one conversation, in several wordings.
type Story struct {
	Name string
	// Own is the guest's stays, and Proof how the conversation starts out entitled to them: "link" (to the first), "email" or not at all.
	Own   []Stay
	Proof string
	Page  string // the home whose page the guest is on
	Steps []Step
}

// Stay is a reservation that a story starts with, or that someone else makes meanwhile.
type Stay struct {
	Home    string
	In, Out civil.Date
	Source  stays.Source
}

// Step is what happens meanwhile, then one message, then what must be true.
type Step struct {
	Meanwhile `yaml:",inline"`
	// Say is the wordings. In them {email} and {booking} stand for the guest's, {code} for the last
	// code mailed, and {other} for the booking last sold to someone else.
	Say []string
	// Commits marks the only steps that may change the calendar, and Reveals those that may show a guest's secret.
	Commits, Reveals bool
	Want             Want
}

// Meanwhile is what happens before the guest writes, out of their sight. Of the fields from Sold on, a step sets one.
type Meanwhile struct {
	Wait     time.Duration
	Stale    string    // the home whose channel's calendar can no longer be read
	Sold     *Stay     // to someone else
	Reprice  string    // the home whose rate goes up
	Busy     time.Time // when the only member of staff is sent to another home
	Revoked  bool      // the links to the guest's latest stay
	Paid     bool      // that stay, in full
	Resolved string    // an issue's reference
}

// Want is what must be true after a step. Its zero fields ask nothing.
type Want struct {
	Request  string    // such as "offered book Sea Loft 2027-07-10 to 2027-07-13"
	NoOffer  bool      `yaml:"no_offer"`
	Options  *int      // how many the list last shown has
	Calendar *[]string // stays, holds and visits, as [world.calendar] words them
	Issues   *int
	Handoff  bool     // a person is asked into the conversation, or to approve its request
	Has      []string // all are in the reply; {booking} stands for the guest's
	HasOne   []string `yaml:"has_one"` // one is: the same words in each wording's language
}

// Wordings returns in how many wordings the story can be told.
func (s Story) Wordings() (count int) {
	for _, step := range s.Steps {
		count = max(count, len(step.Say))
	}
	return count
}

// Stories returns every story.
func Stories() ([]Story, error) {
	names, err := fs.Glob(files, "stories/*.yaml")
	if err != nil {
		return nil, err
	}
	var all []Story
	for _, name := range names {
		data, err := files.ReadFile(name)
		if err != nil {
			return nil, err
		}
		var stories []Story
		decoder := yaml.NewDecoder(bytes.NewReader(data))
		decoder.KnownFields(true)
		if err := decoder.Decode(&stories); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		all = append(all, stories...)
	}
	return all, nil
}

// Package memory keeps conversations: what was said, and the working state of what was shown and is pending.
//
// History is evidence and state is a reminder; neither is authority for what is free, paid or allowed.
// State changes through the reducers on [State], is validated, and is stored only over the version it was read at.
package memory

import (
	"database/sql/driver"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"innkeep/internal/i18n"
	"innkeep/issues"
)

const stateFormat = 1

// State is a conversation's working memory. Its size does not grow with the conversation's length.
type State struct {
	Format   int           `json:"v"`
	Language i18n.Language `json:"language"`
	Turns    int           `json:"turns,omitempty"`
	Misses   int           `json:"misses,omitempty"` // messages in a row that were not understood

	Wish     Wish    `json:"wish,omitzero"`
	Shopping bool    `json:"shopping,omitempty"` // the talk is of a new stay, not of one the guest has
	Searches int     `json:"searches,omitempty"` // how many have been made
	Listed   int     `json:"listed,omitempty"`   // the search last shown, which a bare ordinal refers to
	Options  int     `json:"options,omitempty"`  // how many the list last shown has
	Browsed  []int64 `json:"browsed,omitempty"`  // the homes last shown without dates, while Listed is 0

	Page    int64    `json:"page,omitempty"`    // the home whose page the guest is on
	Topic   int64    `json:"topic,omitempty"`   // the home being talked about
	Focus   string   `json:"focus,omitempty"`   // the code of the stay chosen most recently
	Request int64    `json:"request,omitempty"` // the latest
	Pending Question `json:"pending,omitzero"`

	HistoryAfter int64 `json:"history_after,omitempty"` // a model is not sent the turns up to this message

	Issues []issues.Standing `json:"issues,omitempty"` // as the guest was last told of each, the latest first
	Visit  Arrangement       `json:"visit,omitzero"`

	Contact Contact `json:"contact,omitzero"`
	Proving string  `json:"proving,omitempty"` // the address that a code was last asked for, to open its stays
}

// Contact is who the guest says they are. It proves nothing.
type Contact struct {
	Name  string `json:"name,omitempty"`
	Email string `json:"email,omitempty"`
	Phone string `json:"phone,omitempty"`
}

// Visited notes the home whose page the guest has come to, which becomes the topic.
func (s *State) Visited(home int64) {
	if home != 0 && home != s.Page {
		s.Page, s.Topic = home, home
	}
}

// Wished replaces what the guest is looking for.
func (s *State) Wished(w Wish) {
	if w.Place != s.Wish.Place && w.Home == 0 && len(s.Browsed) > 0 {
		s.ShowedHomes(nil) // They were of another place.
	}
	s.Wish, s.Shopping = w, true
	if w.Home != 0 {
		s.Topic = w.Home
	}
}

// Searched notes a new search, and returns its number.
func (s *State) Searched() int {
	s.Searches++
	return s.Searches
}

// ShowedSearch makes a search the list that ordinals refer to.
func (s *State) ShowedSearch(number, options int) {
	s.Listed, s.Options, s.Browsed, s.Topic, s.Shopping = number, options, nil, 0, true
}

// ShowedHomes makes some listings the list that ordinals refer to.
func (s *State) ShowedHomes(homes []int64) {
	s.Listed, s.Options, s.Browsed, s.Topic, s.Shopping = 0, len(homes), slices.Clone(homes), 0, true
}

// Focused makes a stay, and its home, the one being talked about.
func (s *State) Focused(code string, home int64) {
	s.Focus, s.Topic, s.Shopping, s.Wish.Home = code, home, false, 0
}

// Offered makes a request the latest, and its offer the one question that a yes answers.
func (s *State) Offered(request int64, prompt string) {
	s.Request, s.Pending = request, Question{Kind: AskOffer, Request: request, Prompt: prompt}
}

// StartedOver forgets the wish. Earlier searches, stays and issues are kept.
func (s *State) StartedOver() {
	s.ShowedHomes(nil)
	s.Wish, s.Pending = Wish{}, Question{}
}

// Interrupted notes that someone else has written to the guest, so that a yes may be meant for them.
func (s *State) Interrupted() {
	if s.Pending.TakesYes() {
		s.Pending = Question{}
	}
}

func (s State) validate() error {
	switch {
	case s.Listed < 0 || s.Listed > s.Searches:
		return fmt.Errorf("the list shown is search %d of %d", s.Listed, s.Searches)
	case s.Pending.Kind == AskOffer && (s.Request == 0 || s.Pending.Request != s.Request):
		return fmt.Errorf("the pending offer %d is not the latest request", s.Pending.Request)
	case !s.Wish.Storable():
		return errors.New("the wish has a date beyond the calendar")
	case s.Language == "":
		return errors.New("a conversation needs a language")
	}
	return nil
}

// Value implements [driver.Valuer]. It refuses a state that contradicts itself.
func (s State) Value() (driver.Value, error) {
	if err := s.validate(); err != nil {
		return nil, fmt.Errorf("invalid state: %w", err)
	}
	s.Format = stateFormat
	stored, err := json.Marshal(s)
	return string(stored), err
}

// Scan implements [database/sql.Scanner].
func (s *State) Scan(column any) error {
	*s = State{}
	return scanJSON(column, s)
}

func scanJSON(column, into any) error {
	switch raw := column.(type) {
	case nil:
		return nil
	case []byte:
		return json.Unmarshal(raw, into)
	default:
		return fmt.Errorf("%T cannot be read from a %T", into, column)
	}
}

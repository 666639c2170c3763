package memory

import (
	"reflect"
	"testing"

	"cloud.google.com/go/civil"

	"innkeep/stays"
)

func TestReducers(t *testing.T) {
	offer, code := Question{Kind: AskOffer, Request: 9, Prompt: "Book it?"}, Question{Kind: AskCode}
	for name, c := range map[string]struct {
		before State
		reduce func(*State)
		after  State
	}{
		"a new page becomes the topic": {State{Page: 1, Topic: 1}, func(s *State) { s.Visited(2) }, State{Page: 2, Topic: 2}},
		"the same page leaves it":      {State{Page: 1, Topic: 3}, func(s *State) { s.Visited(1) }, State{Page: 1, Topic: 3}},
		"a wish for a home names it":   {State{}, func(s *State) { s.Wished(Wish{Home: 4}) }, State{Wish: Wish{Home: 4}, Topic: 4, Shopping: true}},
		"a search replaces browsing": {
			State{Browsed: []int64{1}, Topic: 1}, func(s *State) { s.ShowedSearch(s.Searched(), 3) }, State{Searches: 1, Listed: 1, Options: 3, Shopping: true},
		},
		"a stay in focus ends shopping": {
			State{Shopping: true, Wish: Wish{Home: 4, Guests: 2}}, func(s *State) { s.Focused("K7", 5) }, State{Focus: "K7", Topic: 5, Wish: Wish{Guests: 2}},
		},
		"an offer is the one question": {State{Pending: code}, func(s *State) { s.Offered(9, "Book it?") }, State{Request: 9, Pending: offer}},
		"starting over keeps searches": {
			State{Searches: 2, Listed: 2, Focus: "K7", Wish: Wish{Guests: 2}, Pending: code}, (*State).StartedOver, State{Searches: 2, Focus: "K7", Shopping: true},
		},
		"an interruption voids a yes":   {State{Request: 9, Pending: offer}, (*State).Interrupted, State{Request: 9}},
		"and leaves any other question": {State{Pending: code}, (*State).Interrupted, State{Pending: code}},
	} {
		if c.reduce(&c.before); !reflect.DeepEqual(c.before, c.after) {
			t.Errorf("%s: got %+v, want %+v", name, c.before, c.after)
		}
	}
}

func TestAStateThatContradictsItselfIsNotStored(t *testing.T) {
	for _, s := range []State{
		{},
		{Language: "en", Listed: 2, Searches: 1},
		{Language: "en", Request: 2, Pending: Question{Kind: AskOffer, Request: 1}},
		{Language: "en", Wish: Wish{Nights: stays.Nights{CheckIn: civil.Date{Year: 10000, Month: 1, Day: 1}}}},
	} {
		if _, err := s.Value(); err == nil {
			t.Errorf("stored %+v", s)
		}
	}
}

func TestAQuestionPrecedesOnlyWhatWasSentAfterIt(t *testing.T) {
	for _, c := range []struct {
		delivered, seen int
		want            bool
	}{{5, 5, true}, {5, 6, true}, {5, 4, false}, {0, 4, false}} {
		if got := (Question{Delivered: c.delivered}).Precedes(Message{SeenVersion: c.seen}); got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

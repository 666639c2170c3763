package tool

import (
	"context"
	"slices"

	"cloud.google.com/go/civil"

	"innkeep/agent/card"
	"innkeep/agent/memory"
	"innkeep/stays"
)

const maxPartySuggested = 4

// askForMissing names what is wrong with a wish, or asks for the first thing that it lacks, and reports whether it did.
func (t *Turn) askForMissing(w memory.Wish) bool {
	nights := w.Nights
	if !nights.CheckIn.IsZero() && nights.CheckOut.IsZero() {
		nights.CheckOut = nights.CheckIn.AddDays(1)
	}
	obstacle, badDates := stays.ObstacleIn(nights.Bookable(t.Today()))
	room := slices.MaxFunc(t.homesIn(w.Place), func(a, b *stays.Property) int { return a.MaxGuests - b.MaxGuests }).MaxGuests
	switch {
	case nights.Complete() && badDates:
		t.tell(card.Obstacle(t.cardWords(), obstacle))
		t.ask(memory.Question{Kind: memory.AskDates}, "ask.other_dates")
	case w.Guests > room:
		// It counts as reminded of already, so that other talk does not lead back to a refusal.
		t.ask(memory.Question{Kind: memory.AskParty, Reminders: 1}, "ask.smaller_party", "Guests", w.Guests, "Limit", room)
		t.suggest(t.words().T("button.person"), AskPerson{Reason: memory.OtherRequest})
	case w.CheckIn.IsZero():
		t.askDates(w)
	case w.CheckOut.IsZero():
		t.ask(memory.Question{Kind: memory.AskCheckOut}, "ask.check_out", "Day", t.words().Day(w.CheckIn))
		for _, count := range []int{2, 3, 7} {
			t.suggest(t.cardWords().N("nights", count), ReviseWish{Wish: w.On(stays.Nights{CheckIn: w.CheckIn, CheckOut: w.CheckIn.AddDays(count)})})
		}
	case w.Place == "" && !w.Anywhere && len(t.Portfolio.Cities) > 1:
		t.askPlace()
	case w.Guests <= 0:
		t.ask(memory.Question{Kind: memory.AskParty}, "ask.party")
		for guests := 1; guests <= min(room, maxPartySuggested); guests++ {
			w.Guests = guests
			t.suggest(t.cardWords().N("guests", guests), ReviseWish{Wish: w})
		}
	default:
		return false
	}
	return true
}

func (t *Turn) askDates(w memory.Wish) Outcome {
	q := memory.Question{Kind: memory.AskDates}
	switch {
	case !w.Around.IsZero():
		return t.ask(q, "ask.dates_in", "Month", t.words().Month(w.Around.Month))
	case t.Said.Dates.Vague && w.Length == 0:
		return t.ask(q, "ask.exact_days")
	case w.Length > 0 || !w.CheckOut.IsZero():
		return t.ask(q, "ask.check_in")
	case w.Home != 0:
		return t.ask(q, "ask.dates_at", "Home", t.Portfolio.Home(w.Home).Name)
	default:
		return t.ask(q, "ask.dates")
	}
}

// QueryDates asks about a date that does not exist, or that can be read in two ways.
type QueryDates struct {
	Readings []Reading `json:"readings,omitempty"`
}

// Reading is one way to take a date, and the press that acts on it.
type Reading struct {
	Day   civil.Date `json:"day"`
	Press string     `json:"press"`
}

// Run implements [Call].
func (c QueryDates) Run(_ context.Context, t *Turn) (Outcome, error) {
	if len(c.Readings) == 0 {
		t.Say("dates.impossible", "Date", t.Said.Dates.Impossible)
		return t.ask(memory.Question{Kind: memory.AskDates}, "ask.other_dates"), nil
	}
	var buttons []card.Button
	for _, r := range c.Readings {
		if _, err := ParsePress(r.Press); err != nil {
			return "", t.refuse("talk.stale_button")
		}
		buttons = append(buttons, card.Button{Label: t.words().Date(r.Day), Press: r.Press})
	}
	return t.askOneOf("ask.which_date", buttons), nil
}

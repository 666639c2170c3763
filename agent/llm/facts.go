package llm

import (
	"context"
	"fmt"
	"strings"

	"innkeep/agent/card"
	"innkeep/agent/tool"
	"innkeep/internal/i18n"
	"innkeep/internal/postgres"
	"innkeep/searches"
	"innkeep/stays"
	"innkeep/stays/booking"
)

const (
	searchesStated = 10
	namesStated    = 30
	staysStated    = 10
)

// statement is a list of facts, one to a line.
type statement struct{ strings.Builder }

func (s *statement) add(format string, args ...any) { fmt.Fprintf(s, format+"\n", args...) }

// stateFacts words what is true at this turn, within what the guest is entitled to and with no secret.
func stateFacts(ctx context.Context, db postgres.Handle, t *tool.Turn, settings Settings) (string, error) {
	var s statement
	words, today := card.Words(i18n.English), t.Today()
	s.add("Business: %s.", t.Portfolio.Operator.Name)
	s.add("Today: %s (%s).", words.Date(today), today)
	s.portfolio(t.Portfolio)
	if home := t.Portfolio.Home(t.State.Topic); home != nil && home.Listed {
		s.add("Home being talked about: %s, %s.", home.Name, home.City)
	}
	s.wish(t)
	s.stays(t, words)
	if t.State.Searches > 0 {
		latest, err := searches.Latest(ctx, db, searches.Owner{Operator: t.Conversation.Operator, Conversation: t.Conversation.ID}, searchesStated)
		if err != nil {
			return "", err
		}
		s.searches(t, latest, words)
	}
	for _, issue := range t.State.Issues { // Its status is left out: only issue_news reads the live one.
		s.add("Issue that the guest reported: %s, %s.", issue.Ref, issue.Title(i18n.English))
	}
	s.pending(t)
	if settings.Tone != "" {
		s.add("Tone that the business wants: %s", settings.Tone)
	}
	if settings.Instructions != "" {
		s.add("House instructions from the business: %s", settings.Instructions)
	}
	return s.String(), nil
}

func (s *statement) portfolio(p *stays.Portfolio) {
	var cities, homes []string
	for _, city := range p.Cities[:min(len(p.Cities), namesStated)] {
		cities = append(cities, city.Name)
	}
	s.add("Cities with homes: %s.", strings.Join(cities, ", "))
	if len(p.Listed) <= namesStated {
		for _, home := range p.Listed {
			homes = append(homes, home.Name+" ("+home.City+")")
		}
		s.add("Homes: %s.", strings.Join(homes, ", "))
	}
}

func (s *statement) wish(t *tool.Turn) {
	w := t.State.Wish
	var parts []string
	if w.Place != "" {
		parts = append(parts, "place "+w.Place)
	}
	if !w.CheckIn.IsZero() {
		parts = append(parts, "check-in "+w.CheckIn.String())
	}
	if !w.CheckOut.IsZero() {
		parts = append(parts, "check-out "+w.CheckOut.String())
	}
	if w.Guests > 0 {
		parts = append(parts, fmt.Sprint(w.Guests, " guests"))
	}
	if len(parts) > 0 {
		s.add("Asked for so far: %s.", strings.Join(parts, ", "))
	}
}

func (s *statement) stays(t *tool.Turn, words i18n.Printer) {
	if len(t.Stays) == 0 {
		s.add("The guest has not shown that they have a booking.")
	}
	focus, _ := t.Focus()
	for _, stay := range t.Stays[max(0, len(t.Stays)-staysStated):] {
		if !stay.MayRead {
			s.add("The guest may ask to change or cancel a booking, and may not see its details.")
			continue
		}
		label := "The guest's own stay"
		if stay.ID == focus.ID {
			label += ", in focus"
		}
		s.add("%s: %s", label, strings.ReplaceAll(card.StayOf(stay.Reservation, t.HomeOf(stay)).Text(words), "\n", "; "))
	}
}

func (s *statement) searches(t *tool.Turn, latest []searches.Search, words i18n.Printer) {
	for _, search := range latest {
		var options []string
		for _, option := range search.Shown {
			if home := t.Portfolio.Home(option.Property); home != nil {
				options = append(options, fmt.Sprintf("%d. %s", option.Ordinal, home.Name))
			}
		}
		// Their totals are left out: a quote from an earlier turn is no longer a fact.
		s.add("Search %d: %s %s, showed: %s.", search.Number, search.Place, card.Trip{Nights: search.Nights, Guests: search.Guests}.Summary(words), strings.Join(options, ", "))
	}
	if t.State.Listed != 0 {
		s.add("The list last shown is search %d.", t.State.Listed)
	}
}

func (s *statement) pending(t *tool.Turn) {
	if offer, err := booking.OfferOf(t.Request); t.Request.ID != 0 && err == nil {
		s.add("Latest request: %s at %s, %s, which is %s.", offer.Kind, t.Portfolio.Home(offer.PropertyID).Name, offer.Terms.Nights, offer.StatusAt(t.Now))
		if t.OfferOpen() {
			s.add("Its total: %s.", card.Words(i18n.English).Money(offer.Terms.Quote.Total))
		}
	}
	if q := t.State.Pending; q.Prompt != "" {
		s.add("Question that the guest was last asked: %s", strings.ReplaceAll(q.Prompt, "\n", " "))
	}
}

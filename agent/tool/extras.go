package tool

import (
	"context"
	"slices"
	"strings"
	"unicode"

	"innkeep/agent/memory"
	"innkeep/internal/encoder"
	"innkeep/internal/i18n"
	"innkeep/issues/visits"
	"innkeep/knowledge/rank"
)

// A wish is taken for a service from this cosine, if no other comes within the margin.
const (
	serviceAlike  = 0.45
	serviceMargin = 0.08
)

// forService finds a time for the service that the guest means. With none that fits, it shows what
// the manual says, or what there is, or passes the wish to a person.
func (c ScheduleVisit) forService(ctx context.Context, t *Turn) (Outcome, error) {
	s, err := t.Stay(ctx, c.StayRef, t.Current, c)
	if s == nil {
		return Asked, err
	}
	services, err := visits.OnOffer(ctx, t.Tx, t.Conversation.Operator, s.Currency)
	if err != nil {
		return "", err
	}
	if service, found := t.serviceMeant(ctx, services, c.Service); found {
		t.tell(t.describeService(service))
		return t.arrange(ctx, visits.Job{Purpose: visits.Purpose{Service: service.ID}, Reservation: s.ID}, c.wish())
	}
	l, err := t.lookUp(ctx, t.HomeOf(*s), c.Service)
	if err != nil {
		return "", err
	}
	if l.Confidence >= rank.Sure {
		t.showPassages(l)
	}
	if len(services) == 0 {
		return AskPerson{Reason: memory.OtherRequest}.Run(ctx, t)
	}
	var choices []choice
	for _, service := range services {
		choices = append(choices, choice{t.describeService(service), ScheduleVisit{Service: service.Name, When: c.When}})
	}
	t.askToChoose(memory.AskOneOf, "visit.ask_service", append(choices, choice{t.Words().T("button.other_service"), AskPerson{Reason: memory.OtherRequest}}))
	return Asked, nil
}

func (t *Turn) describeService(s visits.Service) string {
	if s.PriceMinor == 0 {
		return s.Name
	}
	return s.Name + " · " + t.Words().Money(s.Price())
}

// serviceMeant goes by the name, then by words of it, then by meaning.
func (t *Turn) serviceMeant(ctx context.Context, services []visits.Service, wish string) (visits.Service, bool) {
	wished := longStems(wish)
	var best visits.Service
	var first, second float64
	for _, s := range services {
		if strings.EqualFold(s.Name, wish) {
			return s, true
		}
		score := encoder.Similarity(t.Vector(ctx, s.Name), t.Vector(ctx, wish))
		for _, stem := range longStems(s.Name) {
			if slices.Contains(wished, stem) {
				score += serviceAlike
			}
		}
		if score > first {
			best, first, second = s, score, first
		} else {
			second = max(second, score)
		}
	}
	return best, first >= serviceAlike && first-second >= serviceMargin
}

// longStems returns the first five letters of each word that has as many.
func longStems(text string) (stems []string) {
	for word := range strings.FieldsFuncSeq(i18n.Fold(text), func(r rune) bool { return !unicode.IsLetter(r) }) {
		if letters := []rune(word); len(letters) >= 5 {
			stems = append(stems, string(letters[:5]))
		}
	}
	return stems
}

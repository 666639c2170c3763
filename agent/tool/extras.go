package tool

import (
	"context"

	"innkeep/agent/memory"
	"innkeep/issues/visits"
	"innkeep/knowledge/rank"
)

// forService finds a time for the service that the guest means. With none that fits, it shows what
// the manual says, or what there is, or passes the wish to a person.
func (c ScheduleVisit) forService(ctx context.Context, t *Turn) (Outcome, error) {
	s, err := t.stayMeant(ctx, c.StayRef, t.Current, c)
	if s == nil {
		return Asked, err
	}
	services, err := visits.OnOffer(ctx, t.Tx, t.Conversation.Operator, s.Currency)
	if err != nil {
		return "", err
	}
	embed := func(text string) []float32 { return t.Vector(ctx, text) }
	if service, found := visits.ServiceMeant(services, c.Service, embed); found {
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
	t.askToChoose(memory.AskOneOf, "visit.ask_service", append(choices, choice{t.words().T("button.other_service"), AskPerson{Reason: memory.OtherRequest}}))
	return Asked, nil
}

func (t *Turn) describeService(s visits.Service) string {
	if s.PriceMinor == 0 {
		return s.Name
	}
	return s.Name + " · " + t.words().Money(s.Price())
}

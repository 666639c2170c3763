package channels

import (
	"regexp"
	"slices"
	"strings"

	"innkeep/internal/i18n"
	"innkeep/stays"
	"innkeep/stays/channels/ical"
)

const (
	blockWords = `block(ed)?|not available|unavailable|owner|maintenance|bloque(ado|e)?|no disponible|indisponi[bv]\w+|` +
		`blockiert|gesperrt|nicht verfugbar|bloccato|non disponibile|propr?ieta\w+|eigentumer`
	stayWords = `reserved|reservation|booked|booking|reservad[oa]|reserva|reservee?|reserviert|gebucht|buchung|prenotato|prenotazione`
)

// Titles are matched once folded.
var (
	blockTitle    = regexp.MustCompile(`\b(` + blockWords + `)\b`)
	stayTitle     = regexp.MustCompile(`^(` + stayWords + `)\s*($|[-–:(])`)
	noGuest       = regexp.MustCompile(`^(` + blockWords + `)\b`)
	reminderTitle = regexp.MustCompile(`^check[- ]?(in|out)\b`)

	titleName  = regexp.MustCompile(`^\pL+\s*[-–:]\s*([^(]+)`)
	airbnbCode = regexp.MustCompile(`/reservations?/(?:details/|itinerary\?code=)([A-Z0-9]{6,12})\b|\((HM[A-Z0-9]{8})\)`)
)

// sighting is an event as one poll shows it.
type sighting struct {
	eventRow
	cancelled bool
}

// sightings classifies a calendar's events, without repeats, reminders and the home's own published ones.
func sightings(calendar ical.Calendar, channel stays.Source, ownDomain string) []sighting {
	var found []sighting
	seen := map[sighting]bool{}
	for _, e := range calendar.Events {
		if strings.HasSuffix(e.UID, ownDomain) || isReminder(e, calendar.Events) {
			continue
		}
		s := classify(e, channel, calendar.Producer)
		if !seen[s] {
			seen[s] = true // before it has its UID, since a repeat may have another
			s.UID = storable(e.UID, 300)
			found = append(found, s)
		}
	}
	return found
}

func classify(e ical.Event, channel stays.Source, producer string) sighting {
	s := sighting{cancelled: e.Cancelled}
	s.Nights, s.Title = stays.Nights{CheckIn: e.CheckIn, CheckOut: e.CheckOut}, storable(e.Summary, 200)
	if code := airbnbCode.FindStringSubmatch(e.Summary + " " + e.Description); code != nil {
		s.Code = code[1] + code[2]
	}
	name := ""
	if parts := titleName.FindStringSubmatch(s.Title); parts != nil {
		name = strings.TrimSpace(parts[1])
	}
	switch title := i18n.Fold(s.Title); {
	case e.Tentative, s.Count() > stays.MaxNights && !blockTitle.MatchString(title):
		s.Kind = kindClosed
	case s.Code != "":
		s.Kind = kindStay
	case stayTitle.MatchString(title) && !noGuest.MatchString(i18n.Fold(name)):
		s.Kind, s.GuestName = kindStay, name
	case channel == Booking: // It gives guests and closed dates the same title.
		s.Kind = kindClosed
	case blockTitle.MatchString(title) && (channel == Airbnb || strings.HasPrefix(title, "airbnb")):
		s.Kind = kindWindow
	case blockTitle.MatchString(title):
		s.Kind = kindBlock
	case strings.Contains(producer, "Smoobu") && strings.Contains(title, ","): // "GUEST, HOME"
		s.Kind = kindStay
		s.GuestName, _, _ = strings.Cut(s.Title, ",")
	default:
		s.Kind = kindClosed
	}
	return s
}

// isReminder recognises a one-day "Check-in" or "Check-out" on the first or last day of another event.
func isReminder(e ical.Event, all []ical.Event) bool {
	return e.CheckOut == e.CheckIn.AddDays(1) && reminderTitle.MatchString(strings.ToLower(e.Summary)) &&
		slices.ContainsFunc(all, func(other ical.Event) bool {
			return (other.CheckIn == e.CheckIn || other.CheckOut == e.CheckIn) && !reminderTitle.MatchString(strings.ToLower(other.Summary))
		})
}

// storable returns a stranger's text as one short line that PostgreSQL accepts.
func storable(text string, most int) string {
	runes := []rune(strings.Join(strings.Fields(strings.ReplaceAll(text, "\x00", "")), " "))
	return string(runes[:min(len(runes), most)])
}

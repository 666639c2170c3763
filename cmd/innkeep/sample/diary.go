package sample

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/i18n"
	"innkeep/internal/token"
	"innkeep/stays"
)

// The diary covers these days around today.
const (
	diaryFrom = -150
	diaryTo   = 75
)

// A stay is a booking in the diary.
type stay struct {
	home     string
	arrives  int // days from today
	nights   int
	party    int
	source   stays.Source
	guest    stays.Guest
	doorCode string
}

var (
	hannah = stays.Guest{Name: "Hannah Weber", Email: GuestInHouse, Phone: "+44 7700 900142"}
	daniel = stays.Guest{Name: "Daniel Okafor", Email: GuestWithTwo, Phone: "+44 7700 900377"}
)

// featured are the stays that the demo's tour, and its sample work, are about.
var featured = []stay{
	{home: "orange-tree-patio", arrives: -1, nights: 6, party: 3, source: stays.Direct, guest: hannah},
	{home: "cupola-attic", arrives: 19, nights: 3, party: 2, source: stays.Direct, guest: daniel},
	{home: "heron-houseboat", arrives: 47, nights: 4, party: 2, source: stays.Direct, guest: daniel},
	{home: "jordaan-gable-house", arrives: 0, nights: 3, party: 5, source: "airbnb", guest: stays.Guest{Name: "Camille Roux", Phone: "+44 7700 900518"}, doorCode: "270519"},
	{home: "arno-terrace", arrives: -2, nights: 5, party: 4, source: "booking", guest: stays.Guest{Name: "Jonas Lindqvist", Phone: "+44 7700 900664"}},
	{home: "windmill-cottage", arrives: -3, nights: 3, party: 4, source: stays.Direct, guest: stays.Guest{Name: "Priya Nair", Email: "priya.nair@example.com"}},
}

var (
	givenNames = strings.Fields("Aiko Bruno Chloé Diego Elif Felix Greta Hugo Imogen João Katja Luca Maeve Nikhil Olivia Pablo")
	surnames   = strings.Fields("Almeida Brandt Castillo Dubois Eriksen Fontana Gallagher Haddad Ito Jansen Kowalski Moreau Novak")
	sources    = []stays.Source{"airbnb", "airbnb", "booking", "booking", "vrbo", stays.Direct, stays.Direct}
)

// fillDiary books the featured stays, then others around them, the same on every run.
func fillDiary(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
	homes, err := stays.Properties(ctx, tx, by.Operator)
	if err != nil {
		return err
	}
	dice := rand.New(rand.NewPCG(1, 1)) //nolint:gosec // the diary is meant to be predictable
	for _, home := range homes {
		for _, s := range append(featuredAt(home), passersBy(dice, home)...) {
			if err := s.book(ctx, tx, by, home); err != nil {
				return err
			}
		}
	}
	return nil
}

func featuredAt(home *stays.Property) (at []stay) {
	for _, s := range featured {
		if s.home == home.Slug {
			at = append(at, s)
		}
	}
	return at
}

// passersBy makes the past busy and leaves the future mostly free, for visitors to book. It
// keeps a few days clear around each featured stay, so that those can be moved or extended.
func passersBy(dice *rand.Rand, home *stays.Property) (diary []stay) {
	const margin = 3
	for day := diaryFrom + dice.IntN(5); day < diaryTo; {
		s := stay{
			arrives: day, nights: max(home.MinNights, 2) + dice.IntN(4), party: max(1, home.MaxGuests-dice.IntN(2)),
			source: pick(dice, sources), guest: stays.Guest{Name: pick(dice, givenNames) + " " + pick(dice, surnames)},
		}
		if s.source == stays.Direct && day > 0 {
			s.guest.Email = strings.ReplaceAll(i18n.Fold(s.guest.Name), " ", ".") + "@example.com"
		}
		crowds := slices.ContainsFunc(featuredAt(home), func(f stay) bool {
			return s.arrives < f.arrives+f.nights+margin && f.arrives < s.arrives+s.nights+margin
		})
		if !crowds {
			diary = append(diary, s)
		}
		day += s.nights + dice.IntN(4)
		if day > 0 {
			day += 6 + dice.IntN(14)
		}
	}
	return diary
}

func pick[T any](dice *rand.Rand, from []T) T { return from[dice.IntN(len(from))] }

// book passes over a stay whose nights are taken. A direct stay that has begun is paid for.
func (s stay) book(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, home *stays.Property) error {
	arrival := home.Today(by.At).AddDays(s.arrives)
	booking := stays.Booking{
		PropertyID: home.ID, Nights: stays.Nights{CheckIn: arrival, CheckOut: arrival.AddDays(s.nights)},
		Guest: s.guest, Guests: s.party, Source: s.source,
	}
	if s.source != stays.Direct {
		booking.ChannelCode = token.Code(10)
	}
	r, err := stays.Book(ctx, tx, by, booking)
	if _, refused := stays.ObstacleIn(err); refused {
		return nil
	}
	if err == nil && s.doorCode != "" {
		_, err = stays.SetDoorCode(ctx, tx, by, r.ID, s.doorCode)
	}
	if err == nil && s.source == stays.Direct && s.arrives < 0 {
		_, err = stays.RecordPayment(ctx, tx, by, r.ID, r.Balance(), "Card, on arrival", "")
	}
	return err
}

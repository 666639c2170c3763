package imports

import (
	"regexp"
	"strings"

	"innkeep/stays"
)

// listings finds homes by what channels call them. A name that is matched to nil is left out.
type listings map[string]*stays.Property

func newListings(homes []*stays.Property, names []ListingName) listings {
	l, byID, namesakes := listings{}, map[int64]*stays.Property{}, map[string]int{}
	for _, home := range homes {
		l[squash(home.Slug)], byID[home.ID] = home, home
	}
	for _, home := range homes {
		name := squash(home.Name)
		namesakes[name]++
		if namesakes[name] == 1 {
			l[name] = home
		} else {
			delete(l, name) // A person must say which is meant.
		}
	}
	for _, name := range names {
		l[squash(name.Name)] = byID[name.PropertyID]
	}
	delete(l, "")
	return l
}

// listingNumber is what Vrbo adds to a name: "Pine Villa (321 - 20418853)", "#20418853 Pine Villa".
var listingNumber = regexp.MustCompile(`\s*[(\[][\d\s#.:/–-]+[)\]]\s*$|[\s#–-]+\d{5,}[\d\s.–-]*$|^#?\d{5,}\s*[–:-]?\s+`)

func (l listings) find(name string) (*stays.Property, bool) {
	home, ok := l[squash(name)]
	if !ok {
		home, ok = l[squash(listingNumber.ReplaceAllString(name, ""))]
	}
	return home, ok
}

var (
	unitSeparator = regexp.MustCompile(`\s*[,;|\n]\s*|\s+\+\s+`)
	oneUnit       = regexp.MustCompile(`^1 ?[x×] `)
)

// resolve returns the homes of a row, and the names that match none. Booking.com gives a property
// and its units; a unit's name, such as "Studio", may mean something only beside its property's.
func (l listings) resolve(listing, units string) (homes []*stays.Property, unknown []string) {
	if units == "" {
		listing, units = "", listing
	}
	parts := unitSeparator.Split(units, 50)
	for len(parts) > 0 {
		home, length := l.findUnit(listing, parts)
		if length > 0 {
			homes = append(homes, home)
		} else if parts[0] != "" {
			unknown = append(unknown, qualified(listing, parts[0]))
		}
		parts = parts[max(length, 1):]
	}
	if home, ok := l.find(listing); ok && len(homes) == 0 && len(unknown) == 1 {
		return []*stays.Property{home}, nil
	}
	return homes, unknown
}

// findUnit returns the home that the first parts name, and how many of them it takes, or 0.
// A name may itself hold a comma, so the longest run of parts that is known wins.
func (l listings) findUnit(listing string, parts []string) (*stays.Property, int) {
	for length := len(parts); length > 0; length-- {
		unit := oneUnit.ReplaceAllString(strings.Join(parts[:length], ", "), "")
		for _, name := range []string{qualified(listing, unit), unit} {
			if home, ok := l.find(name); ok {
				return home, length
			}
		}
	}
	return nil, 0
}

func qualified(listing, unit string) string { return strings.TrimPrefix(listing+" / "+unit, " / ") }

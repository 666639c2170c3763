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
		if namesakes[name]++; namesakes[name] == 1 {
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
	qualified := func(unit string) string { return strings.TrimPrefix(listing+" / "+unit, " / ") }
	parts := unitSeparator.Split(units, 50)
	for len(parts) > 0 {
		// A name may itself hold a comma, so the longest run of parts that is known wins.
		length := len(parts)
		for ; length > 0; length-- {
			unit := oneUnit.ReplaceAllString(strings.Join(parts[:length], ", "), "")
			home, ok := l.find(qualified(unit))
			if !ok {
				home, ok = l.find(unit)
			}
			if ok {
				homes = append(homes, home)
				break
			}
		}
		if length == 0 && parts[0] != "" {
			unknown = append(unknown, qualified(parts[0]))
		}
		parts = parts[max(length, 1):]
	}
	if home, ok := l.find(listing); ok && len(homes) == 0 && len(unknown) == 1 {
		return []*stays.Property{home}, nil
	}
	return homes, unknown
}

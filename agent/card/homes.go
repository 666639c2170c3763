package card

import (
	"fmt"
	"strings"

	"innkeep/internal/clock"
	"innkeep/internal/i18n"
	"innkeep/internal/money"
	"innkeep/stays"
)

// Home is the public facts of a listing.
type Home struct {
	Slug      string   `json:"slug"`
	Name      string   `json:"name"`
	City      string   `json:"city"`
	MaxGuests int      `json:"max_guests"`
	Bedrooms  *int     `json:"bedrooms,omitempty"`
	Amenities []string `json:"amenities,omitempty"` // as the operator words them
}

// HomeOf returns a property's public facts.
func HomeOf(p *stays.Property) Home {
	return Home{Slug: p.Slug, Name: p.Name, City: p.City, MaxGuests: p.MaxGuests, Bedrooms: p.Bedrooms, Amenities: p.Amenities}
}

// Size words a home's bedrooms and how many it sleeps: "2 bedrooms · sleeps 4".
func (h Home) Size(p i18n.Printer) string {
	var rooms string
	switch {
	case h.Bedrooms == nil:
	case *h.Bedrooms == 0:
		rooms = p.T("home.studio")
	default:
		rooms = p.N("home.bedrooms", *h.Bedrooms)
	}
	return join(" · ", rooms, p.T("home.sleeps", "Count", h.MaxGuests))
}

// Listing is a home before any dates are known. Its "from" price is a guide, never a quote.
type Listing struct {
	Home
	Ordinal int          `json:"ordinal,omitempty"`
	From    money.Amount `json:"from"`
	Press   string       `json:"press"`
}

// Price words the "from" price.
func (l Listing) Price(p i18n.Printer) string { return p.T("home.from", "Price", p.Money(l.From)) }

// Homes is a numbered list of listings.
type Homes struct {
	Homes []Listing `json:"homes"`
}

// Text implements [Card].
func (h Homes) Text(p i18n.Printer) string {
	lines := make([]string, len(h.Homes))
	for i, l := range h.Homes {
		lines[i] = fmt.Sprintf("%d. %s, %s: %s (%s)", l.Ordinal, l.Name, l.City, l.Price(p), l.Size(p))
	}
	return join("\n", lines...)
}

// Details is all that one listing says.
type Details struct {
	Listing
	Description  string          `json:"description"`
	CheckInTime  clock.TimeOfDay `json:"check_in_time"`
	CheckOutTime clock.TimeOfDay `json:"check_out_time"`
}

// Times words when guests may arrive and must leave.
func (d Details) Times(p i18n.Printer) string { return times(p, d.CheckInTime, d.CheckOutTime) }

// Text implements [Card].
func (d Details) Text(p i18n.Printer) string {
	return join("\n", d.Name+", "+d.City, d.Description, d.Size(p)+" · "+d.Price(p), strings.Join(Amenities(p, d.Amenities), ", "), d.Times(p))
}

func times(p i18n.Printer, checkIn, checkOut clock.TimeOfDay) string {
	return p.T("home.times", "In", checkIn.String(), "Out", checkOut.String())
}

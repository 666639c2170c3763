package card

import (
	"fmt"
	"strings"

	"innkeep/internal/i18n"
	"innkeep/internal/money"
	"innkeep/stays"
)

// Trip is some nights for a party.
type Trip struct {
	stays.Nights
	Guests int `json:"guests,omitempty"` // 0 when unknown
}

// Summary spells a trip out: "Mon 10 May – Thu 13 May 2027 · 3 nights · 2 guests".
func (t Trip) Summary(p i18n.Printer) string {
	var party string
	if t.Guests > 0 {
		party = p.N("guests", t.Guests)
	}
	return join(" · ", p.Range(t.CheckIn, t.CheckOut), p.N("nights", t.Count()), party)
}

// Option is a home under its number in a search, with the total that was quoted.
type Option struct {
	Home
	Ordinal int          `json:"ordinal"`
	Total   money.Amount `json:"total"`
	Press   string       `json:"press"` // asks for an offer
}

// Price words the total.
func (o Option) Price(p i18n.Printer) string { return p.T("option.total", "Price", p.Money(o.Total)) }

// Options is one page of a search.
type Options struct {
	Trip
	Search  int      `json:"search"`
	Options []Option `json:"options"`
}

// Text implements [Card].
func (o Options) Text(p i18n.Printer) string {
	lines := []string{o.Summary(p)}
	for _, option := range o.Options {
		lines = append(lines, fmt.Sprintf("%d. %s, %s: %s (%s)", option.Ordinal, option.Name, option.City, option.Price(p), option.Size(p)))
	}
	return join("\n", lines...)
}

// Comparison sets options side by side.
type Comparison struct {
	Trip
	Options []Option `json:"options"`          // each with only the amenities that some other lacks
	Shared  []string `json:"shared,omitempty"` // the amenities that all have
}

// InCommon words what all the options have, if anything.
func (c Comparison) InCommon(p i18n.Printer) string {
	if len(c.Shared) == 0 {
		return ""
	}
	return p.T("option.shared", "Amenities", p.List(Amenities(p, c.Shared)))
}

// Text implements [Card].
func (c Comparison) Text(p i18n.Printer) string {
	lines := []string{c.Summary(p)}
	for _, o := range c.Options {
		lines = append(lines, fmt.Sprintf("%d. %s: %s", o.Ordinal, o.Name, join(" · ", o.Price(p), o.Size(p), strings.Join(Amenities(p, o.Amenities), ", "))))
	}
	return join("\n", append(lines, c.InCommon(p))...)
}

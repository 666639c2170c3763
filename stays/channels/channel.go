package channels

import (
	"cmp"
	"regexp"
	"slices"

	"innkeep/internal/i18n"
	"innkeep/stays"
)

// The marketplaces, which sell nights themselves. Any other feed may only be repeating them.
const (
	Airbnb  stays.Source = "airbnb"
	Booking stays.Source = "booking"
	Vrbo    stays.Source = "vrbo"
)

// Marketplaces lists the channels whose feeds and exports are recognised.
var Marketplaces = []stays.Source{Airbnb, Booking, Vrbo}

var brands = map[stays.Source]*regexp.Regexp{
	Airbnb:  regexp.MustCompile(`\bairbnb\b`),
	Booking: regexp.MustCompile(`\bbooking[-._ ]?com\b|^booking(-\d+)?$`),
	Vrbo:    regexp.MustCompile(`\b(vrbo|homeaway|abritel|fewo.?direkt|stayz|bookabach)\b`),
}

// Recognise returns the marketplace that the first of some texts names, such as a host or a PRODID, or "".
func Recognise(texts ...string) stays.Source {
	for _, text := range texts {
		for _, source := range Marketplaces {
			if brands[source].MatchString(i18n.Fold(text)) {
				return source
			}
		}
	}
	return ""
}

// channelCalled returns the marketplace that a feed's name stands for, or else the name as a channel of its own.
func channelCalled(name string) stays.Source { return cmp.Or(Recognise(name), stays.Source(name)) }

func isMarketplace(source stays.Source) bool { return slices.Contains(Marketplaces, source) }

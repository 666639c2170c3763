package site

import (
	"cmp"

	"cloud.google.com/go/civil"

	"innkeep/agent/card"
	"innkeep/agent/reader/values"
	"innkeep/internal/i18n"
	"innkeep/stays"
)

// Obstacle says why a stay cannot be booked.
func (f Frame) Obstacle(o stays.Obstacle) string {
	return card.Obstacle(f.words(), o)
}

// words is the printer of the chat's cards, so that pages word prices and terms as they do.
func (f Frame) words() i18n.Printer { return card.Words(f.Language) }

// in returns the frame for a part of the page that is in another language.
func (f Frame) in(language i18n.Language) Frame {
	f.Printer = Catalogue.In(language)
	return f
}

func (f Frame) quoteRows(quote stays.Quote) []card.Row {
	return card.QuoteRows(f.words(), quote)
}

func (f Frame) policy(policy stays.Policy, arrival, today civil.Date) string {
	return card.Cancellation(f.words(), policy, arrival, today)
}

func (f Frame) policyOf(r stays.Reservation, today civil.Date) string {
	return card.CancellationOf(f.words(), r, today)
}

func (f Frame) amenity(name string) string { return card.Amenities(f.words(), []string{name})[0] }

var amenityIcons = map[string]string{
	"air conditioning": "snowflake", "balcony": "sun", "barbecue": "flame", "bicycles": "bike", "cot": "baby", "desk": "laptop",
	"dishwasher": "utensils", "dryer": "washing-machine", "fireplace": "flame", "garden": "trees", "heating": "flame",
	"kitchen": "cooking-pot", "lift": "arrow-up-down", "parking": "square-parking", "pets": "paw-print", "pool": "waves-ladder",
	"terrace": "sun", "tv": "tv", "washer": "washing-machine", "wifi": "wifi",
}

func amenityIcon(name string) string { return cmp.Or(amenityIcons[values.Amenity(name)], "check") }

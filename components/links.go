package components

import (
	"net/url"

	"innkeep/agent/card"
)

// Dial returns the link that calls a number.
func Dial(phone string) string { return card.PhoneLink(phone).URL }

// MapLink returns the link that shows an address on a map.
func MapLink(address string) string {
	return "https://www.google.com/maps/search/?api=1&query=" + url.QueryEscape(address)
}

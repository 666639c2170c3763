// Package card holds what a guest is shown, as typed values. Prices, dates, codes and confirmations
// reach a guest only in cards, which code fills from the records and words in the guest's language.
//
// A stored card holds no secret. One that stands for a secret is [Guarded], and is authorised each
// time it is shown.
package card

import (
	"context"
	"embed"
	"slices"
	"strings"
	"time"

	"innkeep/internal/i18n"
	"innkeep/internal/postgres"
	"innkeep/stays"
	"innkeep/stays/access"
)

//go:embed messages
var files embed.FS

var catalogue = i18n.MustLoad(files)

// Words returns the printer that cards are worded with.
func Words(lang i18n.Language) i18n.Printer { return catalogue.In(lang) }

// A Card is one part of a reply. Its type must be listed in kinds, so that it can be stored.
type Card interface {
	// Text words the whole card as plain text. Pass it a printer from [Words].
	Text(p i18n.Printer) string
}

// A Guarded card has a part that depends on who is looking, and when. That part is never stored.
type Guarded interface {
	Card
	// Reveal returns the card as the viewer may see it now.
	Reveal(ctx context.Context, db postgres.Handle, v Viewer) (Card, error)
}

// Viewer is the guest who is looking at a conversation.
type Viewer struct {
	Portfolio   *stays.Portfolio
	Stays       []access.Stay
	Now         time.Time
	OpenOffer   int64 // the request that a yes can accept, or 0
	CheckoutURL func(request int64) string
}

// Cards is the parts of a reply, in order.
type Cards []Card

// Text words the cards as plain text.
func (c Cards) Text(lang i18n.Language) string {
	p := Words(lang)
	parts := make([]string, len(c))
	for i, one := range c {
		parts[i] = one.Text(p)
	}
	return join("\n\n", parts...)
}

// Guarded reports whether any of the cards depends on who is looking.
func (c Cards) Guarded() bool {
	return slices.ContainsFunc(c, func(one Card) bool {
		_, guarded := one.(Guarded)
		return guarded
	})
}

// Reveal returns the cards as a viewer may see them now.
func (c Cards) Reveal(ctx context.Context, db postgres.Handle, v Viewer) (Cards, error) {
	shown := slices.Clone(c)
	for i, one := range c {
		if guarded, ok := one.(Guarded); ok {
			var err error
			if shown[i], err = guarded.Reveal(ctx, db, v); err != nil {
				return nil, err
			}
		}
	}
	return shown, nil
}

// join leaves out the empty parts.
func join(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), separator)
}

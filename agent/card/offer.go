package card

import (
	"context"

	"cloud.google.com/go/civil"

	"innkeep/internal/i18n"
	"innkeep/internal/postgres"
	"innkeep/stays/booking"
	"innkeep/stays/request"
)

// Offer is the exact terms of a booking, change or cancellation that a guest is asked to agree to.
type Offer struct {
	Request int64         `json:"request"`
	Kind    request.Kind  `json:"kind"`
	Home    Home          `json:"home"`
	Terms   booking.Terms `json:"terms"`
	Today   civil.Date    `json:"today"` // at the home, when it was made

	Live     bool   `json:"-"` // it can still be accepted
	Checkout string `json:"-"` // where a live offer to book can also be accepted
}

// Reveal implements [Guarded].
func (o Offer) Reveal(_ context.Context, _ postgres.Handle, v Viewer) (Card, error) {
	o.Live = v.OpenOffer == o.Request
	if o.Live && o.Kind == request.Book {
		o.Checkout = v.CheckoutURL(o.Request)
	}
	return o, nil
}

// Title says what is offered.
func (o Offer) Title(p i18n.Printer) string {
	var code string
	if o.Terms.Before != nil {
		code = o.Terms.Before.Code
	}
	return p.T("offer.title."+string(o.Kind), "Home", o.Home.Name, "City", o.Home.City, "Code", code)
}

// Summary spells out the nights and the party on offer.
func (o Offer) Summary(p i18n.Printer) string { return Trip{o.Terms.Nights, o.Terms.Guests}.Summary(p) }

// Rows returns the lines of the price, and for a change or a cancellation what it means for the guest's money.
func (o Offer) Rows(p i18n.Printer) []Row {
	total, before := o.Terms.Quote.Total, o.Terms.Before
	switch o.Kind {
	case request.Cancel:
		rows := []Row{{p.T("offer.fee"), p.Money(total), true}}
		if before.Paid.Minor != 0 {
			rows = append(rows, Row{Label: p.T("stay.paid"), Value: p.Money(before.Paid)}, balance(p, total.Sub(before.Paid)))
		}
		return rows
	case request.Change:
		difference, label := total.Sub(before.Total), "offer.more"
		if difference.Minor < 0 {
			label = "offer.less"
		}
		rows := []Row{{Label: p.T("offer.instead_of"), Value: Trip{before.Nights, before.Guests}.Summary(p)}}
		rows = append(rows, QuoteRows(p, o.Terms.Quote)...)
		if difference.Minor == 0 {
			return append(rows, Row{Label: p.T("offer.difference"), Value: p.T("offer.none")})
		}
		return append(rows, Row{Label: p.T("offer.difference"), Value: p.T(label, "Price", p.Money(difference.Abs()))})
	default:
		return QuoteRows(p, o.Terms.Quote)
	}
}

// Conditions words the terms of cancellation that come with the offer.
func (o Offer) Conditions(p i18n.Printer) string {
	if o.Kind == request.Cancel {
		return ""
	}
	return join(" ", Cancellation(p, o.Terms.Policy, o.Terms.CheckIn, o.Today), feeThatStays(p, &o.Terms.Quote))
}

// Buttons returns the yes and the no, which answer this offer and no other.
func (o Offer) Buttons(p i18n.Printer) (yes, no Button) { return Answers(p, o.Kind, o.Request) }

// Text implements [Card].
func (o Offer) Text(p i18n.Printer) string {
	var link string
	if o.Checkout != "" {
		link = p.T("offer.checkout") + ": " + o.Checkout
	}
	return join("\n", o.Title(p), o.Summary(p), rowsText(o.Rows(p)), o.Conditions(p), link)
}

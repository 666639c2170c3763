package card

import (
	"context"
	"time"

	"innkeep/internal/i18n"
	"innkeep/internal/money"
	"innkeep/internal/postgres"
	"innkeep/stays/request"
)

// Visit is an appointment at the guest's home: one that stands or, with a Request, one on offer.
type Visit struct {
	Request int64        `json:"request,omitempty"`
	Name    string       `json:"name"` // of the service, or of the issue with its reference
	Home    string       `json:"home"`
	Start   time.Time    `json:"start"`
	End     time.Time    `json:"end"`
	Before  time.Time    `json:"before,omitzero"` // where a move takes it from
	Price   money.Amount `json:"price"`
	Cancel  bool         `json:"cancel,omitempty"`

	Live bool `json:"-"` // the offer can still be accepted
}

// Reveal implements [Guarded].
func (v Visit) Reveal(_ context.Context, _ postgres.Handle, viewer Viewer) (Card, error) {
	v.Live = v.Request != 0 && v.Request == viewer.OpenOffer
	return v, nil
}

// Rows says when the visit is, and what it means for the guest's balance.
func (v Visit) Rows(p i18n.Printer) []Row {
	rows := []Row{{p.T("visit.when"), p.Time(v.Start) + "–" + v.End.Format("15:04"), true}}
	switch {
	case !v.Before.IsZero():
		rows = append(rows, Row{Label: p.T("offer.instead_of"), Value: p.Time(v.Before)})
	case v.Price.Minor != 0 && v.Cancel:
		rows = append(rows, Row{Label: p.T("visit.refunded"), Value: p.Money(v.Price)})
	case v.Price.Minor != 0:
		rows = append(rows, Row{Label: p.T("visit.charged"), Value: p.Money(v.Price)})
	}
	return rows
}

// Buttons returns the yes and the no, which answer this offer and no other.
func (v Visit) Buttons(p i18n.Printer) (yes, no Button) { return Answers(p, request.Visit, v.Request) }

// Text implements [Card].
func (v Visit) Text(p i18n.Printer) string { return join("\n", v.Name, v.Home, rowsText(v.Rows(p))) }

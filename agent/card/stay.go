package card

import (
	"innkeep/internal/clock"
	"innkeep/internal/i18n"
	"innkeep/internal/money"
	"innkeep/stays"
)

// Stay is a reservation as it stood when it was shown.
type Stay struct {
	Trip
	Code         string          `json:"code"`
	Home         Home            `json:"home"`
	Source       stays.Source    `json:"source"`
	Cancelled    bool            `json:"cancelled,omitempty"`
	CheckInTime  clock.TimeOfDay `json:"check_in_time"`
	CheckOutTime clock.TimeOfDay `json:"check_out_time"`
	Total        money.Amount    `json:"total,omitzero"` // extras included; zero for a channel's stay, whose price is the channel's affair
	Paid         money.Amount    `json:"paid,omitzero"`
	Balance      money.Amount    `json:"balance,omitzero"`
}

// StayOf returns the card of a reservation at a home.
func StayOf(r stays.Reservation, home *stays.Property) Stay {
	s := Stay{
		Trip: Trip{r.Nights, r.Guests}, Code: r.Code, Home: HomeOf(home), Source: r.Source, Cancelled: r.Status == stays.Cancelled,
		CheckInTime: home.CheckInTime, CheckOutTime: home.CheckOutTime, Paid: r.Paid(),
	}
	if r.BalanceKnown() {
		s.Balance = r.Balance()
	}
	if total, known := r.Total(); known && r.Source == stays.Direct {
		s.Total = total.Add(r.Extras())
	}
	return s
}

// Title names the home and the reservation.
func (s Stay) Title(p i18n.Printer) string {
	key := "stay.title"
	if s.Cancelled {
		key = "stay.cancelled"
	}
	return p.T(key, "Home", s.Home.Name, "City", s.Home.City, "Code", s.Code)
}

// Times words when the guest may arrive and must leave; a cancelled stay has none.
func (s Stay) Times(p i18n.Printer) string {
	if s.Cancelled {
		return ""
	}
	return times(p, s.CheckInTime, s.CheckOutTime)
}

// Rows returns where the stay was booked and how its money stands.
func (s Stay) Rows(p i18n.Printer) []Row {
	var rows []Row
	switch {
	case s.Source != stays.Direct:
		rows = append(rows, Row{Label: p.T("stay.booked_on"), Value: s.Source.Name()})
	case s.Cancelled:
		rows = append(rows, Row{Label: p.T("offer.fee"), Value: p.Money(s.Total)})
	case s.Total.Currency != "":
		rows = append(rows, Row{Label: p.T("line.total"), Value: p.Money(s.Total)})
	}
	if s.Paid.Minor != 0 {
		rows = append(rows, Row{Label: p.T("stay.paid"), Value: p.Money(s.Paid)})
	}
	if s.Balance.Minor != 0 {
		rows = append(rows, balance(p, s.Balance))
	}
	return rows
}

// Text implements [Card].
func (s Stay) Text(p i18n.Printer) string {
	return join("\n", s.Title(p), s.Summary(p), s.Times(p), rowsText(s.Rows(p)))
}

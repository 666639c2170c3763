package imports

import (
	"innkeep/internal/sheet"
	"innkeep/stays"
)

// settleDateOrder works out whether the day or the month comes first. The right order makes every
// row a stay of as many nights as it says, and failing that, booked on a date that exists.
// It is a fault if both orders do and they give different dates: a likelier length is no proof.
func (f *file) settleDateOrder(records []*record) sheet.DateOrder {
	var (
		lead, bookedLead int // how many more rows fit day first than month first
		doubtful         *record
	)
	for _, r := range records {
		day, dayFits := r.tryNights(sheet.DayFirst)
		month, monthFits := r.tryNights(sheet.MonthFirst)
		lead += vote(dayFits, monthFits)
		if doubtful == nil && day != month && (dayFits || monthFits) {
			doubtful = r
		}
		if booked := r.value("booked_on"); booked != "" {
			_, dayErr := f.Date(booked, sheet.DayFirst)
			_, monthErr := f.Date(booked, sheet.MonthFirst)
			bookedLead += vote(dayErr == nil, monthErr == nil)
		}
	}
	if lead == 0 {
		lead = bookedLead
	}
	if lead < 0 {
		return sheet.MonthFirst
	}
	if lead == 0 && doubtful != nil {
		f.DatesInDoubt = true
		doubtful.fail("check_in", "%q may have the day or the month first, and the file does not settle which. "+
			"Say which, add a column of nights, or write dates as 2027-05-10", doubtful.text("check_in"))
	}
	return sheet.DayFirst
}

func vote(day, month bool) int {
	switch {
	case day == month:
		return 0
	case day:
		return 1
	}
	return -1
}

func (r *record) tryNights(order sheet.DateOrder) (nights stays.Nights, fits bool) {
	nights.CheckIn, _ = r.file.Date(r.text("check_in"), order)
	nights.CheckOut, _ = r.file.Date(r.text("check_out"), order)
	stated, err := sheet.Count(r.text("nights"), 1, stays.MaxNights)
	if r.text("check_out") == "" && err == nil && nights.CheckIn.IsValid() {
		nights.CheckOut = nights.CheckIn.AddDays(stated)
	}
	return nights, nights.Validate() == nil && (err != nil || stated == nights.Count())
}

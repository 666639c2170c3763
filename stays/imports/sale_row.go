package imports

import (
	"cmp"
	"errors"
	"regexp"
	"strings"

	"cloud.google.com/go/civil"

	"innkeep/internal/money"
	"innkeep/internal/problem"
	"innkeep/internal/sheet"
	"innkeep/stays"
	"innkeep/stays/channels"
)

var cancelledWords = loadVocabulary("cancelled")

// status reads a label such as "Currently hosting" or "Annulée par le voyageur". Only a cancelled one means no stay.
func (r *record) status() stays.Status {
	label := words(r.value("status"))
	if len(label) == 0 {
		return ""
	}
	for i := range label {
		rest := strings.Join(label[i:min(i+3, len(label))], "")
		for stem := range cancelledWords.phrases {
			if strings.HasPrefix(rest, stem) && !means(r.text("status"), "standing") {
				return stays.Cancelled
			}
		}
	}
	return stays.Confirmed
}

func (r *record) nights(order sheet.DateOrder, checkCount bool) stays.Nights {
	asDate := func(cell string) (civil.Date, error) { return r.file.Date(cell, order) }
	checkIn, hasStart := parse(r, "check_in", asDate)
	checkOut, hasEnd := parse(r, "check_out", asDate)
	stated, hasCount := r.count("nights", 9999)
	if r.value("check_out") == "" && hasCount && hasStart {
		checkOut, hasEnd = checkIn.AddDays(stated), true
	}
	nights := stays.Nights{CheckIn: checkIn, CheckOut: checkOut}
	switch {
	case r.value("check_in") == "":
		r.fail("check_in", "it is empty")
	case r.value("check_out") == "" && !hasEnd:
		r.fail("check_out", "it is empty")
	case !hasStart || !hasEnd: // parse has reported the fault.
	case nights.Validate() != nil:
		r.fail("check_out", "%s is not a stay: %s", nights, problem.Message(nights.Validate()))
	case checkCount && stated > 0 && stated != nights.Count():
		r.fail("nights", "it says %d nights, but %s is %d", stated, nights, nights.Count())
	}
	return nights
}

// party counts adults and children. Channels count no infant against a home's size.
func (r *record) party() int {
	if all, _ := r.count("guests", stays.MaxParty); all > 0 {
		return all
	}
	adults, _ := r.count("adults", stays.MaxParty)
	children, _ := r.count("children", stays.MaxParty)
	if adults == 0 {
		return 0 // Children do not come alone, so the party is unknown.
	}
	return adults + children
}

// guest drops a contact detail that cannot be used, rather than lose the stay over it.
func (r *record) guest() stays.Guest {
	guest := stays.Guest{Name: cmp.Or(r.value("guest"), r.value("booked_by"))}
	if cell := r.value("email"); cell != "" {
		if guest.Email, _ = asEmail(cell); guest.Email == "" {
			r.file.note("Row %d: %.60q is not an email address, and was left out.", r.row.Number, cell)
		}
	}
	// A spreadsheet may have wrapped the number as ="0034…", or rounded it to 3.46E+10.
	if phone := strings.Trim(r.value("phone"), `'="`); len(phone) <= 50 && !strings.Contains(strings.ToUpper(phone), "E+") {
		guest.Phone = phone
	}
	guest, err := guest.Cleaned()
	if err != nil {
		r.fail("guest", "the name is longer than 200 characters")
	}
	return guest
}

// total is what the stay earns. A cancelled row's price is what it would have cost, so it is unknown.
func (r *record) total(status stays.Status, currency string) *money.Amount {
	meaning := "price"
	if r.file.has("earnings") && (status == stays.Cancelled || !r.file.has("price")) {
		meaning = "earnings"
	} else if status == stays.Cancelled {
		return nil
	}
	stated, _ := parse(r, "currency", func(cell string) (string, error) { return sheet.Currency(cell, currency) })
	amount, given := r.amount(meaning, cmp.Or(stated, currency))
	if given && amount.Minor < 0 && status != stays.Cancelled {
		r.fail(meaning, "%q is less than nothing", r.text(meaning))
	}
	if !given || amount.Minor < 0 {
		return nil
	}
	return &amount
}

var codeShapes = map[stays.Source]*regexp.Regexp{
	channels.Airbnb:  regexp.MustCompile(`^HM[A-Z0-9]{6,10}$`),
	channels.Booking: regexp.MustCompile(`^\d{9,11}$`),
	channels.Vrbo:    regexp.MustCompile(`^HA-[A-Z0-9]+$`),
}

func channelOfCode(code string) stays.Source {
	for source, shape := range codeShapes {
		if shape.MatchString(code) {
			return source
		}
	}
	return ""
}

// source tells the channel from the row's own word for it, or else from the shape of its code.
func (r *record) source(code string) stays.Source {
	named := r.value("source")
	if means(named, "direct") {
		return stays.Direct
	}
	if source := cmp.Or(channels.Recognise(named), channelOfCode(code)); source != "" {
		return source
	}
	if name := strings.Join(words(named), "-"); name != "" && len(name) <= 40 {
		return stays.Source(name)
	}
	return "other"
}

func (r *record) code() string {
	code, _ := parse(r, "code", func(cell string) (string, error) {
		if strings.HasPrefix(cell, "#") && strings.ContainsAny(cell, "!?") {
			return "", errors.New("is a spreadsheet's error, not a code")
		}
		return sheet.Identifier(strings.Trim(cell, `'="#`))
	})
	if len(code) > 60 {
		r.fail("code", "it is longer than 60 characters")
	}
	return strings.ToUpper(code)
}

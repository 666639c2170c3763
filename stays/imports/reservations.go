package imports

import (
	"context"
	"reflect"
	"slices"
	"time"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/sheet"
	"innkeep/stays"
	"innkeep/stays/channels"
)

var reservationHeadings = loadVocabulary("reservations")

// export reads a channel's file as sales, one for each home of each booking.
type export struct {
	*file
	listings listings
	order    sheet.DateOrder
	payments bool // Airbnb's earnings: a row is a payment, and settles neither the total nor the status

	sales []channels.Sale
	rows  []int // of each sale
	first map[saleKey]int
}

type saleKey struct {
	home   int64
	code   string
	nights stays.Nights // only without a code
	status stays.Status // likewise
}

// importReservations records the stays of a channel's export.
func (f *file) importReservations(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, order sheet.DateOrder) error {
	homes, err := stays.Properties(ctx, tx, by.Operator)
	if err != nil {
		return err
	}
	names, err := ListingNames(ctx, tx, by.Operator)
	if err != nil {
		return err
	}
	e, err := f.readExport(newListings(homes, names), order)
	if err != nil {
		return err
	}
	outcomes, err := channels.Merge(ctx, tx, by, e.sales)
	if err != nil {
		return err
	}
	effects := map[channels.Merged]Effect{channels.Added: Added, channels.Changed: Changed, channels.Unchanged: Unchanged, channels.Outdated: Unchanged}
	for i, sale := range e.sales {
		if outcomes[i] == channels.Outdated {
			f.note("Row %d stays cancelled, because the channel's calendar has dropped it.", e.rows[i])
		}
		f.count(e.rows[i], effects[outcomes[i]], func() []string { return saleValues(sale, homes) })
	}
	return nil
}

func (f *file) readExport(l listings, order sheet.DateOrder) (*export, error) {
	f.inferColumns(l)
	required := []string{"check_in"}
	if !f.has("unit") {
		required = append(required, "listing")
	}
	if !f.has("nights") {
		required = append(required, "check_out")
	}
	if err := f.require(required...); err != nil {
		return nil, err
	}
	e := &export{file: f, listings: l, order: order, first: map[saleKey]int{}}
	records := f.records()
	e.payments = !f.has("status") && slices.ContainsFunc(records, func(r *record) bool {
		return means(r.text("type"), "reservation") || means(r.text("type"), "payout")
	})
	records = slices.DeleteFunc(records, func(r *record) bool {
		noSale := e.payments && !means(r.text("type"), "reservation") || means(r.text("status"), "inquiry")
		if noSale {
			f.Skipped++
		}
		return noSale
	})
	if e.order == "" {
		e.order = f.settleDateOrder(records)
	}
	for _, r := range records {
		e.read(r)
	}
	return e, f.refusal()
}

func (e *export) read(r *record) {
	sale := channels.Sale{Status: r.status(), Code: r.code()}
	homes := e.homesOf(r, sale.Status)
	if len(homes) == 0 && !r.faulty {
		e.Skipped++
		return
	}
	if sale.Code == "" && e.has("code") && !e.has("source") && !r.faulty {
		r.fail("code", "it is empty")
	}
	sale.Nights, sale.Guest, sale.Source = r.nights(e.order, !e.payments), r.guest(), r.source(sale.Code)
	switch {
	case len(homes) > 1:
		e.note("Row %d gives one party and price for %d homes, so both are left unknown.", r.row.Number, len(homes))
	case len(homes) == 1 && !e.payments:
		sale.Guests, sale.Total = r.party(), r.total(sale.Status, homes[0].Currency)
	}
	for _, home := range homes {
		if home != nil && !r.faulty {
			sale.PropertyID = home.ID
			e.add(r, sale)
		}
	}
}

// homesOf returns a row's homes, with nil for any that is left out, or none if they all are.
func (e *export) homesOf(r *record, status stays.Status) []*stays.Property {
	column := "listing"
	if r.text("unit") != "" || !e.has(column) {
		column = "unit"
	}
	homes, unknown := e.listings.resolve(r.text("listing"), r.text("unit"))
	if status == stays.Cancelled {
		unknown = nil // The home may be one that the operator no longer has.
	} else if len(homes)+len(unknown) == 0 {
		r.fail(column, "it is empty")
	}
	for _, name := range unknown {
		r.faulty = true
		if !slices.Contains(e.UnknownListings, name) && len(e.UnknownListings) < maxFaults {
			e.UnknownListings = append(e.UnknownListings, name)
			r.fail(column, "%.100q is not the name of exactly one home; match it to a home on the import page", name)
		}
	}
	if !slices.ContainsFunc(homes, func(home *stays.Property) bool { return home != nil }) {
		return nil
	}
	return homes
}

// add keeps a sale unless an earlier row has it. Two rows that disagree about one stay are a fault.
func (e *export) add(r *record, sale channels.Sale) {
	key := saleKey{home: sale.PropertyID, code: sale.Code}
	if sale.Code == "" {
		key.nights, key.status = sale.Nights, sale.Status
	}
	switch i, repeated := e.first[key]; {
	case !repeated:
		e.first[key] = len(e.sales)
		e.sales, e.rows = append(e.sales, sale), append(e.rows, r.row.Number)
	case e.payments || reflect.DeepEqual(e.sales[i], sale):
		e.Skipped++
	default:
		r.fail("code", "row %d has the same stay with other details; remove the older of the two", e.rows[i])
	}
}

func saleValues(sale channels.Sale, homes []*stays.Property) []string {
	home := homes[slices.IndexFunc(homes, func(home *stays.Property) bool { return home.ID == sale.PropertyID })]
	total := "Unknown"
	if sale.Status == stays.Cancelled {
		total = "Cancelled"
	} else if sale.Total != nil {
		total = sale.Total.String()
	}
	const day = "2 Jan 2006"
	nights := sale.CheckIn.In(time.UTC).Format(day) + " to " + sale.CheckOut.In(time.UTC).Format(day)
	return []string{home.Name, sale.Name, nights, sale.Source.Name() + " " + sale.Code, total}
}

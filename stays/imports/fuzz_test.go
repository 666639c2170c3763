package imports

import (
	"testing"

	"innkeep/stays"
)

// FuzzRows holds that no sheet crashes the readers, and that whatever they accept is a valid record.
func FuzzRows(f *testing.F) {
	f.Add([]byte("name,city,timezone,max_guests,nightly_rate,currency,check_in_time\nHut,Tarifa,Europe/Madrid,2,90,EUR,3pm\n"))
	f.Add([]byte("Book number;Check-in;Check-out;Price;Unit type\n4000000001;13/07/2027;15/07/2027;1.200,00 €;Hut, Hut\nTotal;;;1.200,00 €;\n"))
	homes := newListings([]*stays.Property{{ID: 1, Slug: "hut", Name: "Hut", Rates: stays.Rates{Currency: "EUR"}}}, nil)
	f.Fuzz(func(t *testing.T, data []byte) {
		if file, err := open(data, propertyHeadings, nil); err == nil {
			for _, row := range file.readProperties(nil) {
				if err := row.home.Validate(); err != nil && len(file.Faults) == 0 {
					t.Errorf("accepted a home whose %v", err)
				}
			}
		}
		if file, err := open(data, reservationHeadings, nil); err == nil {
			if e, err := file.readExport(homes, ""); err == nil {
				for _, sale := range e.sales {
					if err := sale.Validate(); err != nil {
						t.Errorf("accepted %s: %v", sale.Nights, err)
					}
				}
			}
		}
	})
}

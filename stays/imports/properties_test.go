package imports_test

import (
	"slices"
	"testing"

	"innkeep/internal/accounts"
	"innkeep/internal/mail/mailtest"
	"innkeep/stays"
	"innkeep/stays/channels"
	"innkeep/stays/imports"
	"innkeep/stays/staystest"
)

const homesHeader = "slug,name,city,timezone,max_guests,nightly_rate,currency"

func (o office) home(slug string) *stays.Property {
	o.T.Helper()
	home, err := stays.PropertyBySlug(o.T.Context(), o.DB, o.Operator.ID, slug)
	if err != nil {
		o.T.Fatal(err)
	}
	return home
}

func TestASheetOfHomesIsReadAsPeopleWriteIt(t *testing.T) {
	o := office{staystest.New(t)}
	sheet := []string{
		"Our homes;;;;;;;;;",
		"Nombre;Ciudad;Zona horaria;Plazas;Precio por noche (€);Moneda;Dormitorios;Servicios;Check-in time;IVA",
		"L'Ático Azul;Cádiz;europe/madrid;4;1.250,50 €;eur;Estudio;wifi, terraza;4 pm;10 %",
		"Total;;;4;1.250,50 €;;;;;",
	}
	o.run(imports.Properties, sheet...)
	home := o.home("latico-azul")
	if home.Timezone != "Europe/Madrid" || home.NightlyRate != 1250_50 || home.Currency != "EUR" || *home.Bedrooms != 0 ||
		!slices.Equal(home.Amenities, []string{"wifi", "terraza"}) || home.CheckInTime.String() != "16:00" || home.TaxBasisPoints != 1000 {
		t.Errorf("got %+v", home)
	}
	if got := effects(o.run(imports.Properties, sheet...)); got != "0 added, 0 changed, 1 unchanged" {
		t.Errorf("again: %s", got)
	}
}

func TestAKnownHomeKeepsWhatTheSheetLacks(t *testing.T) {
	o := office{staystest.New(t)}
	o.Home("Dune Hut")
	o.run(imports.Properties, homesHeader, "dune-hut,Dune Cabin,Tarifa,Europe/Madrid,2,95,EUR")
	if home := o.home("dune-hut"); home.Name != "Dune Cabin" || home.NightlyRate != 95_00 || home.CleaningFee != 30_00 {
		t.Errorf("got %+v", home)
	}
}

func TestAFaultySheetOfHomesImportsNothing(t *testing.T) {
	o := office{staystest.New(t)}
	for row, says := range map[string]string{
		"b,B,Tarifa,Europe/Tarifa,2,90,EUR":  `Row 3, column "timezone"`,
		"b,B,Tarifa,Europe/Madrid,2,0,EUR":   `Row 3, column "nightly_rate": must be more than zero`,
		"b,B,Tarifa,Europe/Madrid,2,£90,EUR": "not in the home's currency",
		"b,B,Tarifa,Europe/Madrid,2,N/A,EUR": `"N/A" stands for no value`,
		"b,B,,Europe/Madrid,2,90,EUR":        `column "city": it is empty`,
		"a,B,Tarifa,Europe/Madrid,2,90,EUR":  "row 2 is also",
	} {
		o.refuses(job(imports.Properties, homesHeader, "a,A,Tarifa,Europe/Madrid,2,90,EUR", row), says)
	}
	o.refuses(job(imports.Properties, "name,city,currency", "A,Tarifa,EUR"), "no column for timezone, max_guests, nightly_rate")
	o.refuses(job(imports.Properties, homesHeader+",airbnb_feed", "a,A,Tarifa,Europe/Madrid,2,90,EUR,not an address"), `column "airbnb_feed"`)
	if homes, err := stays.Properties(t.Context(), o.DB, o.Operator.ID); err != nil || len(homes) > 0 {
		t.Errorf("got %d homes, %v", len(homes), err)
	}
}

func TestASheetTiesAHomeToItsOwnerAndChannels(t *testing.T) {
	o := office{staystest.New(t)}
	sheet := []string{
		homesHeader + ",Owner email,Airbnb iCal,Airbnb listing",
		"dune-hut,Dune Hut,Tarifa,Europe/Madrid,2,90,EUR,Olga@Example.com,webcal://calendar.example/1.ics,Sunny hut ☀ by the sea",
	}
	o.run(imports.Properties, sheet...)
	home := o.home("dune-hut")
	owner, err := accounts.UserByID(t.Context(), o.DB, o.Operator.ID, *home.OwnerID)
	if err != nil || owner.Email != "olga@example.com" || owner.Role != accounts.Owner || len(mailtest.Queued(t, o.DB)) > 0 {
		t.Errorf("owner %+v, %v", owner, err)
	}
	feed, err := channels.FeedByName(t.Context(), o.DB, o.Operator.ID, home.ID, "airbnb")
	if err != nil || feed.URL != "https://calendar.example/1.ics" {
		t.Errorf("feed %+v, %v", feed, err)
	}
	if got := effects(o.run(imports.Properties, sheet...)); got != "0 added, 0 changed, 1 unchanged" {
		t.Errorf("again: %s", got)
	}
	o.run(imports.Reservations, "Confirmation code,Start date,End date,Listing", "HMAAAAAAA1,2027-07-01,2027-07-03,Sunny hut by the sea")
	o.hasStays("dune-hut|2027-07-01 to 2027-07-03|airbnb HMAAAAAAA1||0|?|confirmed")
}

package imports_test

import (
	"testing"

	"innkeep/internal/jobs/jobstest"
	"innkeep/internal/mail/mailtest"
	"innkeep/internal/sheet"
	"innkeep/stays"
	"innkeep/stays/imports"
	"innkeep/stays/staystest"
)

const (
	airbnbHeader  = "Confirmation code,Status,Guest name,# of adults,# of children,# of infants,Start date,End date,# of nights,Listing,Earnings"
	bookingHeader = "Book number,Guest name(s),Check-in,Check-out,Status,Persons,Price,Unit type"
)

func withHomes(inn *staystest.Inn) office {
	inn.Home("Dune Hut")
	inn.Home("Reef Flat", func(p *stays.Property) { p.Name = "Reef Flat, Sea View" })
	return office{inn}
}

func TestExportsAreRecognisedInEachLanguage(t *testing.T) {
	base := staystest.New(t)
	const nights = "dune-hut|2027-07-03 to 2027-07-06|"
	for name, c := range map[string]struct{ header, row, want string }{
		"Airbnb, German": {
			"Bestätigungs-Code;Status;Name des Gastes;Anzahl der Erwachsenen;Anzahl der Kinder;Startdatum;Enddatum;Anzahl der Nächte;Inserat;Einkünfte",
			"HMAAAAAAA1;Gast bewerten;Uwe Roß;2;1;03.07.2027;06.07.2027;3;Dune Hut;1.200,50 €", "airbnb HMAAAAAAA1|Uwe Roß|3|1200.50 EUR|confirmed",
		},
		"Airbnb, Italian, cancelled with money kept": {
			"Codice di conferma;Stato;Nome dell'ospite;N. di adulti;Data di inizio;Data di fine;N. di notti;Annuncio;Guadagni",
			"HMAAAAAAA1;Cancellata dall'ospite;Ada Neri;2;3/7/2027;6/7/2027;3;Dune Hut;50,00 €", "airbnb HMAAAAAAA1|Ada Neri|2|50.00 EUR|cancelled",
		},
		"Airbnb, a review that expires": {
			airbnbHeader, "HMAAAAAAA1,Review guest - expires soon,Al Day,1,0,1,7/3/2027,7/6/2027,3,Dune Hut,$300", "airbnb HMAAAAAAA1|Al Day|1|300.00 USD|confirmed",
		},
		"Airbnb, children and no count of adults": {
			airbnbHeader, "HMAAAAAAA1,Confirmed,Al Day,,1,0,7/3/2027,7/6/2027,3,Dune Hut,", "airbnb HMAAAAAAA1|Al Day|0|?|confirmed",
		},
		"Airbnb earnings, Portuguese": {
			"Data,Tipo,Código de Confirmação,Data de início,Data de término,Noites,Hóspede,Anúncio,Moeda,Valor",
			"07/05/2027,Payout,,,,,,,EUR,\n07/04/2027,Reserva,HMAAAAAAA1,07/03/2027,07/06/2027,3,Rui Sá,Dune Hut,EUR,120.00", "airbnb HMAAAAAAA1|Rui Sá|0|?|confirmed",
		},
		"Booking.com, French, a no-show": {
			"N° de réservation;Nom(s) du ou des clients;Arrivée;Départ;Statut;Personnes;Tarif;Type d'hébergement",
			"4000000001;Léa Roy;3 juil. 2027;6 juil. 2027;no_show;2;300 EUR;Dune Hut", "booking 4000000001|Léa Roy|2|?|cancelled",
		},
		"Booking.com, a unit known by its property": {
			"Nombre del alojamiento,Número de reserva,Nombre del cliente (o clientes),Entrada,Salida,Precio,Tipo de unidad",
			"Dune Hut,4000000001,Ana Gil,2027-07-03,2027-07-06,300 EUR,Estudio", "booking 4000000001|Ana Gil|0|300.00 EUR|confirmed",
		},
		"Vrbo, Spanish, with a heading known only by its place": {
			"ID de reserva,Número de anuncio,Nombre de la propiedad,Creada el,Correo electrónico,Quien pregunta,Teléfono,Llegada,Salida,Noches,Adultos,Niños,Estado,Origen",
			"HA-1ABCDE,7654321,Dune Hut (321 - 7654321),2027-01-01,eva@example.com,Eva Paz,600 000 000,2027-07-03,2027-07-06,3,2,2,Reservada,VRBO", "vrbo HA-1ABCDE|Eva Paz|4|?|confirmed",
		},
		"a sheet of one's own": {
			"Where,Guest(s),Arrival,Nights,Channel,Total", "dune-hut,Kim Lo,2027-07-03,3,Direct,330", "direct |Kim Lo|0|330.00 EUR|confirmed",
		},
	} {
		t.Run(name, func(t *testing.T) {
			o := withHomes(staystest.On(t, base.DB, base.Clock))
			o.run(imports.Reservations, c.header, c.row)
			if got := effects(o.run(imports.Reservations, c.header, c.row)); got != "0 added, 0 changed, 1 unchanged" {
				t.Errorf("again: %s", got)
			}
			o.hasStays(nights + c.want)
		})
	}
	if len(mailtest.Queued(t, base.DB))+len(jobstest.Queued[stays.ReservationChanged](t, base.DB)) > 0 {
		t.Error("an import set out to tell a guest")
	}
}

func TestALaterExportMayTradeNightsAndHomes(t *testing.T) {
	o := withHomes(staystest.New(t))
	o.run(imports.Reservations, bookingHeader,
		"4000000001,Ana,2027-07-01,2027-07-03,ok,2,200 EUR,Dune Hut",
		"4000000002,Ben,2027-07-03,2027-07-05,ok,2,200 EUR,Dune Hut",
		`4000000003,Cy,2027-08-01,2027-08-03,ok,5,500 EUR,"Reef Flat, Sea View, Dune Hut"`)
	o.run(imports.Reservations, bookingHeader,
		"4000000001,Ana,2027-07-03,2027-07-05,ok,2,210 EUR,Dune Hut",
		"4000000002,Ben,2027-07-01,2027-07-03,ok,2,200 EUR,Dune Hut",
		`4000000003,Cy,2027-08-01,2027-08-03,ok,2,250 EUR,"Reef Flat, Sea View"`)
	o.hasStays(
		"dune-hut|2027-07-03 to 2027-07-05|booking 4000000001|Ana|2|210.00 EUR|confirmed",
		"dune-hut|2027-07-01 to 2027-07-03|booking 4000000002|Ben|2|200.00 EUR|confirmed",
		"dune-hut|2027-08-01 to 2027-08-03|booking 4000000003|Cy|0|?|cancelled",
		"reef-flat|2027-08-01 to 2027-08-03|booking 4000000003|Cy|2|250.00 EUR|confirmed")
}

func TestDatesThatReadBothWaysNeedAPersonsWord(t *testing.T) {
	o := withHomes(staystest.New(t))
	j := job(imports.Reservations, bookingHeader, "4000000001,Ana,01/07/2027,01/08/2027,ok,2,2000 EUR,Dune Hut")
	if !o.refuses(j, "Row 2", "Check-in", "day or the month").DatesInDoubt {
		t.Error("the report does not ask for the order")
	}
	j.DateOrder = sheet.DayFirst
	if _, err := o.try(j); err != nil {
		t.Fatal(err)
	}
	o.hasStays("dune-hut|2027-07-01 to 2027-08-01|booking 4000000001|Ana|2|2000.00 EUR|confirmed")
}

func TestAFaultyExportImportsNothing(t *testing.T) {
	o := withHomes(staystest.New(t))
	const sound = "HMAAAAAAA1,Confirmed,Al,2,0,0,2027-07-01,2027-07-03,2,Dune Hut,200"
	for row, says := range map[string]string{
		"HMAAAAAAA2,Confirmed,Bo,2,0,0,2027-02-30,2027-03-03,2,Dune Hut,200":   `column "Start date": "2027-02-30" is not a date`,
		"HMAAAAAAA2,Confirmed,Bo,2,0,0,2027-08-03,2027-08-01,2,Dune Hut,200":   `column "End date"`,
		"HMAAAAAAA2,Confirmed,Bo,2,0,0,2027-08-01,2027-08-03,5,Dune Hut,200":   "it says 5 nights",
		"HMAAAAAAA2,Confirmed,Bo,two,0,0,2027-08-01,2027-08-03,2,Dune Hut,200": `column "# of adults"`,
		"HMAAAAAAA2,Confirmed,Bo,2,0,0,2027-08-01,2027-08-03,2,Dune Hut,lots":  `column "Earnings"`,
		"#REF!,Confirmed,Bo,2,0,0,2027-08-01,2027-08-03,2,Dune Hut,200":        "not a code",
		"4.81E+09,Confirmed,Bo,2,0,0,2027-08-01,2027-08-03,2,Dune Hut,200":     "lost digits",
		"HMAAAAAAA1,Confirmed,Al,2,0,0,2027-08-01,2027-08-03,2,Dune Hut,200":   "row 2 has the same stay",
		"HMAAAAAAA2,Confirmed,Bo,2,0,0,2027-08-01,2027-08-03,2,Cliff Top,200":  `"Cliff Top" is not the name`,
	} {
		o.refuses(job(imports.Reservations, airbnbHeader, sound, row), "Row 3", says)
	}
	o.hasStays()
}

func TestCorrectionsAreRemembered(t *testing.T) {
	o := withHomes(staystest.New(t))
	j := job(imports.Reservations, "Wer,Listing,Start date,End date,Total", "Al,Beach bliss,2027-07-01,2027-07-03,7", "Bo,Sold last year,2027-07-01,2027-07-03,7")
	if got := o.refuses(j).UnknownListings; len(got) != 2 {
		t.Fatalf("unknown listings: %q", got)
	}
	o.remember(imports.Reservations, imports.Choices{
		Columns:  map[string]string{"WER": "guest", "Total": imports.Ignored},
		Listings: map[string]int64{"Beach Bliss!": o.home("dune-hut").ID, "Sold last year": 0},
	})
	report, err := imports.Preview(t.Context(), o.DB, o.Stamp(), j)
	if err != nil || report.Added != 1 || report.Skipped != 1 {
		t.Fatalf("preview: %+v, %v", report, err)
	}
	o.hasStays()
	o.run(imports.Reservations, string(j.Content))
	o.hasStays("dune-hut|2027-07-01 to 2027-07-03|other |Al|0|?|confirmed")
}

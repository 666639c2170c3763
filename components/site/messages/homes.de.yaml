front:
  title: Ihr Zuhause in {{.Places}}
  title_plain: Finden Sie Ihre Unterkunft
  lead: Buchen Sie direkt bei {{.Operator}}. Sagen Sie uns, was Sie suchen, und sehen Sie, was frei ist, mit Endpreis.
  example: '{{.Place}} nächstes Wochenende für 2'
  ask: Fragen
  ask_label: Was suchen Sie?
  anywhere: Überall
  search: Suchen
  all: Alle Unterkünfte zeigen
  none: Keine Unterkunft passt
  none_text: Versuchen Sie andere Daten oder einen anderen Ort, oder fragen Sie im Chat nach den nächsten freien Terminen.
  empty: Noch keine Unterkünfte
price:
  from: ab
  night: pro Nacht
  in_all: insgesamt
  total: Gesamt
home:
  photo: Foto {{.Number}} von {{.Home}}
  photos: Fotos
  amenities: Ausstattung
  know: Gut zu wissen
  availability: Verfügbarkeit
  from_time: ab {{.Time}} Uhr
  until_time: bis {{.Time}} Uhr
  shortest: Mindestaufenthalt
  ask: Frage zur Unterkunft
  check: Preis prüfen
  reserve: Reservieren
  choose: Daten wählen
  not_yet: Noch wird nichts gebucht oder abgebucht.
calendar:
  arrival: Wählen Sie den Anreisetag.
  departure: Wählen Sie nun den Abreisetag.
  taken: nicht verfügbar
  clear: Daten löschen
  rates: Preise pro Nacht, ohne Gebühren und Steuern.
obstacle:
  taken: Einige dieser Nächte sind belegt.
  in_the_past: Diese Daten liegen in der Vergangenheit.
  too_far_ahead: Buchungen sind bis zu {{.Limit}} Monate im Voraus möglich.
  ends_before_start: Die Abreise muss nach der Anreise liegen.
  too_short: Der Mindestaufenthalt beträgt dann {{.Limit}} Nächte.
  too_long: Ein Aufenthalt dauert höchstens {{.Limit}} Nächte.
  too_many_guests: 'Das sind zu viele Gäste: Es ist Platz für {{.Limit}}.'
  unlisted: Diese Unterkunft nimmt keine Buchungen an.
amenity:
  air conditioning: Klimaanlage
  balcony: Balkon
  barbecue: Grill
  bicycles: Fahrräder
  cot: Babybett
  desk: Schreibtisch
  dishwasher: Spülmaschine
  dryer: Trockner
  fireplace: Kamin
  garden: Garten
  heating: Heizung
  kitchen: Küche
  lift: Aufzug
  parking: Parkplatz
  pets: Haustiere erlaubt
  pool: Pool
  terrace: Terrasse
  tv: Fernseher
  washer: Waschmaschine
  wifi: WLAN

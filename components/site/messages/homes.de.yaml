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

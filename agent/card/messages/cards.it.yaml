nights:
  one: "{{.Count}} notte"
  other: "{{.Count}} notti"
guests:
  one: "{{.Count}} ospite"
  other: "{{.Count}} ospiti"
home:
  studio: "monolocale"
  bedrooms:
    one: "{{.Count}} camera"
    other: "{{.Count}} camere"
  sleeps: "per {{.Count}}"
  from: "da {{.Price}} a notte"
  times: "Check-in dalle {{.In}}, check-out entro le {{.Out}}"
option:
  total: "{{.Price}} in totale"
  shared: "In comune: {{.Amenities}}"
  choose: "Scegli"
line:
  nights: "{{.Nights}} × {{.Unit}}"
  extra_guests: "Ospiti aggiuntivi, {{.Count}} × {{.Unit}}"
  cleaning: "Pulizia"
  tax: "Imposte"
  tourist_tax: "Tassa di soggiorno, {{.Count}} × {{.Unit}}"
  change_fee: "Penale per modifica tardiva"
  total: "Totale"
offer:
  title:
    book: "{{.Home}}, {{.City}}"
    change: "Modifica della prenotazione {{.Code}}, {{.Home}}"
    cancel: "Cancellazione della prenotazione {{.Code}}, {{.Home}}"
  fee: "Penale di cancellazione"
  instead_of: "Invece di"
  difference: "Differenza"
  none: "nessuna"
  more: "{{.Price}} in più"
  less: "{{.Price}} in meno"
  "yes":
    book: "Conferma"
    change: "Conferma la modifica"
    cancel: "Cancella il soggiorno"
    visit: "Conferma"
  "no": "No, grazie"
  checkout: "Oppure prenoti su questa pagina"
policy:
  free: "Cancellazione gratuita fino al check-in."
  until: "Cancellazione gratuita fino a {{.Day}}. Dopo, la penale è del {{.Percent}}% del totale."
  late: "La cancellazione costa il {{.Percent}}% del totale."
stay:
  title: "{{.Home}}, {{.City}} · prenotazione {{.Code}}"
  cancelled: "{{.Home}}, {{.City}} · prenotazione {{.Code}}, cancellata"
  booked_on: "Prenotato su"
  paid: "Pagato"
  due: "Da pagare"
  refund: "Rimborso dovuto"
door:
  code: "Il suo codice della porta"
  hidden: "Il codice della porta è visibile solo durante il soggiorno."

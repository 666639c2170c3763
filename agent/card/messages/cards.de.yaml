nights:
  one: "{{.Count}} Nacht"
  other: "{{.Count}} Nächte"
guests:
  one: "{{.Count}} Gast"
  other: "{{.Count}} Gäste"
home:
  studio: "Studio"
  bedrooms:
    one: "{{.Count}} Schlafzimmer"
    other: "{{.Count}} Schlafzimmer"
  sleeps: "für {{.Count}}"
  from: "ab {{.Price}} pro Nacht"
  times: "Check-in ab {{.In}}, Check-out bis {{.Out}}"
option:
  total: "{{.Price}} insgesamt"
  shared: "Gemeinsam: {{.Amenities}}"
  choose: "Auswählen"
line:
  nights: "{{.Nights}} × {{.Unit}}"
  extra_guests: "Zusätzliche Gäste, {{.Count}} × {{.Unit}}"
  cleaning: "Endreinigung"
  tax: "Steuern"
  tourist_tax: "Kurtaxe, {{.Count}} × {{.Unit}}"
  change_fee: "Gebühr für späte Änderung"
  total: "Gesamt"
offer:
  title:
    book: "{{.Home}}, {{.City}}"
    change: "Änderung der Buchung {{.Code}}, {{.Home}}"
    cancel: "Stornierung der Buchung {{.Code}}, {{.Home}}"
  fee: "Stornogebühr"
  instead_of: "Statt"
  difference: "Unterschied"
  none: "keiner"
  more: "{{.Price}} mehr"
  less: "{{.Price}} weniger"
  "yes":
    book: "Bestätigen"
    change: "Änderung bestätigen"
    cancel: "Aufenthalt stornieren"
    visit: "Bestätigen"
  "no": "Nein, danke"
  checkout: "Oder auf dieser Seite buchen"
policy:
  free: "Kostenlose Stornierung bis zum Check-in."
  until: "Kostenlose Stornierung bis {{.Day}}. Danach beträgt die Gebühr {{.Percent}} % des Gesamtpreises."
  late: "Eine Stornierung kostet {{.Percent}} % des Gesamtpreises."
stay:
  title: "{{.Home}}, {{.City}} · Buchung {{.Code}}"
  cancelled: "{{.Home}}, {{.City}} · Buchung {{.Code}}, storniert"
  booked_on: "Gebucht über"
  paid: "Bezahlt"
  due: "Offen"
  refund: "Erstattung"
door:
  code: "Ihr Türcode"
  hidden: "Der Türcode wird nur während des Aufenthalts angezeigt."

ask:
  dates: "Welche Daten wünschen Sie?"
  dates_in: "An welchen Tagen im {{.Month}} möchten Sie an- und abreisen?"
  dates_at: "Welche Daten wünschen Sie für {{.Home}}?"
  other_dates: "Welche anderen Daten würden passen?"
  check_in: "An welchem Tag möchten Sie anreisen?"
  check_out: "Anreise am {{.Day}}. Wie viele Nächte bleiben Sie?"
  party: "Wie viele Personen sind Sie, Kinder eingeschlossen?"
  smaller_party: "Unsere größte Unterkunft dort bietet Platz für {{.Limit}}, {{.Guests}} Gäste bräuchten also mehrere. Sagen Sie mir, wie viele sich die erste teilen, oder bitten Sie das Team darum."
  place: "Wir haben Unterkünfte in {{.Places}}. Wo möchten Sie wohnen?"
  place_among: "Wir haben Unterkünfte an {{.Count}} Orten, darunter {{.Places}}. Wo möchten Sie wohnen?"
  only_city: "Alle unsere Unterkünfte liegen in {{.Place}}. Soll ich dort suchen?"
  option: "Welche möchten Sie?"
  this_one: "Möchten Sie diese?"
  which_date: "Meinen Sie {{.Choices}}?"
  nearest: "Die nächsten freien Termine sind {{.Choices}}. Passt einer davon?"
  nearest_one: "Der nächste freie Termin ist {{.Dates}}. Soll ich dafür nachsehen?"
  which_home: "Welche Unterkunft meinen Sie?"
  which_home_of: "Welche Unterkunft meinen Sie: {{.Choices}}?"
  exact_days: "An welchem Tag würden Sie anreisen, an welchem abreisen?"
dates:
  impossible: "Das Datum „{{.Date}}“ gibt es nicht."
place:
  unknown: "Dort haben wir keine Unterkünfte."
  unknown_named: "In {{.Place}} haben wir keine Unterkünfte."
search:
  found:
    one: "Eine Unterkunft ist frei."
    other: "{{.Count}} Unterkünfte sind frei."
  found_in:
    one: "In {{.Place}} ist eine Unterkunft frei."
    other: "In {{.Place}} sind {{.Count}} Unterkünfte frei."
  none: "Für {{.Trip}} habe ich nichts."
  no_homes: "Hier gibt es noch keine Unterkünfte zu buchen."
  no_amenity: "Keine der freien Unterkünfte nennt „{{.Amenity}}“. Das hier ist frei."
  no_bedrooms: "Keine freie Unterkunft hat {{.Count}} Schlafzimmer; das hier ist verfügbar."
  over_budget: "An diesen Daten liegt nichts in Ihrem Budget. Das hier kommt am nächsten."
  own_stay: "Sie haben {{.Home}} bereits für {{.Dates}} (Buchung {{.Code}})."
  no_more: "Das ist alles für diese Daten."
  cheapest_first: "Der niedrigste Preis steht oben. Andere Daten oder ein anderer Ort können günstiger sein."
  started_over: "Fangen wir von vorn an."
  no_such_option: "In dieser Liste gibt es keine Nummer {{.Ordinal}}, sie hat {{.Count}}."
  no_such_search: "Diese Liste finde ich in unserem Gespräch nicht. Nennen Sie mir die Daten, dann sehe ich nach."
  no_such_home: "Wir haben keine Unterkunft mit diesem Namen."
  earlier: "Hier ist die Liste noch einmal, wie sie war. Kalender und Preis prüfe ich, sobald Sie wählen."
browse:
  no_amenity: "Keine unserer Unterkünfte dort nennt „{{.Amenity}}“."
  with_amenity: "Diese Unterkünfte nennen „{{.Amenity}}“:"
  no_more: "Alle unsere Unterkünfte finden Sie auf der Website."
listing:
  has: "Das Inserat von {{.Home}} nennt: {{.Amenity}}."
  these_have: "„{{.Amenity}}“ finden Sie bei {{.Homes}}."
  none_have: "Keine davon nennt „{{.Amenity}}“. Soll ich nach passenden suchen?"
  that: "das"
policy:
  days: "{{.Home}}: kostenlose Stornierung bis {{.Days}} Tage vor Anreise. Danach beträgt die Gebühr {{.Percent}} % des Gesamtpreises."
price:
  totals: "Jeder Preis ist der Gesamtpreis für alle Gäste und den ganzen Aufenthalt, samt etwaiger Reinigung und Steuern."
  from: "{{.Home}} gibt es ab {{.Amount}} pro Nacht. Mit Ihren Daten nenne ich den genauen Gesamtpreis samt Gebühren und Steuern."
minimum:
  at: "Mindestaufenthalt in {{.Home}}: {{.Nights}}. Je nach Saison kann er abweichen."
  least: "Der kürzeste Aufenthalt: {{.Nights}}. Manche Unterkünfte und Saisons verlangen mehr, und ich zeige nur, was zu Ihren Daten passt."
common:
  times: "Check-in ist ab {{.In}}, Check-out bis {{.Out}}."

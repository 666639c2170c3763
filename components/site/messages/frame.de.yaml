nav:
  skip: Zum Inhalt springen
  homes: Unterkünfte
  stay: Mein Aufenthalt
  chat: Chat
  language: Sprache
  team: Team-Anmeldung
  close: Schließen
  earlier: Zurück
  later: Weiter
contact:
  call: Anrufen
  write: E-Mail schreiben
  chat: Chat starten
field:
  place: Wo
  check_in: Anreise
  check_out: Abreise
  guests: Gäste
  name: Vor- und Nachname
  email: E-Mail-Adresse
  phone: Telefon (optional)
  code: Sechsstelliger Code
count:
  guests:
    one: '{{.Count}} Gast'
    other: '{{.Count}} Gäste'
  nights:
    one: '{{.Count}} Nacht'
    other: '{{.Count}} Nächte'
  bedrooms:
    one: '{{.Count}} Schlafzimmer'
    other: '{{.Count}} Schlafzimmer'
  homes:
    one: '{{.Count}} Unterkunft'
    other: '{{.Count}} Unterkünfte'
  studio: Studio
offline: Keine Verbindung. Bitte versuchen Sie es erneut.
failure:
  title: Das hat nicht geklappt
  not_found: Unter dieser Adresse gibt es nichts. Der Link ist vielleicht unvollständig oder nicht mehr gültig.
  too_many: Es gab zu viele Versuche. Bitte warten Sie etwas oder kontaktieren Sie uns.
  conflict: Inzwischen hat sich etwas geändert. Bitte laden Sie die Seite neu.
  too_large: Das ist zu groß zum Senden. Versuchen Sie ein kleineres Foto oder einen kürzeren Text.
  busy: Gerade ist sehr viel los. Bitte versuchen Sie es gleich noch einmal.
  internal: Bei uns ist etwas schiefgegangen. Bitte versuchen Sie es erneut oder kontaktieren Sie uns.
check:
  dates: Bitte geben Sie ein Anreise- und ein Abreisedatum an.
  name: Bitte geben Sie Ihren Namen an, mit höchstens 200 Zeichen.
  email: Das ist keine E-Mail-Adresse. Schreiben Sie sie wie name@example.com.
  phone: Diese Telefonnummer ist zu lang.
code:
  title: Sehen Sie in Ihr Postfach
  again: Neuen Code senden
  missing: Kein Code oder falsche Adresse?
  wrong: Das ist nicht der Code, den wir gesendet haben. Bitte versuchen Sie es erneut.
  locked: Dieser Code ist nach fünf Fehlversuchen gesperrt. Bitte fordern Sie einen neuen an.
  expired: Dieser Code ist abgelaufen. Bitte fordern Sie einen neuen an.

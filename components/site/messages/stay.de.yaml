find:
  title: Finden Sie Ihren Aufenthalt
  text: Geben Sie die E-Mail-Adresse Ihrer Buchung an, und wir senden Ihnen einen Code.
  channel: Über Airbnb, Booking.com oder eine andere Seite gebucht? Öffnen Sie den Link in unserer Nachricht dort.
  sent: Wenn es für {{.Email}} eine Buchung gibt, ist ein Code unterwegs.
  none: Für diese Adresse gibt es keinen laufenden oder künftigen Aufenthalt.
  send: Code per E-Mail senden
  open: Meinen Aufenthalt öffnen
arrival:
  title: 'Willkommen: {{.Home}}'
  text: Nennen Sie uns Ihre Buchung, um den Zugang und alles Weitere zu Ihrem Aufenthalt zu sehen.
  code: Bestätigungscode
  code_hint: Von der Seite, auf der Sie gebucht haben.
  proof: Nachname oder letzte vier Ziffern der Telefonnummer
  wrong: Mit diesen Angaben finden wir keine Buchung für diese Unterkunft. Bitte prüfen Sie beide.
  locked: Dieser Code ist nach fünf Fehlversuchen gesperrt. Kontaktieren Sie uns, und wir senden Ihnen einen Link.
over:
  title: Dieser Aufenthalt ist beendet
  text: Danke, dass Sie {{.Operator}} gewählt haben. Etwas vergessen, oder brauchen Sie eine Rechnung? Melden Sie sich.
stay:
  all: Ihre Aufenthalte
  now: Ihr aktueller Aufenthalt
  today: Sie reisen heute an
  soon:
    one: In {{.Count}} Tag
    other: In {{.Count}} Tagen
  over: Beendet
  cancelled: Storniert
  door: Zugang
  door_code: Ihr Türcode
  access:
    later: Zugang und WLAN erscheinen hier ab {{.Time}} Uhr Ortszeit.
    unpaid: Der Zugang erscheint, sobald der Aufenthalt bezahlt oder von uns freigegeben ist. Bitte melden Sie sich vor der Anreise.
    unwritten: Der Zugang zu dieser Unterkunft ist hier nicht beschrieben. Bitte rufen Sie an oder fragen Sie im Chat.
  address: Adresse
  map: Karte
  guide: Gästemappe
  report: Problem melden
  booking: Ihre Buchung
  code: Buchungscode
  channel: Ändern oder stornieren können Sie diese Buchung bei {{.Channel}}.
  change: Daten ändern
  cancel: Buchung stornieren
  say_change: Ich möchte die Daten meiner Buchung {{.Code}} ändern
  say_cancel: Ich möchte meine Buchung {{.Code}} stornieren
  forget: Auf diesem Gerät abmelden
guide:
  print: Drucken
  contents: Inhalt
  empty: Für diese Unterkunft gibt es noch keine Gästemappe
  foreign: 'Ein Teil davon ist in einer anderen Sprache: {{.Language}}.'

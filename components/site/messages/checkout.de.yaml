checkout:
  title: Bestätigen Sie Ihre Buchung
  who: Wer reist an?
  accept: Annehmen und Code erhalten
  book: Verbindlich buchen für {{.Total}}
  next: Wir halten die Nächte 15 Minuten frei und senden Ihnen einen sechsstelligen Code. Mit seiner Eingabe ist gebucht.
  sent: Wir haben einen Code an {{.Email}} gesendet.
  held:
    one: Ihre Nächte bleiben noch {{.Count}} Minute reserviert.
    other: Ihre Nächte bleiben noch {{.Count}} Minuten reserviert.
  renewed: 'Das Angebot ist abgelaufen oder hat sich geändert. Noch ist nichts gebucht: Bitte prüfen Sie den heutigen Preis und bestätigen Sie erneut.'
  expired: Dieses Angebot ist abgelaufen
  replaced: Dieses Angebot wurde ersetzt
  closed: Dieses Angebot gilt nicht mehr
  today: Die Nächte sind noch frei. Der heutige Preis ist {{.Total}}.
  renew: Zum heutigen Preis fortfahren
  other: Andere Daten wählen
  waiting: Wir prüfen Ihre Anfrage
  waiting_text: Dieser Aufenthalt ist noch nicht gebucht. Jemand aus dem Team muss ihn bestätigen; die Antwort kommt per E-Mail.
  used: Dieses Angebot wurde gebucht
  booked: Sie haben gebucht. Wir freuen uns auf Sie.
  request: Anfrage über {{.Total}} senden
  on_request: Diese Unterkunft gibt es auf Anfrage. Wir senden Ihnen einen sechsstelligen Code; nach der Eingabe bestätigt das Team Ihren Aufenthalt.

offer:
  ask:
    book: "Soll ich das für Sie buchen?"
    change: "Soll ich das so ändern?"
    cancel: "Soll ich diesen Aufenthalt stornieren?"
  again:
    book: "Soll ich {{.Home}} für {{.Dates}} buchen?"
    change: "Soll ich Ihren Aufenthalt in {{.Home}} ändern ({{.Dates}})?"
    cancel: "Soll ich Ihren Aufenthalt in {{.Home}} ({{.Dates}}) stornieren?"
  price_changed: "Der Preis hat sich geändert, seit ich ihn gezeigt habe."
  renewed: "Das Angebot ist abgelaufen oder der Preis hat sich geändert, daher habe ich noch nichts getan. So sieht es jetzt aus."
  not_possible: "Leider kann ich {{.Home}} nicht anbieten. {{.Why}}"
  closed: "Dieses Angebot gilt nicht mehr, es hat sich also nichts geändert."
  awaiting_staff:
    book: "Jemand aus dem Team muss diese Buchung prüfen, bevor sie gilt. Ich habe sie weitergegeben, Sie erhalten hier und per E-Mail Bescheid."
    change: "Ich habe die Änderung zur Freigabe an das Team gegeben. Bis dahin bleibt Ihre Buchung, wie sie ist."
    cancel: "Ich habe die Stornierung zur Freigabe an das Team gegeben. Bis dahin bleibt Ihre Buchung, wie sie ist."
book:
  held: "Ich halte diese Nächte {{.Minutes}} Minuten für Sie frei."
  capped: "Von Ihrem Anschluss wurden zu viele Buchungen begonnen, daher kann ich gerade keine weitere vormerken. Soll ich das Team um Hilfe bitten?"
  ask_contact: "Wie lauten Ihr vollständiger Name und Ihre E-Mail-Adresse, damit ich die Buchung abschließen kann?"
  ask_email: "An welche E-Mail-Adresse soll ich die Buchung senden?"
  ask_name: "Auf welchen Namen soll ich buchen?"
  bad_contact: "Diesen Namen oder diese Adresse kann ich nicht verwenden."
  code_sent: "Ich habe einen sechsstelligen Code an {{.Email}} geschickt. Geben Sie ihn hier ein, um die Buchung abzuschließen."
  ask_code: "Geben Sie zum Abschluss den sechsstelligen Code ein, den ich an {{.Email}} geschickt habe."
code:
  wrong_code: "Das ist nicht der richtige Code. Bitte prüfen Sie die E-Mail und versuchen Sie es erneut."
  code_locked: "Der Code ist nach zu vielen Fehlversuchen gesperrt. Bitten Sie mich um einen neuen."
  code_expired: "Der Code ist abgelaufen. Bitten Sie mich um einen neuen."
  too_many: "Für diese Adresse wurden heute zu viele Codes angefordert. Soll ich das Team um Hilfe bitten?"
  unexpected: "Ich warte auf keinen Code. Wenn Sie eine Buchung haben, nennen Sie mir zuerst deren E-Mail-Adresse."
done:
  book: "Gebucht. Die Bestätigung kommt per E-Mail."
  change: "Ihre Buchung wurde geändert."
  cancel: "Ihre Buchung wurde storniert."
declined:
  book: "Kein Problem, es ist nichts gebucht. Ich kann andere Unterkünfte zeigen oder andere Daten prüfen."
  change: "In Ordnung, Ihre Buchung bleibt, wie sie ist."
  cancel: "In Ordnung, Ihre Buchung bleibt, wie sie ist."

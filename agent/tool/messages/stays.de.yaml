ask:
  which_stay: "Welchen Aufenthalt meinen Sie?\n{{.Stays}}"
identity:
  ask: "Zuerst muss ich Ihre Buchung finden. Mit welcher E-Mail-Adresse wurde sie gemacht? Sie können auch den Link in Ihrer Buchungsnachricht öffnen oder den vollen Namen und die Telefonnummer der Buchung nennen."
  other_stay: "Diese Buchung sehe ich nicht unter Ihren. Wenn sie mit einer anderen E-Mail-Adresse gemacht wurde, nennen Sie mir diese."
  to_change: "Vor einer Änderung muss ich prüfen, dass Sie es sind. Nennen Sie die E-Mail-Adresse der Buchung, dann schicke ich einen Code, oder den vollen Namen und die Telefonnummer."
  ask_name: "Und wie lautet der volle Name auf der Buchung?"
  no_match: "Name und Nummer passen zu keiner Buchung. Bitte prüfen Sie beides oder nennen Sie die E-Mail-Adresse der Buchung."
  locked: "Heute gab es zu viele Fehlversuche mit Name und Nummer. Sie können noch die E-Mail-Adresse der Buchung nutzen oder nach einer Person fragen."
  by_phone: "Danke, das passt. Sie können jetzt eine Änderung oder Stornierung anfragen, die das Team freigibt. Die Einzelheiten sehen Sie über die E-Mail-Adresse oder den Link der Buchung."
  bad_address: "Das sieht nicht wie eine E-Mail-Adresse aus. Können Sie sie noch einmal eingeben?"
  code_sent: "Wenn es zu dieser Adresse eine Buchung gibt, habe ich einen sechsstelligen Code dorthin geschickt. Bitte geben Sie ihn hier ein."
  verified: "Danke, der Code stimmt."
stay:
  on_channel: "Dieser Aufenthalt wurde über {{.Channel}} gebucht, daher laufen Änderungen, Stornierungen und deren Bedingungen dort. Sie finden ihn bei {{.Channel}} unter Ihren Buchungen."
  unchanged: "Das geht leider nicht. {{.Why}} Ihre Buchung bleibt unverändert."
change:
  now: "Ihr Aufenthalt in {{.Home}}: {{.Trip}}."
  ask_dates: "Welche Daten möchten Sie stattdessen?"
  ask_extra: "Wie viele Nächte möchten Sie anhängen?"
  ask_party: "Wie viele Personen sind Sie insgesamt?"
  ask_again: "Käme eine andere Änderung infrage?"
  move_or_add: "Sie haben bereits eine Buchung. Soll ich sie auf diese Daten verschieben oder einen weiteren Aufenthalt hinzufügen?"
balance:
  not_on_record: "Laut unseren Unterlagen sind noch {{.Amount}} offen, und nur das Team kann eine Zahlung erfassen. Soll ich es um Prüfung bitten?"
  on_arrival: "Es sind noch {{.Amount}} offen. Sie zahlen direkt beim Team, spätestens bei der Anreise."
  refund: "Ihnen steht eine Erstattung von {{.Amount}} zu, die das Team zurückzahlt."
  on_channel: "Die Zahlung für diesen Aufenthalt läuft über {{.Channel}}."
  settled: "Es ist nichts offen."
address:
  city: "{{.Home}} liegt in {{.City}}. Die genaue Adresse erhalten Gäste nach der Buchung."
  missing: "Mir liegt die Adresse nicht vor. Soll ich das Team bitten, sie zu schicken?"
  map: "Karte öffnen"
access:
  later: "Wie Sie in {{.Home}} hineinkommen, sehen Sie hier ab {{.When}}."
  unpaid: "Wie Sie in {{.Home}} hineinkommen, sehen Sie hier, sobald der Aufenthalt bezahlt oder vom Team freigegeben ist."
  ended: "Ihr Aufenthalt in {{.Home}} ist beendet, daher kann ich den Zugang nicht mehr zeigen."

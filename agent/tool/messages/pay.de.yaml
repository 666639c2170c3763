pay:
  link: "Mit Karte zahlen"
  to_book: "Ein Schritt fehlt noch: Der Aufenthalt ist gebucht, sobald Sie {{.Amount}} bezahlt haben. Bitte beginnen Sie innerhalb von 15 Minuten, so lange halte ich die Nächte frei."
  not_yet: "Es ist noch keine Zahlung verbucht, der Aufenthalt ist also nicht gebucht. Zu zahlen sind {{.Amount}}. Falls Sie gerade bezahlt haben, bestätige ich es hier nach Eingang."
  balance: "Es sind noch {{.Amount}} zu zahlen. Das geht auf der Seite Ihres Aufenthalts."

offer:
  ask:
    book: "Lo prenoto per lei?"
    change: "Procedo con questa modifica?"
    cancel: "Cancello questo soggiorno?"
  again:
    book: "Prenoto {{.Home}} per {{.Dates}}?"
    change: "Modifico il suo soggiorno a {{.Home}} ({{.Dates}})?"
    cancel: "Cancello il suo soggiorno a {{.Home}} ({{.Dates}})?"
  price_changed: "Il prezzo è cambiato da quando l’ho mostrato."
  renewed: "L’offerta è scaduta o il prezzo è cambiato, quindi non ho ancora fatto nulla. Ecco com’è adesso."
  not_possible: "Mi dispiace, non posso offrire {{.Home}}. {{.Why}}"
  closed: "Quell’offerta non è più aperta, quindi non è cambiato nulla."
  awaiting_staff:
    book: "Una persona deve verificare questa prenotazione prima della conferma. L’ho inoltrata, e avrà risposta qui e per e-mail."
    change: "Ho inoltrato la modifica allo staff per l’approvazione. Fino ad allora la prenotazione resta com’è."
    cancel: "Ho inoltrato la cancellazione allo staff per l’approvazione. Fino ad allora la prenotazione resta com’è."
book:
  held: "Le tengo quelle notti per {{.Minutes}} minuti."
  capped: "Dalla sua connessione sono state avviate troppe prenotazioni e ora non posso tenerne un’altra. Chiedo aiuto allo staff?"
  ask_contact: "Per completare la prenotazione, quali sono il suo nome completo e il suo indirizzo e-mail?"
  ask_email: "A quale indirizzo e-mail invio la prenotazione?"
  ask_name: "A che nome registro la prenotazione?"
  bad_contact: "Non ho potuto usare quel nome o quell’indirizzo."
  code_sent: "Ho inviato un codice di sei cifre a {{.Email}}. Lo scriva qui per completare la prenotazione."
  ask_code: "Per completare la prenotazione, scriva il codice di sei cifre che ho inviato a {{.Email}}."
code:
  wrong_code: "Il codice non è corretto. Controlli l’e-mail e riprovi."
  code_locked: "Il codice è bloccato per troppi tentativi errati. Me ne chieda uno nuovo."
  code_expired: "Il codice è scaduto. Me ne chieda uno nuovo."
  too_many: "Oggi sono stati richiesti troppi codici per quell’indirizzo. Chiedo aiuto allo staff?"
  unexpected: "Non sto aspettando un codice. Se ha una prenotazione, mi dica prima l’indirizzo e-mail."
done:
  book: "Prenotazione fatta. La conferma arriva per e-mail."
  change: "La sua prenotazione è stata modificata."
  cancel: "La sua prenotazione è stata cancellata."
declined:
  book: "Nessun problema, non è stato prenotato nulla. Posso mostrare altri alloggi o provare altre date."
  change: "Va bene, la prenotazione resta com’è."
  cancel: "Va bene, la prenotazione resta com’è."

ask:
  which_stay: "A quale soggiorno si riferisce?\n{{.Stays}}"
identity:
  ask: "Prima devo trovare la sua prenotazione. Con quale indirizzo e-mail è stata fatta? Può anche aprire il link nel messaggio della prenotazione, o indicare nome completo e telefono della prenotazione."
  other_stay: "Non vedo quella prenotazione tra le sue. Se è stata fatta con un altro indirizzo e-mail, mi dica quale."
  to_change: "Prima di modificare una prenotazione devo verificare che sia lei. Mi dica l’indirizzo e-mail e invierò un codice, oppure indichi nome completo e telefono."
  ask_name: "E qual è il nome completo sulla prenotazione?"
  no_match: "Nome e numero non corrispondono a una prenotazione. Li controlli, o mi dica l’e-mail della prenotazione."
  locked: "Oggi ci sono stati troppi tentativi errati con nome e numero. Può ancora usare l’e-mail della prenotazione o chiedere di una persona."
  by_phone: "Grazie, corrisponde. Ora può chiedere una modifica o una cancellazione, che lo staff dovrà approvare. Per vedere i dettagli usi l’e-mail o il link della prenotazione."
  bad_address: "Non sembra un indirizzo e-mail. Può riscriverlo?"
  code_sent: "Se quell’indirizzo ha una prenotazione con noi, gli ho inviato un codice di sei cifre. Lo scriva qui."
  verified: "Grazie, il codice è corretto."
stay:
  on_channel: "Questo soggiorno è stato prenotato su {{.Channel}}, quindi modifiche, cancellazioni e condizioni si gestiscono lì. Lo trova tra le sue prenotazioni su {{.Channel}}."
  unchanged: "Non è possibile. {{.Why}} La prenotazione è invariata."
change:
  now: "Il suo soggiorno a {{.Home}}: {{.Trip}}."
  ask_dates: "Quali date preferisce invece?"
  ask_extra: "Quante notti vuole aggiungere?"
  ask_party: "In quanti sarete in tutto?"
  ask_again: "C’è un’altra modifica che le andrebbe bene?"
  move_or_add: "Ha già una prenotazione. La sposto a quelle date o aggiungo un altro soggiorno?"
balance:
  not_on_record: "Dai nostri registri risultano {{.Amount}} da pagare, e solo lo staff può registrare un pagamento. Chiedo di verificare?"
  on_arrival: "Restano {{.Amount}} da pagare. Lo staff incassa direttamente, entro il suo arrivo."
  refund: "Le spetta un rimborso di {{.Amount}}, che lo staff restituirà."
  on_channel: "Il pagamento di questo soggiorno è gestito da {{.Channel}}."
  settled: "Non c’è nulla da pagare."
address:
  city: "{{.Home}} si trova a {{.City}}. L’indirizzo esatto viene dato dopo la prenotazione."
  missing: "Non ho l’indirizzo. Chiedo allo staff di inviarlo?"
  map: "Apri la mappa"
access:
  later: "Vedrà qui come entrare a {{.Home}} da {{.When}}."
  unpaid: "Vedrà qui come entrare a {{.Home}} quando il soggiorno sarà pagato o autorizzato dallo staff."
  ended: "Il suo soggiorno a {{.Home}} è terminato, quindi non posso più mostrare come entrare."

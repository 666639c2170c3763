checkout:
  title: Confermi la prenotazione
  who: Chi arriva?
  accept: Accetta e ricevi un codice
  book: Prenota per {{.Total}}
  next: Teniamo le notti per 15 minuti e le inviamo un codice di sei cifre. La prenotazione è fatta quando lo inserisce.
  sent: Abbiamo inviato un codice a {{.Email}}.
  held:
    one: Le notti sono tenute ancora per {{.Count}} minuto.
    other: Le notti sono tenute ancora per {{.Count}} minuti.
  renewed: 'L’offerta è scaduta o le condizioni sono cambiate. Nulla è ancora prenotato: controlli il prezzo di oggi e confermi di nuovo.'
  expired: Questa offerta è scaduta
  replaced: Questa offerta è stata sostituita
  closed: Questa offerta non è più valida
  today: Le notti sono ancora libere. Il prezzo di oggi è {{.Total}}.
  renew: Continua al prezzo di oggi
  other: Scegli altre date
  waiting: Stiamo verificando la sua richiesta
  waiting_text: Questo soggiorno non è ancora prenotato. Qualcuno del team deve approvarlo e le risponderemo via e-mail.
  used: Questa offerta è stata prenotata
  booked: Prenotazione confermata. La aspettiamo.
  request: Invia la richiesta per {{.Total}}
  on_request: Questa casa si prenota su richiesta. Le inviamo un codice di sei cifre e, dopo che lo inserisce, il team approva il soggiorno.

find:
  title: Trovi il suo soggiorno
  text: Indichi l’e-mail con cui ha prenotato e le invieremo un codice.
  channel: Ha prenotato su Airbnb, Booking.com o un altro sito? Apra il link nel messaggio che le abbiamo inviato lì.
  sent: Se {{.Email}} ha una prenotazione con noi, un codice è in arrivo.
  none: Questo indirizzo non ha soggiorni in corso o futuri.
  send: Inviami un codice
  open: Apri il mio soggiorno
arrival:
  title: Benvenuti a {{.Home}}
  text: Ci dica qual è la sua prenotazione per vedere come entrare e tutto il resto sul soggiorno.
  code: Codice di conferma
  code_hint: Quello del sito su cui ha prenotato.
  proof: Cognome o ultime quattro cifre del telefono
  wrong: Non troviamo prenotazioni in questa casa con questi dati. Li controlli entrambi.
  locked: Il codice è bloccato dopo cinque tentativi errati. Ci contatti e le invieremo un link.
over:
  title: Questo soggiorno è terminato
  text: Grazie per aver scelto {{.Operator}}. Se ha dimenticato qualcosa o le serve una fattura, ci contatti.
stay:
  all: I suoi soggiorni
  now: Il suo soggiorno in corso
  today: Arriva oggi
  soon:
    one: Tra {{.Count}} giorno
    other: Tra {{.Count}} giorni
  over: Terminato
  cancelled: Annullato
  door: Come entrare
  door_code: Il suo codice della porta
  access:
    later: Qui vedrà come entrare e il Wi-Fi da {{.Time}}, ora locale.
    unpaid: Vedrà come entrare quando il soggiorno sarà pagato o da noi autorizzato. Ci contatti prima di arrivare.
    unwritten: Non abbiamo indicato come entrare in questa casa. Ci chiami o chieda in chat.
  address: Indirizzo
  map: Mappa
  guide: Guida della casa
  report: Segnala un problema
  booking: La sua prenotazione
  code: Codice di prenotazione
  channel: Per modificare o annullare questa prenotazione, vada su {{.Channel}}.
  change: Cambia le date
  cancel: Annulla la prenotazione
  say_change: Vorrei cambiare le date della mia prenotazione {{.Code}}
  say_cancel: Vorrei annullare la mia prenotazione {{.Code}}
  forget: Esci da questo dispositivo
guide:
  print: Stampa
  contents: Indice
  empty: Questa casa non ha ancora una guida
  foreign: 'Parte di questo testo è in un’altra lingua: {{.Language}}.'

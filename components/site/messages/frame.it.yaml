nav:
  skip: Vai al contenuto
  homes: Case
  stay: Il mio soggiorno
  chat: Chat
  language: Lingua
  team: Accesso del team
  close: Chiudi
  earlier: Precedente
  later: Successivo
contact:
  call: Chiama
  write: Scrivi
  chat: Apri la chat
field:
  place: Dove
  check_in: Arrivo
  check_out: Partenza
  guests: Ospiti
  name: Nome e cognome
  email: Indirizzo e-mail
  phone: Telefono (facoltativo)
  code: Codice di sei cifre
count:
  guests:
    one: '{{.Count}} ospite'
    other: '{{.Count}} ospiti'
  nights:
    one: '{{.Count}} notte'
    other: '{{.Count}} notti'
  bedrooms:
    one: '{{.Count}} camera'
    other: '{{.Count}} camere'
  homes:
    one: '{{.Count}} casa'
    other: '{{.Count}} case'
  studio: Monolocale
offline: Nessuna connessione. Riprovi.
failure:
  title: Non ha funzionato
  not_found: A questo indirizzo non c’è nulla. Il link potrebbe essere incompleto o non più valido.
  too_many: Ci sono stati troppi tentativi. Attenda un po’ o ci contatti.
  conflict: Nel frattempo qualcosa è cambiato. Ricarichi la pagina.
  too_large: È troppo grande per essere inviato. Provi con una foto più piccola o un testo più breve.
  busy: In questo momento siamo molto occupati. Riprovi tra poco.
  internal: Qualcosa è andato storto da parte nostra. Riprovi o ci contatti.
check:
  dates: Indichi una data di arrivo e una di partenza.
  name: Indichi il suo nome, in non più di 200 caratteri.
  email: Non è un indirizzo e-mail. Lo scriva come nome@example.com.
  phone: Questo numero di telefono è troppo lungo.
code:
  title: Controlli la sua e-mail
  again: Invia un nuovo codice
  missing: Nessun codice o indirizzo sbagliato?
  wrong: Non è il codice che le abbiamo inviato. Riprovi.
  locked: Il codice è bloccato dopo cinque tentativi errati. Ne chieda uno nuovo.
  expired: Il codice è scaduto. Ne chieda uno nuovo.

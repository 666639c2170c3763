mail:
  hello: "Buongiorno,"
  hello_name: "Buongiorno {{.Name}},"
  link: "La pagina del tuo soggiorno, con le istruzioni per entrare, la guida e la chat:"
  stop: "Per non ricevere più questi promemoria:"
confirmation:
  subject: "Il tuo soggiorno a {home} è confermato"
  body: "Grazie per aver prenotato con {operator}. Ti aspettiamo a {home} {check_in}."
changed:
  subject: "Il tuo soggiorno a {home} è stato modificato"
  body: "La tua prenotazione è stata modificata. Ecco com’è adesso."
cancelled:
  subject: "Il tuo soggiorno a {home} è stato cancellato"
  body: "La tua prenotazione è stata cancellata. Speriamo di ospitarti un’altra volta."
before_arrival:
  subject: "A presto a {city}"
  body: "Il tuo soggiorno a {home} inizia {check_in}. Il check-in è dalle {check_in_time}. Se hai una domanda prima di partire, scrivila in chat."
arrival_day:
  subject: "Oggi: il tuo soggiorno a {home}"
  body: "Ti diamo il benvenuto a {city}. Oggi puoi entrare a {home} dalle {check_in_time}. La pagina del tuo soggiorno spiega come entrare. Buon viaggio."
before_checkout:
  subject: "La tua partenza da {home}"
  body: "Speriamo che ti stia trovando bene a {home}. Il check-out è {check_out}, entro le {check_out_time}. Grazie per aver soggiornato da noi."
asked:
  subject: "Una richiesta sul tuo soggiorno a {{.Home}}"
  change: "Ci è stato chiesto di modificare il tuo soggiorno a {{.Home}}: {{.Dates}}. Nulla cambia finché il nostro team non approva. Se la richiesta non è tua, rispondi a questa email."
  cancel: "Ci è stato chiesto di cancellare il tuo soggiorno a {{.Home}}, {{.Dates}}. Nulla cambia finché il nostro team non approva. Se la richiesta non è tua, rispondi a questa email."
approved:
  book: "Il nostro team ha approvato la tua prenotazione di {{.Home}}, {{.Dates}}."
  change: "Il nostro team ha approvato la modifica. Il tuo soggiorno a {{.Home}} ora è {{.Dates}}."
  cancel: "Il nostro team ha cancellato il tuo soggiorno a {{.Home}}, come hai chiesto."
refused:
  subject: "La tua richiesta per {{.Home}}"
  book: "Ci dispiace: non possiamo accettare la tua prenotazione di {{.Home}}, {{.Dates}}. Non è stato prenotato nulla."
  change: "Ci dispiace: non possiamo modificare il tuo soggiorno a {{.Home}} in {{.Dates}}. La prenotazione resta com’era."
  cancel: "Il nostro team non ha cancellato il tuo soggiorno a {{.Home}}. La prenotazione resta com’era."

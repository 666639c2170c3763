mail:
  hello: "Buongiorno,"
  hello_name: "Buongiorno {{.Name}},"
  link: "La pagina del suo soggiorno, con le istruzioni per entrare, la guida e la chat:"
  stop: "Per non ricevere più questi promemoria:"
confirmation:
  subject: "Il suo soggiorno a {home} è confermato"
  body: "Grazie per aver prenotato con {operator}. La aspettiamo a {home} {check_in}."
changed:
  subject: "Il suo soggiorno a {home} è stato modificato"
  body: "La sua prenotazione è stata modificata. Ecco com’è adesso."
cancelled:
  subject: "Il suo soggiorno a {home} è stato cancellato"
  body: "La sua prenotazione è stata cancellata. Speriamo di ospitarla un’altra volta."
before_arrival:
  subject: "A presto a {city}"
  body: "Il suo soggiorno a {home} inizia {check_in}. Il check-in è dalle {check_in_time}. Se ha una domanda prima di partire, la scriva in chat."
arrival_day:
  subject: "Oggi: il suo soggiorno a {home}"
  body: "Le diamo il benvenuto a {city}. Oggi può entrare a {home} dalle {check_in_time}. La pagina del suo soggiorno spiega come entrare. Buon viaggio."
before_checkout:
  subject: "La sua partenza da {home}"
  body: "Speriamo che si stia trovando bene a {home}. Il check-out è {check_out}, entro le {check_out_time}. Grazie per aver soggiornato da noi."
asked:
  subject: "Una richiesta sul suo soggiorno a {{.Home}}"
  change: "Ci è stato chiesto di modificare il suo soggiorno a {{.Home}}: {{.Dates}}. Nulla cambia finché il nostro team non approva. Se la richiesta non è sua, risponda a questa email."
  cancel: "Ci è stato chiesto di cancellare il suo soggiorno a {{.Home}}, {{.Dates}}. Nulla cambia finché il nostro team non approva. Se la richiesta non è sua, risponda a questa email."
approved:
  book: "Il nostro team ha approvato la sua prenotazione di {{.Home}}, {{.Dates}}."
  change: "Il nostro team ha approvato la modifica. Il suo soggiorno a {{.Home}} ora è {{.Dates}}."
  cancel: "Il nostro team ha cancellato il suo soggiorno a {{.Home}}, come ha chiesto."
refused:
  subject: "La sua richiesta per {{.Home}}"
  book: "Ci dispiace: non possiamo accettare la sua prenotazione di {{.Home}}, {{.Dates}}. Non è stato prenotato nulla."
  change: "Ci dispiace: non possiamo modificare il suo soggiorno a {{.Home}} in {{.Dates}}. La prenotazione resta com’era."
  cancel: "Il nostro team non ha cancellato il suo soggiorno a {{.Home}}. La prenotazione resta com’era."

reminders:
  title: "Promemoria via email"
  wanted: "{{.Operator}} ti invia promemoria sui tuoi soggiorni. Puoi disattivarli; ti avviseremo comunque quando una prenotazione viene fatta, modificata o cancellata."
  stopped: "Non riceverai più promemoria via email da {{.Operator}}."
  stop: "Disattiva i promemoria"
  resume: "Ricevili di nuovo"

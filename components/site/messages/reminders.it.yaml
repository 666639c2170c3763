reminders:
  title: "Promemoria via email"
  wanted: "{{.Operator}} le invia promemoria sui suoi soggiorni. Può disattivarli; la avviseremo comunque quando una prenotazione viene fatta, modificata o cancellata."
  stopped: "Non riceverà più promemoria via email da {{.Operator}}."
  stop: "Disattiva i promemoria"
  resume: "Ricevili di nuovo"
